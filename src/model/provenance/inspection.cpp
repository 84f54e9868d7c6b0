#include "inspection.h"

#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/provenance/projectpath.h"
#include "engine/provenance/verifier.h"
#include "engine/runs/catalog.h"
#include "engine/runs/pack.h"

#include <QDir>

namespace cairn {
namespace {

Result<Origin> originIn(const Store &store, const ObjectId &pack, int step)
{
    CAIRN_ASSIGN(const OpenRun open, openPack(store, pack));
    const Run &run = *open.run;
    const PackSummary summary = summarize(open);
    Origin origin{pack, step, summary.title,
                  summary.agent.isEmpty() ? summary.model : summary.agent, run.created};
    const Standing standing = step < 0 ? Standing() : run.steps.at(step).standing;
    for (int i = 0; i < run.prompts.size() && (step < 0 || run.prompts[i].beforeStep <= step);
         ++i) {
        const Standing &asked = run.prompts[i].standing;
        if (asked.thread == standing.thread && (standing.abandoned || !asked.abandoned))
            origin.prompt = i;
    }
    CAIRN_ASSIGN(const QByteArray prompt,
                 open.content->read(run.contentAt({Place::Part::Prompt, origin.prompt})));
    origin.promptText = singleLine(QString::fromUtf8(prompt), 600);
    origin.inputs = inputsUpTo(run, step);
    return origin;
}

Result<QByteArray> bytesToShow(const QString &root, const QString &file, qint64 maxBytes)
{
    CAIRN_TRY(refuseLinkedFolders(root, pathInProject(root, file).value_or(QString())));
    return readPlainFile(file, maxBytes);
}

Result<QString> sourceToShow(const QString &root, const QString &file)
{
    CAIRN_ASSIGN(const QByteArray bytes, bytesToShow(root, file, limits::comparedFileBytes));
    if (bytes.contains('\0'))
        return Error{ErrorCode::Unsupported,
                     Tr::tr("it is a binary file, which has no lines to credit")};
    return QString::fromUtf8(bytes);
}

} // namespace

Inspection inspect(const QString &projectRoot, const QString &path, const Progress &progress)
{
    const QString named = QDir(projectRoot).absoluteFilePath(path);
    Inspection inspection{
        Verifier(projectRoot, TrustList::ofUser().valueOr({})).verifyFile(named, progress)};
    const Verification &verification = inspection.verification;
    inspection.isInProject = pathInProject(projectRoot, verification.file).has_value();
    inspection.isFolder =
        !verification.sidecar && QFileInfo(named).isDir() && !QFileInfo(named).isSymLink();
    inspection.source = sourceToShow(projectRoot, verification.file);
    if (const Result<Store> store = Store::open(projectRoot);
        store && verification.check(Check::Kind::Record)) {
        if (const Result<Origin> origin = originIn(*store, verification.pack, verification.step))
            inspection.origin = *origin;
    }
    return inspection;
}

Authorship authorshipOf(const Store &store, const QString &path, const Progress &progress)
{
    Authorship authorship{Blamer(store).blame(path, progress)};
    const Result<QByteArray> bytes = bytesToShow(
        store.projectRoot(), store.projectRoot() + '/' + path, limits::attestedFileBytes);
    if (!bytes)
        return authorship;
    for (const WrittenFile &written :
         WrittenFiles(store).find(path, ObjectId::of(*bytes), progress).valueOr({})) {
        if (const Result<Origin> origin = originIn(store, written.pack, written.step))
            authorship.producers += *origin;
    }
    return authorship;
}

} // namespace cairn
