#include "drafts.h"

#include "details.h"
#include "pack.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/store/manifestreader.h"
#include "engine/store/manifestwriter.h"

#include <QDir>

namespace cairn {
namespace {

const QString draftSuffix = QStringLiteral(".draft.json");

Result<ManifestWithTexts> readDraftFile(const QString &path)
{
    CAIRN_TRY(refuseLink(path));
    CAIRN_ASSIGN(const QByteArray bytes, readFile(path, limits::objectBytes));
    return readDraft(bytes);
}

QByteArray textOfDraft(Run run, const QHash<ObjectId, QByteArray> &texts)
{
    Manifest manifest{run};
    if (run.details) {
        run.details->edited = true;
        for (qsizetype i = 0; i < run.steps.size(); ++i)
            run.steps[i].index = i;
        JsonWriter json;
        writeDetails(json, run);
        manifest.extension = json.take();
    }
    manifest.prompts = {run.prompts.begin(), run.prompts.end()};
    manifest.steps = {run.steps.begin(), run.steps.end()};
    return draftText(manifest, texts);
}

/// Drops what an import worked out from a step or prompt that has been edited since.
void dropOutdatedDetails(Run &run, const Run &parent, const ContentSource &content)
{
    const auto keyOf = [](const Step &step) {
        return step.tool.toUtf8() + '\n'
               + (step.isToolCall() ? step.parameters : step.output.raw().toByteArray());
    };
    QSet<QByteArray> recorded;
    for (const Step &step : parent.steps)
        recorded += keyOf(step);
    for (Step &step : run.steps) {
        if (recorded.contains(keyOf(step)))
            continue;
        step.effects.clear();
        step.command = {};
        const QByteArray message =
            step.isToolCall() ? QByteArray() : content.read(step.output).valueOr({});
        step.subject = singleLine(QString::fromUtf8(message), Step::subjectLength);
    }

    constexpr Place firstPrompt{Place::Part::Prompt, 0};
    if (parent.details && run.details->title == parent.details->title
        && run.contentAt(firstPrompt) != parent.contentAt(firstPrompt))
        run.details->title.clear();
}

} // namespace

Result<QString> forkPack(const Store &store, const ObjectId &pack)
{
    CAIRN_ASSIGN(const OpenRun original, openPack(store, pack));
    if (hasUnreadDetails(store, original))
        return Error{
            ErrorCode::Unsupported,
            Tr::tr(
                "pack %1 holds details that this version cannot read, and a fork would lose them")
                .arg(pack.shortHex())};
    Run run = *original.run;
    run.parent = pack;

    CAIRN_ASSIGN(const QString drafts, store.folder("drafts"));
    QFile file;
    for (int copy = 1; !file.isOpen(); ++copy) {
        file.setFileName(drafts + '/' + pack.shortHex()
                         + (copy > 1 ? QString("-%1").arg(copy) : QString()) + draftSuffix);
        // Taking the name first keeps two forks at once from choosing the same one.
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly,
                       QFile::ReadOwner | QFile::WriteOwner)
            && !file.exists())
            return writeError(file.fileName(), file.errorString());
    }
    file.close();
    if (const Result<void> written = writeFile(file.fileName(), textOfDraft(run, {})); !written) {
        file.remove();
        return written.error();
    }
    return file.fileName();
}

Result<QList<DraftEntry>> listDrafts(const Store &store)
{
    const QDir folder(store.path() + "/drafts");
    CAIRN_TRY(refuseLink(folder.path()));
    QList<DraftEntry> drafts;
    for (const QFileInfo &file :
         folder.entryInfoList({'*' + draftSuffix}, QDir::Files | QDir::NoSymLinks, QDir::Time)) {
        const Result<ManifestWithTexts> draft = readDraftFile(file.filePath());
        drafts +=
            {file.filePath(), draft ? draft->manifest.parent : ObjectId(), file.lastModified()};
    }
    return drafts;
}

Result<OpenRun> openDraft(const Store &store, const QString &path)
{
    CAIRN_ASSIGN(ManifestWithTexts draft, readDraftFile(path));
    CAIRN_ASSIGN(Run run, runOf(std::move(draft.manifest)));
    const auto content = std::make_shared<MemoryContent>(std::move(draft.texts), store);
    if (run.details) {
        run.details->edited = true;
        if (const Result<OpenRun> parent = openPack(store, run.parent))
            dropOutdatedDetails(run, *parent->run, *content);
    }
    return OpenRun{{}, std::make_shared<const Run>(std::move(run)), content};
}

Result<void> saveDraft(const Store &store, const QString &path, const Run &run,
                       const ContentSource &content)
{
    CAIRN_TRY(refuseLink(path));
    QHash<ObjectId, QByteArray> texts;
    for (const Place place : run.places()) {
        if (const ObjectId id = run.contentAt(place);
            !id.isNull() && !QFile::exists(store.objectPath(id))) {
            CAIRN_ASSIGN(texts[id], content.read(id));
        }
    }
    return writeFile(path, textOfDraft(run, texts));
}

Result<ObjectId> finalizeDraft(const Store &store, const QString &path, const Timestamp &created)
{
    CAIRN_ASSIGN(const OpenRun draft, openDraft(store, path));
    Run run = *draft.run;
    if (run.parent.isNull())
        return Error{ErrorCode::Invalid,
                     Tr::tr("the draft names no parent; start from 'ctx fork'")};
    CAIRN_TRY(openPack(store, run.parent));
    run.created = created.toUtc();
    for (ManifestFile &input : run.inputs) {
        CAIRN_ASSIGN(const QByteArray text, draft.content->read(input.content));
        input.size = text.size();
    }
    return storeRun(store, run, *draft.content);
}

Result<void> discardDraft(const Store &store, const QString &path)
{
    CAIRN_ASSIGN(const QString drafts, store.folder("drafts"));
    if (QFileInfo(path).absoluteDir() != QDir(drafts)) {
        return Error{
            ErrorCode::Unsafe,
            Tr::tr("%1 is not one of this store's drafts").arg(QDir::toNativeSeparators(path))};
    }
    if (QFile file(path); !file.remove() && file.exists())
        return writeError(path, file.errorString());
    return {};
}

} // namespace cairn
