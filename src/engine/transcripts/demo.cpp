#include "demo.h"

#include "discovery.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"
#include "engine/base/userfolders.h"
#include "engine/git/newhistory.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QTemporaryDir>

namespace cairn {
namespace {

/// Copies a folder of resources/demo over `target`, and returns the names of its files.
Result<QStringList> copyDemoFolder(const QString &name, const QString &target)
{
    const QDir folder(":/demo/" + name);
    QStringList names;
    for (QDirIterator files(folder.path(), QDir::Files | QDir::Hidden,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        names += folder.relativeFilePath(files.next());
        const QFileInfo copy(target + '/' + names.last());
        CAIRN_ASSIGN(const QByteArray bytes, readFile(files.filePath(), limits::objectBytes));
        CAIRN_TRY(makePrivateFolder(copy.path()));
        CAIRN_TRY(writeFile(copy.filePath(), bytes));
    }
    return names;
}

Result<void> writeDemoHistory(const QString &folder)
{
    CAIRN_ASSIGN(const QByteArray history, readFile(":/demo/history.json", limits::objectBytes));
    CAIRN_TRY(createRepository(folder));
    for (const QJsonValue entry : parseJson(history).array()) {
        NewCommit commit{.name = "Cairn demo", .email = "demo@cairn.invalid"};
        commit.time = Timestamp::parse(entry[u"time"].toString().toLatin1()).value_or(Timestamp());
        commit.message = entry[u"message"].toString();
        CAIRN_ASSIGN(commit.files, copyDemoFolder(entry[u"folder"].toString(), folder));
        CAIRN_TRY(addCommit(folder, commit));
    }
    return {};
}

/// The project appears whole or not at all, even if another process is making it too.
Result<void> layOutDemo(const QString &project)
{
    const QTemporaryDir draft(project + "-XXXXXX");
    if (!draft.isValid())
        return writeError(project, draft.errorString());
    CAIRN_TRY(writeDemoHistory(draft.path()));
    if (!QDir().rename(draft.path(), project) && !QFileInfo(project).isDir())
        return writeError(project, Tr::tr("the folder cannot be moved into place"));
    return {};
}

Result<void> importDemoRuns(const Store &store, const QString &folder)
{
    CAIRN_TRY(copyDemoFolder("transcripts", folder));
    CAIRN_ASSIGN(const ImportReport report,
                 importTranscripts(store, expandSources({folder}).files));
    if (report.stopped)
        return *report.stopped;
    if (!report.skipped.isEmpty())
        return report.skipped.first().reason;
    return {};
}

} // namespace

Result<QString> prepareDemo()
{
    const QString home = userfolders::data() + "/demo";
    const QString project = home + "/tally";
    CAIRN_TRY(makePrivateFolder(home));
    if (!QFileInfo(project).isDir())
        CAIRN_TRY(layOutDemo(project));

    CAIRN_ASSIGN(const Store store, Store::openOrCreate(project));
    CAIRN_ASSIGN(const QList<ObjectId> packs, store.packs());
    if (packs.isEmpty())
        CAIRN_TRY(importDemoRuns(store, home + "/transcripts"));
    return project;
}

} // namespace cairn
