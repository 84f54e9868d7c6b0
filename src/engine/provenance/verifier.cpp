#include "verifier.h"

#include "projectpath.h"
#include "signature.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/platform.h"
#include "engine/runs/redactedfrom.h"

#include <QDirIterator>

namespace cairn {
namespace {

using CheckKind = Check::Kind;

void passCheck(Verification &result, CheckKind kind, const QString &text)
{
    result.checks += {kind, Check::State::Passed, text};
}

/// The first failure decides the verdict; later ones are only listed.
void failCheck(Verification &result, CheckKind kind, FileVerdict verdict, const QString &text)
{
    result.checks += {kind, Check::State::Failed, text};
    if (result.cause.isEmpty()) {
        result.integrity = verdict;
        result.cause = text;
    }
}

/// True if there is a sidecar to go on with.
bool checkSidecar(Verification &result)
{
    Result<SidecarFile> sidecar = readSidecar(sidecarPathOf(result.file));
    if (!sidecar && sidecar.error().code != ErrorCode::NotFound) {
        failCheck(result, CheckKind::Sidecar, FileVerdict::Unreadable, sidecar.error().message);
    } else if (!sidecar && platform::statusOf(result.file).kind == platform::FileKind::Missing) {
        failCheck(result, CheckKind::File, FileVerdict::FileMissing,
                  Tr::tr("there is no such file"));
    } else if (!sidecar) {
        failCheck(result, CheckKind::Sidecar, FileVerdict::NoProvenance,
                  Tr::tr("no provenance metadata found for artifact"));
    } else if (!sidecar->path.isEmpty()
               && sidecar->path.normalized(QString::NormalizationForm_C)
                      != result.path.normalized(QString::NormalizationForm_C)) {
        failCheck(result, CheckKind::Sidecar, FileVerdict::Moved,
                  Tr::tr("the sidecar was written for %1").arg(sidecar->path));
    } else {
        passCheck(result, CheckKind::Sidecar,
                  Tr::tr("the sidecar is well formed and belongs to this path"));
    }
    if (sidecar)
        result.sidecar = *std::move(sidecar);
    return result.sidecar.has_value();
}

/// The first of the sidecar's tools and inputs that the run does not have; empty if there is none.
QString inventedClaim(const Sidecar &sidecar, const CheckedPack &pack)
{
    for (const QString &tool : sidecar.tools) {
        if (!std::ranges::binary_search(pack.tools, tool))
            return Tr::tr("the sidecar names the tool \"%1\", which the run never called")
                .arg(tool);
    }
    for (const QString &input : sidecar.inputs) {
        if (!pack.inputs.contains(ObjectId::fromRef(input.toLatin1()).value_or(ObjectId())))
            return Tr::tr("the sidecar names the input \"%1\", which the run never saw").arg(input);
    }
    return {};
}

QString borneOutText(const WrittenFile &left)
{
    if (!left.fromRecordAlone)
        return Tr::tr("the run's edits, applied to a version from git, give the attested text");
    if (left.step < 0)
        return Tr::tr("the pack holds the attested text as its output \"%1\"")
            .arg(left.recordedPath);
    return Tr::tr("the run left the attested text at this path, last writing it in step %1")
        .arg(left.step);
}

/// The text that the pack bears out, if any. `left` is what the run left at `path`.
std::optional<WrittenFile> checkClaims(Verification &result, const CheckedPack &pack,
                                       const QString &path, const QList<WrittenFile> &left)
{
    const Sidecar &sidecar = *result.sidecar;
    const bool isBorneOut =
        !left.isEmpty() && (sidecar.content.isNull() || left.first().content == sidecar.content);
    // Another clone may lack the version that the run edited, which proves nothing against it.
    const bool restsOnGit =
        left.isEmpty() ? pack.lastWrites.contains(path) : !left.first().fromRecordAlone;

    if (const QString invented = inventedClaim(sidecar, pack); !invented.isEmpty()) {
        failCheck(result, CheckKind::Claims, FileVerdict::Contradicted, invented);
    } else if (isBorneOut) {
        passCheck(result, CheckKind::Claims, borneOutText(left.first()));
    } else if (restsOnGit) {
        failCheck(
            result, CheckKind::Claims, FileVerdict::Unconfirmed,
            Tr::tr(
                "the run edited this file, but no version in this clone's history leads to the attested text"));
    } else {
        failCheck(result, CheckKind::Claims, FileVerdict::Contradicted,
                  left.isEmpty()
                      ? Tr::tr("the run left no file at %1").arg(path)
                      : Tr::tr("the run left another text at this path than the sidecar claims"));
    }
    return isBorneOut ? std::optional(left.first()) : std::nullopt;
}

bool isComparable(const QByteArray &text)
{
    return text.size() <= limits::comparedFileBytes && !text.contains('\0');
}

/// Without `left`, the file can be held only against the sidecar's own word.
void checkFile(Verification &result, const Result<QByteArray> &bytes,
               const std::optional<WrittenFile> &left)
{
    result.expected = left ? left->content : result.sidecar->content;
    if (!bytes) {
        const bool isGone = bytes.error().code == ErrorCode::NotFound;
        failCheck(result, CheckKind::File,
                  isGone ? FileVerdict::FileMissing : FileVerdict::Unreadable,
                  Tr::tr("reading artifact: %1").arg(bytes.error().message));
    } else if (result.actual == result.expected) {
        passCheck(result, CheckKind::File,
                  left ? Tr::tr("the file has exactly the attested bytes")
                       : Tr::tr("the file has the hash that the sidecar gives"));
    } else if (left && sameButForLineEnds(left->text, *bytes)) {
        failCheck(result, CheckKind::File, FileVerdict::LineEnds,
                  Tr::tr("the file differs from the attested text only in its line ends"));
    } else if (!result.expected.isNull()) {
        failCheck(result, CheckKind::File, FileVerdict::Modified,
                  Tr::tr("the file has changed: its hash is %1, not %2")
                      .arg(result.actual.shortHex(), result.expected.shortHex()));
        if (left && isComparable(left->text) && isComparable(*bytes))
            result.diff = diffTexts(left->text, *bytes).valueOr({});
    }
}

/// Adds the files that have a sidecar, and the folders that could hide one from us.
Result<void> collectAttested(const QString &top, QStringList &files, QStringList &closedFolders,
                             const Progress &progress)
{
    for (QStringList folders{top}; !folders.isEmpty();) {
        CAIRN_TRY(progress.check());
        const QString folder = folders.takeLast();
        if (!QDir(folder).isReadable())
            closedFolders += folder;
        for (QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::System
                                              | QDir::NoDotAndDotDot);
             entries.hasNext();) {
            const QFileInfo entry = entries.nextFileInfo();
            if (isSidecarPath(entry.fileName()))
                files += entry.filePath();
            if (!entry.isSymLink() && entry.isDir() && entry.fileName() != ".git"
                && entry.fileName() != ".ctx")
                folders += entry.filePath();
        }
    }
    return {};
}

} // namespace

