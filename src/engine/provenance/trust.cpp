#include "trust.h"

#include "projectpath.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"
#include "engine/base/userfolders.h"
#include "engine/git/worktrees.h"

#include <QDir>
#include <QLockFile>

namespace cairn {
namespace {

const QByteArray publicKeyLabel = "PUBLIC KEY";

Result<QList<Signer>> publicKeysIn(const QByteArray &text)
{
    CAIRN_ASSIGN(const QList<NamedPem> blocks, NamedPem::readAll(text));
    if (blocks.isEmpty() && !text.trimmed().isEmpty())
        return Error{
            ErrorCode::Invalid,
            Tr::tr("it holds no public key in PEM form, as 'cairn identity export' writes it")};
    QList<Signer> signers;
    for (const NamedPem &block : blocks) {
        if (block.label.contains("PRIVATE"))
            return Error{ErrorCode::Invalid,
                         Tr::tr("it holds a private key, which must stay with its owner")};
        const std::optional<PublicKey> key = PublicKey::fromDer(block.der);
        if (block.label != publicKeyLabel || !key)
            return Error{ErrorCode::Unsupported,
                         Tr::tr("key %1 is not an Ed25519 public key").arg(signers.size() + 1)};
        signers += {block.name, *key};
    }
    return signers;
}

Result<QList<Signer>> publicKeysOrNone(const QString &path)
{
    Result<QList<Signer>> signers = readPublicKeys(path);
    if (!signers && signers.error().code == ErrorCode::NotFound)
        return QList<Signer>();
    return signers;
}

/// Under a lock, so that a key removed by one process is not written back by another.
Result<void> changeTrustFile(const QString &file,
                             const std::function<Result<void>(QList<Signer> &)> &change)
{
    CAIRN_TRY(makePrivateFolder(QFileInfo(file).absolutePath()));
    QLockFile lock(file + ".lock");
    if (!lock.tryLock(10'000))
        return writeError(file, Tr::tr("it cannot be locked"));
    CAIRN_ASSIGN(QList<Signer> signers, publicKeysOrNone(file));
    CAIRN_TRY(change(signers));
    QByteArrayList blocks;
    for (const Signer &signer : std::as_const(signers))
        blocks += publicKeyText(signer);
    return writeFile(file, blocks.join('\n'));
}

} // namespace

Result<QList<Signer>> readPublicKeys(const QString &path)
{
    CAIRN_ASSIGN(const QByteArray text, readFile(path, limits::keyFileBytes));
    Result<QList<Signer>> signers = publicKeysIn(text);
    if (!signers)
        return Error{signers.error().code, readError(path, signers.error().message).message};
    return signers;
}

QByteArray publicKeyText(const Signer &signer)
{
    return NamedPem{signer.name, publicKeyLabel, signer.key.der()}.text();
}

QString TrustList::usersFile()
{
    return userfolders::data() + "/trusted-keys.pem";
}

Result<TrustList> TrustList::ofUser()
{
    TrustList list;
    CAIRN_ASSIGN(list.m_signers, publicKeysOrNone(usersFile()));
    return list;
}

Result<TrustList> TrustList::fromFile(const QString &path, const QString &projectRoot)
{
    const QString real = QFileInfo(path).canonicalFilePath();
    const auto holdsList = [&](const QString &root) {
        return pathInProject(root, path) || (!real.isEmpty() && pathInProject(root, real));
    };
    // A store planted in a subfolder must not put the rest of the repository outside the project.
    const QString repository = gitTopLevel(projectRoot);
    if (holdsList(projectRoot) || (!repository.isEmpty() && holdsList(repository))) {
        return Error{
            ErrorCode::Unsafe,
            Tr::tr(
                "%1 lies inside the project, where anyone who can change a file could add a key; keep the trust list outside it")
                .arg(QDir::toNativeSeparators(path))};
    }
    TrustList list;
    CAIRN_ASSIGN(list.m_signers, readPublicKeys(path));
    return list;
}

Result<void> TrustList::add(const QString &file, const QList<Signer> &signers)
{
    return changeTrustFile(file, [&signers](QList<Signer> &trusted) -> Result<void> {
        for (const Signer &signer : signers) {
            if (const auto known = std::ranges::find(trusted, signer.key, &Signer::key);
                known != trusted.end())
                *known = signer;
            else
                trusted += signer;
        }
        return {};
    });
}

Result<Signer> TrustList::remove(const QString &file, const QString &which)
{
    constexpr qsizetype fewestDigits = 8;
    const QString digits = fingerprintDigits(which);
    Signer removed;
    CAIRN_TRY(changeTrustFile(file, [&](QList<Signer> &trusted) -> Result<void> {
        QList<Signer> meant = trusted;
        meant.removeIf([&](const Signer &signer) {
            return signer.name.compare(which.trimmed(), Qt::CaseInsensitive) != 0
                   && (digits.size() < fewestDigits
                       || !signer.key.fingerprint().hex().startsWith(digits));
        });
        if (meant.isEmpty())
            return Error{ErrorCode::NotFound,
                         Tr::tr("no trusted key has the name or fingerprint \"%1\"").arg(which)};
        removed = meant.first();
        const auto isSameKey = [&removed](const Signer &signer) {
            return signer.key == removed.key;
        };
        if (!std::ranges::all_of(meant, isSameKey))
            return Error{
                ErrorCode::Ambiguous,
                Tr::tr("\"%1\" fits several trusted keys; give a whole fingerprint").arg(which)};
        trusted.removeIf(isSameKey);
        return {};
    }));
    return removed;
}

std::optional<Signer> TrustList::find(const PublicKey &key) const
{
    const auto found = std::ranges::find(m_signers, key, &Signer::key);
    return found == m_signers.end() ? std::nullopt : std::optional(*found);
}

} // namespace cairn
