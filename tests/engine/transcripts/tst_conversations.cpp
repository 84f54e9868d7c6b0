#include "samples.h"

#include "engine/transcripts/discovery.h"
#include "engine/transcripts/readruns.h"
#include "engine/transcripts/transcriptlimits.h"
#include "support/madeupexport.h"
#include "support/testing.h"

#include <zip.h>

using namespace cairn;
using namespace cairn::samples;
using namespace cairn::testing;

class TestConversations : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString zipOf(const QMap<QString, QByteArray> &files) const
    {
        const QString path = m_folder->filePath("export.zip");
        zip_t *archive = zip_open(path.toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto &[name, bytes] : files.asKeyValueRange()) {
            zip_file_add(archive, name.toUtf8().constData(),
                         zip_source_buffer(archive, bytes.constData(), size_t(bytes.size()), 0), 0);
        }
        zip_close(archive);
        return path;
    }

    QString shardedZip() const
    {
        return zipOf({{"data/conversations-000.json", madeUpExport({"pears", "plums"})},
                      {"data/conversations-001.json", madeUpExport({"figs"})},
                      {"data/shared_conversations.json", madeUpExport({"weeds"})},
                      {"__MACOSX/data/._conversations-000.json", "{"}});
    }

    ImportReport imported(const QString &path, const ConversationPick &pick = {}) const
    {
        return *importTranscripts(*Store::openOrCreate(m_folder->filePath("project")),
                                  expandSources({path}).files, {}, Reread::Changed, pick);
    }

    static QStringList titlesOf(const ImportReport &report)
    {
        QStringList titles;
        for (const ImportedRun &run : report.runs)
            titles += run.title;
        return titles;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        plant(m_folder->filePath("project/README"), "");
    }

    void listsEveryShardOfAZip()
    {
        const Result<QList<ConversationSummary>> listed = listConversations({.path = shardedZip()});
        QVERIFY_OK(listed);
        QCOMPARE(listed->size(), 3);
        QCOMPARE(listed->last().id, "id-figs");
        QCOMPARE(listed->last().messages, 2);
    }

    void storesNothingOfWhatWasNotPicked()
    {
        const ImportReport unpicked = imported(shardedZip());
        QVERIFY(unpicked.runs.isEmpty());
        QCOMPARE(unpicked.skipped.value(0).reason.code, ErrorCode::Ambiguous);
        QCOMPARE(titlesOf(imported(shardedZip(), {.words = {"PLUM", "about"}})),
                 QStringList{"About plums"});

        QByteArray stored;
        const QString objects = m_folder->filePath("project/.ctx/objects/");
        for (const QByteArray &bytes : filesUnder(objects))
            stored += bytes;
        QVERIFY(stored.contains("Water the plums") && !stored.contains("pears"));
    }

    void aConversationIsTheSamePackInAnyExport()
    {
        const ImportReport zipped = imported(shardedZip(), {.ids = {"id-fi"}});
        const ImportReport alone =
            imported(plant(m_folder->filePath("a.json"), madeUpExport({"figs"})));
        QCOMPARE(titlesOf(alone), QStringList{"About figs"});
        QCOMPARE(alone.runs[0].pack, zipped.runs.value(0).pack);
        QCOMPARE(alone.runs[0].status, ImportedRun::Status::Unchanged);
    }

    void picksAcrossTheShardsOfAFolder()
    {
        const QString folder = m_folder->filePath("export");
        plant(folder + "/conversations-000.json", madeUpExport({"pears", "plums"}));
        plant(folder + "/conversations-001.json", madeUpExport({"figs"}));
        QCOMPARE(titlesOf(imported(folder)), QStringList());
        const ImportReport picked = imported(folder, {.wholeIds = {"id-figs"}});
        QCOMPARE(titlesOf(picked), QStringList{"About figs"});
        QVERIFY(picked.skipped.isEmpty());
        QCOMPARE(imported(folder, {.ids = {"none"}}).skipped.value(0).reason.code,
                 ErrorCode::NotFound);
    }

    void importsMoreThanOneGroup()
    {
        QStringList topics;
        for (int i = 0; i < 260; ++i)
            topics += QString::number(i);
        const QString file = plant(m_folder->filePath("a.json"), madeUpExport(topics));
        QCOMPARE(imported(file, {.all = true}).runs.size(), 260);
    }

    void aCutExportGivesWhatIsWholeAndSaysSo()
    {
        const QByteArray cut = madeUpExport({"pears", "plums"}).chopped(40);
        const ImportReport report =
            imported(plant(m_folder->filePath("a.json"), cut), {.all = true});
        QCOMPARE(titlesOf(report), QStringList{"About pears"});
        QVERIFY(report.skipped.value(0).reason.message.contains("cut short"));
    }

    void refusesZipsThatAreNoExport()
    {
        QVERIFY_ERROR(readRunsOfFile(zipOf({{"notes.txt", "hello"}})), ErrorCode::Invalid);
        QVERIFY_ERROR(readRunsOfBytes("PK\x03\x04 and no more"), ErrorCode::Invalid);
    }

    void refusesAnEndlessRecord()
    {
        QFile file(plant(m_folder->filePath("sparse"), madeUpExport({"pears"}) + "{\""));
        QVERIFY(file.resize(limits::transcriptDocumentBytes + limits::MiB));
        QVERIFY_ERROR(readRunsOfFile(file.fileName()), ErrorCode::TooLarge);
    }
};

CAIRN_TEST(TestConversations);
#include "tst_conversations.moc"