Verifier::Verifier(const QString &projectRoot, TrustList trust, bool requireSignature)
    : m_root(projectRoot),
      m_trust(std::move(trust)),
      m_requireSignature(requireSignature),
      m_store(Store::open(projectRoot))
{
    if (m_store)
        m_evidence.emplace(*m_store);
}

Verification Verifier::begin(const QString &file) const
{
    Verification result;
    result.file = QDir::cleanPath(QFileInfo(file).absoluteFilePath());
    result.signatureRequired = m_requireSignature;
    const std::optional<QString> path = pathInProject(m_root, result.file);
    result.path = path.value_or(QFileInfo(result.file).fileName());
    if (const Result<void> direct = refuseLinkedFolders(m_root, path.value_or(QString())); !direct)
        failCheck(result, CheckKind::File, FileVerdict::Unreadable, direct.error().message);
    return result;
}

Verification Verifier::verifyFile(const QString &path, const Progress &progress)
{
    Verification result = begin(artifactPathOf(path));
    if (!result.cause.isEmpty() || !checkSidecar(result))
        return result;
    checkIntegrity(result, progress);
    if (result.cause.isEmpty())
        result.integrity = FileVerdict::Verified;
    checkVouching(result);
    return result;
}

void Verifier::checkIntegrity(Verification &result, const Progress &progress)
{
    const Result<QByteArray> bytes = readPlainFile(result.file, limits::attestedFileBytes);
    if (bytes)
        result.actual = ObjectId::of(*bytes);

    std::optional<WrittenFile> borneOut;
    if (const std::shared_ptr<const CheckedPack> pack = checkPack(result)) {
        const Sidecar &sidecar = *result.sidecar;
        const QString path = sidecar.path.isEmpty() ? result.path : sidecar.path;
        const Result<QList<WrittenFile>> left = m_evidence->leftAt(
            *pack, path, sidecar.content.isNull() ? result.actual : sidecar.content, progress,
            sidecar.path.isEmpty());
        if (left)
            borneOut = checkClaims(result, *pack, path, *left);
        else if (left.error().code == ErrorCode::Conflict)
            failCheck(result, CheckKind::Claims, FileVerdict::Contradicted, left.error().message);
        else
            failCheck(result, CheckKind::Claims,
                      left.error().code == ErrorCode::Damaged ? FileVerdict::PackDamaged
                                                              : FileVerdict::Unconfirmed,
                      left.error().message);
    }
    if (borneOut) {
        result.step = borneOut->step;
        result.fromRecordAlone = borneOut->fromRecordAlone;
    }
    checkFile(result, bytes, borneOut);
}

