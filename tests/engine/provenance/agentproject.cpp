#include "agentproject.h"

#include "support/madeupsession.h"

#include "engine/base/userfolders.h"
#include "engine/git/newhistory.h"
#include "engine/provenance/sidecar.h"
#include "engine/transcripts/discovery.h"

#include <QJsonDocument>

namespace cairn::testing {
namespace {

template <typename T>
void mustSucceed(const Result<T> &result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
}

void commitAt(const QString &root, const QStringList &files, const char *time)
{
    mustSucceed(
        addCommit(root, {files, "Test", "test@example.org", *Timestamp::parse(time), "Work"}));
}

} // namespace

const QByteArray AgentProject::writtenText =
    "def branches_to_prune(tree, season):\n"
    "    crossing = [b for b in tree.branches if b.crosses]\n"
    "    return crossing if season == 'winter' else []\n";

AgentProject::AgentProject()
{
    QDir(userfolders::data()).removeRecursively();
    const QByteArray notesText = "Apple trees are pruned in winter, never in spring.\n";
    const QByteArray before = "    return tree.age_in_years * LITRES_PER_YEAR_OF_AGE\n";
    const QByteArray after = "    return tree.age_in_years * LITRES_PER_YEAR_OF_AGE / 2\n";
    const QByteArray head =
        "LITRES_PER_YEAR_OF_AGE = 4  # from the nursery's leaflet\n\ndef litres_for_one_watering(tree):\n";

    plant(at(notes), notesText);
    plant(at(edited), head + before);
    plant(at(".gitignore"), "build/\n");
    mustSucceed(createRepository(root()));
    commitAt(root(), {notes, edited, ".gitignore"}, "2020-01-01T00:00:00Z");

    const QString there = "/home/dev/orchard/";
    MadeUpSession session("pruning");
    QByteArray transcript = session.prompt(prompt);
    transcript += session.call("Read", {{"file_path", there + notes}});
    transcript += session.result("     1\t" + notesText.trimmed());
    transcript +=
        session.call("Write", {{"file_path", there + written}, {"content", QString(writtenText)}});
    transcript += session.result("File created successfully at: " + there + written);
    transcript += session.call("Edit", {{"file_path", there + edited},
                                        {"old_string", QString(before)},
                                        {"new_string", QString(after)}});
    transcript += session.result("The file has been updated.");

    plant(at(written), writtenText);
    plant(at(edited), head + after);
    commitAt(root(), {written, edited}, "2036-01-01T00:00:00Z");
    mustSucceed(Store::create(root()));
    mustSucceed(importTranscripts(
        store(), expandSources({plant(outside("pruning.jsonl"), transcript)}).files));
    m_pack = store().packs()->value(0);
}

void AgentProject::alterSidecar(const QString &path,
                                const std::function<void(QJsonObject &)> &alter) const
{
    QJsonObject sidecar = QJsonDocument::fromJson(contentsOf(sidecarPathOf(at(path)))).object();
    alter(sidecar);
    plant(sidecarPathOf(at(path)), QJsonDocument(sidecar).toJson());
}

} // namespace cairn::testing
