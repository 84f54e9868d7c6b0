#include "attester.h"

#include "projectpath.h"
#include "signature.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/platform.h"
#include "engine/replay/projectfiles.h"
#include "engine/store/holds.h"

#include <QDir>

namespace cairn {
namespace {

Error notBorneOut(const CheckedPack &pack, const QString &path, const QByteArray &bytes,
                  const QList<WrittenFile> &left)
{
    const auto differsInLineEnds = [&bytes](const WrittenFile &file) {
        return sameButForLineEnds(file.text, bytes);
    };
    QString message = Tr::tr(
        "pack %1 left another text at %2; 'cairn blame' shows which lines are still its own");
    if (left.isEmpty())
        message = Tr::tr("pack %1 left no whole text at %2");
    else if (std::ranges::any_of(left, differsInLineEnds))
        message = Tr::tr("pack %1 left this text at %2, but with other line ends");
    return {ErrorCode::Conflict, message.arg(pack.open.pack.shortHex(), path)};
}

/// Nothing is ever copied from the old sidecar, since the user would sign words that they never
/// saw.
Result<void> refuseLoss(const Result<SidecarFile> &old, const Sidecar &next)
{
    const auto refuse = [&next](const QString &message) {
        return Error{ErrorCode::AlreadyExists, message.arg(sidecarPathOf(next.path))};
    };
    if (!old) {
        if (old.error().code == ErrorCode::NotFound)
            return {};
        return refuse(Tr::tr("%1 exists and cannot be read; --force replaces it"));
    }
    if (!old->content.isNull() && old->content != next.content)
        return {};
    if (old->claimsSignature() && old->signer.key != next.signer.key)
        return refuse(Tr::tr("%1 has a signature that would be lost; --force replaces it"));
    if ((!old->notes.isEmpty() && next.notes.isEmpty())
        || (!old->confidence.isEmpty() && next.confidence.isEmpty()))
        return refuse(Tr::tr(
            "%1 has notes or a confidence that would be lost; give them again, or use --force"));
    return {};
}

Sidecar sidecarFor(const CheckedPack &pack, const QString &path, const WrittenFile &left,
                   const AttestOptions &options)
{
    Sidecar sidecar{.pack = pack.open.pack.ref(),
                    .tools = pack.tools,
                    .confidence = options.confidence,
                    .notes = options.notes,
                    .path = path,
                    .content = left.content};
    for (const RunInput &input : inputsUpTo(*pack.open.run, left.step))
        sidecar.inputs += input.content.ref();
    sidecar.inputs.removeDuplicates();
    if (options.signer)
        sidecar.signer = options.signer->signer();
    return sidecar;
}

/// Returns whether it replaced a sidecar that said something else.
Result<bool> writeSidecar(const QString &file, const Sidecar &sidecar, const AttestOptions &options)
{
    QJsonObject envelope;
    if (options.signer) {
        CAIRN_ASSIGN(envelope, signSidecar(sidecar, options.signer->key));
    }
    const QByteArray text = sidecarText(sidecar.toClaims(), envelope);
    if (text.size() > limits::sidecarBytes)
        return tooLargeError(file, limits::sidecarBytes);

    const Result<SidecarFile> old = readSidecar(file);
    if (!old && old.error().code == ErrorCode::Unsafe)
        return old.error();
    if (old && old->text == text)
        return false;
    if (!options.force)
        CAIRN_TRY(refuseLoss(old, sidecar));
    CAIRN_TRY(writeFile(file, text));
    return old || old.error().code != ErrorCode::NotFound;
}

} // namespace

Result<ObjectId> Attester::findPack(const QString &path, const ObjectId &content,
                                    const Progress &progress)
{
    CAIRN_ASSIGN(const QList<WrittenFile> found,
                 m_evidence.writtenFiles().find(path, content, progress));
    if (found.isEmpty()) {
        return Error{
            ErrorCode::NotFound,
            Tr::tr(
                "no run left %1 exactly as it is now; 'cairn blame' shows which of its lines agents wrote")
                .arg(path)};
    }
    return found.first().pack;
}

Result<Attested> Attester::attest(const QString &path, const AttestOptions &options,
                                  const Progress &progress)
{
    const QString &root = m_evidence.store().projectRoot();
    Attested attested{.path = pathInProject(root, artifactPathOf(path)).value_or(QString()),
                      .pack = options.pack};
    if (attested.path.isEmpty())
        return Error{
            ErrorCode::Unsafe,
            Tr::tr("%1 is not a file of this project").arg(QDir::toNativeSeparators(path))};
    CAIRN_TRY(refuseLinkedFolders(root, attested.path));
    const QString file = root + '/' + attested.path;
    CAIRN_ASSIGN(const QByteArray bytes, readPlainFile(file, limits::attestedFileBytes));
    attested.content = ObjectId::of(bytes);

    if (attested.pack.isNull()) {
        CAIRN_ASSIGN(attested.pack, findPack(attested.path, attested.content, progress));
    }
    CAIRN_ASSIGN(const std::shared_ptr<const CheckedPack> pack, m_evidence.check(attested.pack));
    if (!pack->isRecord())
        return Error{ErrorCode::Conflict,
                     Tr::tr("the pack is an edited fork, not a record of what an agent did")};
    CAIRN_ASSIGN(const QList<WrittenFile> left,
                 m_evidence.leftAt(*pack, attested.path, attested.content, progress));
    if (left.isEmpty() || left.first().content != attested.content)
        return notBorneOut(*pack, attested.path, bytes, left);

    CAIRN_TRY(holdPacks(m_evidence.store(), {attested.pack}, Hold::Attested));
    if (!m_evidence.store().isIntact(attested.pack)) // A sweep came first.
        return Error{ErrorCode::Conflict,
                     Tr::tr("pack not found: %1").arg(attested.pack.shortHex())};

    const Sidecar sidecar = sidecarFor(*pack, attested.path, left.first(), options);
    CAIRN_ASSIGN(attested.replaced, writeSidecar(sidecarPathOf(file), sidecar, options));
    return attested;
}

Result<void> Attester::attestFolder(const QString &folder, const AttestOptions &options,
                                    AttestReport &report, const Progress &progress)
{
    const QString &root = m_evidence.store().projectRoot();
    const std::optional<QString> inside = pathInProject(root, folder);
    CAIRN_ASSIGN(QStringList files, ProjectFiles::list(root, progress));
    files.removeIf([&inside](const QString &file) {
        return !inside || isSidecarPath(file)
               || (!inside->isEmpty() && !file.startsWith(*inside + '/'));
    });
    bool foundAny = false;
    for (qsizetype i = 0; i < files.size(); ++i) {
        progress.advance(i, files.size());
        const QString file = root + '/' + files[i];
        if (platform::statusOf(file).kind != platform::FileKind::Regular)
            continue;
        const Result<Attested> attested =
            attest(file, options, {.isCancelled = progress.isCancelled});
        CAIRN_TRY(progress.check());
        if (attested)
            report.attested += *attested;
        else if (attested.error().code == ErrorCode::NotFound
                 || attested.error().code == ErrorCode::Conflict)
            continue;
        else
            report.refused += {files[i], attested.error()};
        foundAny = true;
    }
    if (!foundAny)
        return Error{ErrorCode::NotFound, Tr::tr("no file in %1 is exactly as a run left it")
                                              .arg(QDir::toNativeSeparators(folder))};
    return {};
}

Result<AttestReport> Attester::attestAll(const QStringList &paths, const AttestOptions &options,
                                         const Progress &progress)
{
    AttestReport report;
    for (const QString &path : paths) {
        if (QFileInfo(path).isDir()) {
            if (const Result<void> done = attestFolder(path, options, report, progress); !done)
                report.refused += {path, done.error()};
        } else if (const Result<Attested> attested = attest(path, options, progress)) {
            report.attested += *attested;
        } else {
            report.refused += {path, attested.error()};
        }
        CAIRN_TRY(progress.check());
    }
    return report;
}

} // namespace cairn