std::shared_ptr<const CheckedPack> Verifier::checkPack(Verification &result)
{
    const QString &named = result.sidecar->pack;
    const Result<ObjectId> id = m_store ? m_store->resolve(named) : m_store.error();
    result.pack = id.valueOr(ObjectId::fromRef(named.toLatin1()).value_or(ObjectId()));
    const Result<std::shared_ptr<const CheckedPack>> pack =
        id ? m_evidence->check(*id) : id.error();
    if (!pack) {
        if (pack.error().code == ErrorCode::NotFound) {
            failCheck(result, CheckKind::Pack, FileVerdict::PackMissing,
                      Tr::tr("provenance broken: referenced pack not found (%1)")
                          .arg(result.pack.isNull() ? named : result.pack.shortHex()));
        } else {
            failCheck(result, CheckKind::Pack,
                      m_store && !id ? FileVerdict::Unreadable : FileVerdict::PackDamaged,
                      pack.error().message);
        }
        return nullptr;
    }

    result.created = (*pack)->open.run->created;
    result.tools = (*pack)->tools;
    passCheck(result, CheckKind::Pack,
              Tr::tr("the pack is whole: %n object(s) checked by hash", nullptr, (*pack)->objects));
    const ObjectId origin = redactedFrom(*(*pack)->open.run);
    if ((*pack)->isRecord() && !origin.isNull())
        passCheck(result, CheckKind::Record,
                  Tr::tr("the pack says that it is a copy of %1 with secrets masked")
                      .arg(origin.shortHex()));
    else if ((*pack)->isRecord())
        passCheck(result, CheckKind::Record,
                  Tr::tr("the pack is not marked as a fork or as edited"));
    else
        failCheck(result, CheckKind::Record, FileVerdict::NotARecord,
                  Tr::tr("the pack is an edited fork, not a record of what an agent did"));
    return *pack;
}

void Verifier::checkVouching(Verification &result) const
{
    const SidecarFile &sidecar = *result.sidecar;
    const Check::State lacking = m_requireSignature ? Check::State::Failed : Check::State::Open;
    if (!sidecar.claimsSignature()) {
        result.checks += {CheckKind::Signature, lacking,
                          Tr::tr("the sidecar is not signed, so nobody vouches for it")};
        return;
    }
    if (const Result<void> valid = checkSignature(sidecar); !valid) {
        result.vouching = Vouching::BadSignature;
        result.checks += {CheckKind::Signature, Check::State::Failed, valid.error().message};
        return;
    }
    passCheck(result, CheckKind::Signature,
              Tr::tr("the signature is valid, and covers every claim of the sidecar"));
    const QString fingerprint = sidecar.signer.key.fingerprint().shortHex();
    if (const std::optional<Signer> trusted = m_trust.find(sidecar.signer.key)) {
        result.vouching = Vouching::Trusted;
        result.trustedAs = trusted->name.isEmpty() ? fingerprint : trusted->name;
        passCheck(result, CheckKind::Trust,
                  Tr::tr("you trust key %1 as \"%2\"").arg(fingerprint, result.trustedAs));
    } else {
        result.vouching = Vouching::UnknownSigner;
        result.checks += {CheckKind::Trust, lacking,
                          Tr::tr("you have not trusted key %1, which calls itself \"%2\"")
                              .arg(fingerprint, sidecar.signer.name)};
    }
}

Result<QList<Verification>> Verifier::verify(const QStringList &paths, const Progress &progress)
{
    QList<Verification> folders;
    const auto failFolder = [&](const QString &folder, FileVerdict verdict, const QString &text) {
        folders += begin(folder);
        folders.last().isFolder = true;
        failCheck(folders.last(), CheckKind::Sidecar, verdict, text);
    };

    QStringList files;
    for (const QString &typed : paths) {
        const QString path = QDir::cleanPath(QFileInfo(typed).absoluteFilePath());
        if (!QFileInfo(path).isDir()) {
            files += path;
            continue;
        }
        if (const Result<void> direct =
                refuseLinkedFolders(m_root, pathInProject(m_root, path).value_or(QString()) + '/');
            !direct) {
            failFolder(path, FileVerdict::Unreadable, direct.error().message);
            continue;
        }
        QStringList found;
        QStringList closed;
        CAIRN_TRY(collectAttested(path, found, closed, progress));
        found.sort();
        files += found;
        for (const QString &folder : std::as_const(closed))
            failFolder(folder, FileVerdict::Unreadable,
                       readError(folder, qt_error_string(EACCES)).message);
        if (found.isEmpty() && closed.isEmpty())
            failFolder(path, FileVerdict::NoProvenance,
                       Tr::tr("no file in this folder has a sidecar"));
    }

    QList<Verification> results;
    QSet<QString> seen;
    for (const QString &file : std::as_const(files)) {
        if (const QString artifact = artifactPathOf(file); !seen.contains(artifact)) {
            seen += artifact;
            results += verifyFile(file, {.isCancelled = progress.isCancelled});
        }
        CAIRN_TRY(progress.check());
        progress.advance(results.size(), files.size());
    }
    return results + folders;
}

} // namespace cairn
