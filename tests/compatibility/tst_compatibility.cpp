#include "support/program.h"
#include "support/testing.h"

#include "engine/base/userfolders.h"
#include "engine/library/keyring.h"
#include "engine/library/locallibrary.h"
#include "engine/provenance/trust.h"

#include <QJsonDocument>

using namespace cairn;
using namespace cairn::testing;

/// Each folder beside this file was written by one release, through `record`, and never changes.
class TestCompatibility : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_copy;

    QString at(const QString &path) const { return m_copy->filePath(path); }
    Finished cairn(const QStringList &arguments, const QByteArray &input = {}) const
    {
        return Program{.folder = at("project"), .input = input}(arguments);
    }

    /// The places where `now` lacks or changes what was recorded. A later version may add keys, and
    /// reword a "detail", which is a sentence for people.
    static QStringList departures(const QJsonValue &recorded, const QJsonValue &now,
                                  const QString &place)
    {
        QStringList places;
        if (recorded.isObject() && now.isObject()) {
            for (const QString &key : recorded.toObject().keys()) {
                if (key != u"detail")
                    places += departures(recorded[key], now[key], place + '.' + key);
            }
        } else if (recorded.isArray() && now.isArray()
                   && recorded.toArray().size() == now.toArray().size()) {
            for (qsizetype i = 0; i < recorded.toArray().size(); ++i)
                places += departures(recorded[i], now[i], place + '.' + QString::number(i));
        } else if (recorded != now) {
            places += place;
        }
        return places;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("release");
        const QFileInfoList releases =
            QDir(CAIRN_RELEASES).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!releases.isEmpty());
        for (const QFileInfo &release : releases)
            QTest::newRow(qPrintable(release.fileName())) << release.filePath();
    }

    void init()
    {
        QFETCH_GLOBAL(const QString, release);
        copyFolder(release, m_copy.emplace().path());
        plant(TrustList::usersFile(), contentsOf(at("trusted-keys.pem")));
    }

    void cleanup() { QFile::remove(TrustList::usersFile()); }

    void readsAllAsItWasRead()
    {
        // The tracked folder is still where it was recorded; only the copy's own paths differ.
        const QByteArray copy = QFileInfo(m_copy->path()).canonicalFilePath().toUtf8();
        const QStringList commands = QString(contentsOf(at("commands.txt"))).trimmed().split('\n');
        for (const QString &line : commands) {
            QStringList arguments = line.split(' ') << "--json";
            const QString name = arguments.takeFirst();
            Finished now = cairn(arguments);
            QVERIFY2(now.exitCode == 0, qPrintable(line + ": " + now.err));
            now.out.replace(copy, "@FOLDER@").replace("/tmp/cairn-compatibility", "@FOLDER@");
            const QJsonObject recorded =
                QJsonDocument::fromJson(contentsOf(at("expected/" + name + ".json"))).object();
            QVERIFY2(!recorded.isEmpty(), qPrintable(name));
            QCOMPARE(departures(recorded, now.json(), name).join(' '), QString());
        }
    }

    void findsTheStoreSoundAndAddsToIt()
    {
        const int packs = cairn({"log", "--json"}).json()["total"].toInt();
        QCOMPARE(cairn({"fsck"}).exitCode, 0);
        const QString draft = cairn({"drafts", "--json"}).json()["drafts"][0]["draft"].toString();
        QCOMPARE(cairn({"finalize", draft}).exitCode, 0);
        QCOMPARE(cairn({"log", "--json"}).json()["total"].toInt(), packs + 1);
    }

    void keepsPathCorrections()
    {
        const QString file = userfolders::projectData(at("project")) + "/paths.json";
        plant(file, contentsOf(at("paths.json")));
        const QByteArray listed = cairn({"paths", "list"}).out;
        QVERIFY2(listed.contains("/srv/harbour/ → ./docs") && listed.contains("/srv/other/ → not"),
                 listed);

        plant(file, R"({"version": 1000, "roots": {}})");
        QVERIFY(cairn({"paths", "exclude", "/srv"}).err.contains("a newer Cairn"));
    }

    void remembersWhatWasForgotten()
    {
        const int packs = cairn({"log", "--json"}).json()["total"].toInt();
        const Finished again = cairn({"import", at("forgotten.jsonl")});
        QVERIFY(QByteArray(again.out + again.err).contains("was forgotten"));
        QCOMPARE(cairn({"log", "--json"}).json()["total"].toInt(), packs);
    }

    void pullsWhatWasShared_data()
    {
        QTest::addColumn<QString>("source");
        QTest::newRow("bundle") << "shared.cairn";
        QTest::newRow("remote") << "remote";
    }

    void pullsWhatWasShared()
    {
        QFETCH(const QString, source);
        QCOMPARE(QProcess::execute(
                     "git", {"clone", "-q", "--mirror", at("remote.gitbundle"), at("remote")}),
                 0);
        QVERIFY(QDir(at("project/.ctx")).removeRecursively());
        QCOMPARE(cairn({"init"}).exitCode, 0);
        QCOMPARE(cairn({"pull", at(source)}).exitCode, 0);
        QCOMPARE(cairn({"log", "--json"}).json()["total"].toInt(), 2);
        QCOMPARE(cairn({"verify", "tides.txt", "--require-signature"}).exitCode, 0);
    }

    void rollsBackAndUpdatesTheMemory()
    {
        const QString requirements = at("project/.ai-context/requirements.md");
        QVERIFY(contentsOf(requirements) != contentsOf(at("requirements-after-rollback.md")));
        QCOMPARE(cairn({"memory", "rollback", "-y"}).exitCode, 0);
        QCOMPARE(contentsOf(requirements), contentsOf(at("requirements-after-rollback.md")));

        const QByteArray reply = "```pactx-update\nversion: \"1.1\"\n"
                                 "state: {new_facts: [Years have passed]}\n```\n";
        QCOMPARE(cairn({"memory", "update", "--stdin", "-y"}, reply).exitCode, 0);
        QVERIFY(contentsOf(at("project/.ai-context/state.md"))
                    .contains("- The feed is in local time\n- Years have passed\n"));
    }

    void keepsTheLibrarysKeysAndRevisions()
    {
        const QByteArray token = contentsOf(at("token-pieces.txt")).trimmed().replace('\n', '.');
        const Result<library::AccessKey> key = library::KeyRing(at("library")).verify(token);
        QVERIFY_OK(key);
        QCOMPARE(key->grant.name, "reader");

        // Ordinarily the first revision would have ended a day after the release.
        const library::LocalLibrary store(at("library"), {.seconds = 100LL * 365 * 86'400});
        QCOMPARE(store.read("local-files/docs/old.md", {.revision = 1}).valueOr({}).text,
                 "Withdrawn\n");
        const Result<library::Receipt> receipt =
            store.submit({.prefix = "later",
                          .changes = {{.sourceKey = "a",
                                       .path = "later/a",
                                       .text = "south pier",
                                       .producer = {"test"}}}});
        QVERIFY_OK(receipt);
        QCOMPARE(receipt->revision, 3);
        QCOMPARE(store.grep("pier").valueOr({}).items.size(), 2);
    }
};

CAIRN_TEST(TestCompatibility);
#include "tst_compatibility.moc"
