#include "samplelibrary.h"

#include "engine/base/platform.h"
#include "engine/base/secrets.h"
#include "engine/base/sqlite.h"
#include "engine/library/keyring.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace cairn;
using namespace cairn::library;
using namespace cairn::testing;

class TestLibraryKeys : public QObject
{
    Q_OBJECT

private slots:
    void tokensWorkUntilRotatedOrRevoked()
    {
        const QTemporaryDir root;
        const KeyRing server(root.path());
        const KeyRing elsewhere(root.path());
        const Result<IssuedKey> first = elsewhere.create({"agent", {Scope::Read}, {"docs"}});
        QVERIFY_OK(first);
        const QByteArray token = first->token.toLatin1();
        QVERIFY(first->token.contains(QRegularExpression("^ctxfs\\.[\\w-]{16}\\.[\\w-]{43}$")));
        QCOMPARE(server.verify(token)->grant.prefixes, QStringList{"docs"});
        QVERIFY(secrets::scan("see " + token).value(0).length > 0);
        for (const QByteArray &wrong :
             {token.chopped(1), QByteArray(token + 'x'), token.left(23), QByteArray()})
            QVERIFY_ERROR(server.verify(wrong), ErrorCode::Unsafe);
        for (const auto &[name, bytes] : filesUnder(root.path()).toStdMap()) {
            QVERIFY(!bytes.contains(token.right(43)));
            QVERIFY(!platform::isOpenToOthers(root.filePath(name)));
        }

        const QByteArray second = elsewhere.rotate("agent")->token.toLatin1();
        QVERIFY_ERROR(server.verify(token), ErrorCode::Unsafe);
        QCOMPARE(server.verify(second)->id, first->key.id);
        QVERIFY_OK(elsewhere.revoke(first->key.id));
        QVERIFY_ERROR(server.verify(second), ErrorCode::Unsafe);
        QVERIFY_ERROR(elsewhere.rotate(first->key.id), ErrorCode::Invalid);
    }

    void keysExpire()
    {
        const QTemporaryDir root;
        const KeyRing keys(root.path());
        const QDateTime now = QDateTime::currentDateTimeUtc();
        QVERIFY_ERROR(keys.create({"old", {Scope::Read}}, now.addSecs(-1)), ErrorCode::Invalid);
        const Result<IssuedKey> issued = keys.create({"brief", {Scope::Read}}, now.addDays(1));
        QVERIFY_OK(keys.verify(issued->token.toLatin1()));
        QVERIFY_OK(
            (*Database::open(root.filePath("keys.sqlite"))).run("UPDATE keys SET expires = 1"));
        QVERIFY_ERROR(keys.verify(issued->token.toLatin1()), ErrorCode::Unsafe);
        QVERIFY_OK(keys.verify(keys.rotate("brief", now.addDays(1))->token.toLatin1()));
    }

    void refusesGrantsThatMakeNoSense()
    {
        const QTemporaryDir root;
        const KeyRing keys(root.path());
        for (const Grant &grant : QList<Grant>{{"", {Scope::Read}},
                                               {"a", {}},
                                               {"a", {Scope::Admin, Scope::Read}},
                                               {"a", {Scope::Admin}, {"d"}},
                                               {"a", {Scope::Submit}},
                                               {"a", {Scope::Runs}, {"d"}},
                                               {"a", {Scope::Read}, {""}},
                                               {"a", {Scope::Read}, {"d/.."}}})
            QVERIFY_ERROR(keys.create(grant), ErrorCode::Invalid);
        QVERIFY_OK(keys.create({"one", {Scope::Submit}, {"team/a"}}));
        QVERIFY_OK(keys.create({"two", {Scope::Submit}, {"team/ab"}}));
        QVERIFY_ERROR(keys.create({"three", {Scope::Submit}, {"team"}}), ErrorCode::Conflict);
        QVERIFY_OK(keys.revoke("one"));
        QVERIFY_OK(keys.create({"heir", {Scope::Submit}, {"team/a"}}));
    }

    /// Two stores that differ only outside the grant must answer every request alike.
    void noOperationShowsAnythingOutsideTheGrant()
    {
        const SampleLibrary bare;
        const SampleLibrary full;
        const QList<Change> granted{putOf("t/a/in", "word"), putOf("t/a/sub/in", "word"),
                                    putOf("t/one", "word")};
        QList<Change> all = granted;
        for (const char *path : {"t/ab/out", "t/a.txt", "t/a-b/out", "t/a0", "t/A/out", "t/one.bak",
                                 "t/x/out", "t/out"})
            all += putOf(path, "word");
        QVERIFY_OK(bare.submit(granted));
        QVERIFY_OK(full.submit(all));
        const Grant grant{"reader", {Scope::Read}, {"t/a/sub", "t/a", "t/one", "t/x/empty"}};
        QCOMPARE(pathsIn(full.store.as(grant).grep("word")),
                 QStringList({"t/a/in", "t/a/sub/in", "t/one"}));
        QCOMPARE(pathsIn(full.store.as(grant).ls("t")), QStringList({"t/a", "t/one"}));
        QVERIFY_ERROR(full.store.as(grant).read("t/ab/out"), ErrorCode::Unsafe);

        QStringList places{"", "t", "t/a", "t/ab", "t/x", "t/A", "t/a/../ab", "t/a/../out", "u"};
        for (const Change &change : std::as_const(all))
            places += change.path;
        for (const Operation &operation : operations()) {
            for (const QString &place : std::as_const(places)) {
                const QJsonObject offered{{"path", place},
                                          {"prefix", place},
                                          {"start_line", 1},
                                          {"end_line", 1},
                                          {"pattern", operation.name == "glob" ? "**" : "word"},
                                          {"limit", 3}};
                QJsonObject arguments;
                for (const Parameter &parameter : operation.parameters)
                    arguments[parameter.name] = offered[parameter.name];
                const auto answerFrom = [&](const SampleLibrary &sample) {
                    Result<QJsonObject> result =
                        sample.store.as(grant).call(operation, arguments, {.withCursors = true});
                    if (!result)
                        return result.error().message.toUtf8();
                    result->remove("created_at");
                    result->remove("updated_at");
                    return QJsonDocument(*result).toJson();
                };
                QCOMPARE(answerFrom(full), answerFrom(bare));
                const Grant others{
                    "other",
                    {Scope::Status, Scope::Submit, Scope::Memory, Scope::Code, Scope::Runs},
                    {"t"}};
                QVERIFY_ERROR(full.store.as(others).call(operation, arguments, {}),
                              ErrorCode::Unsafe);
            }
        }
        QVERIFY_ERROR(full.store.as(grant).health(), ErrorCode::Unsafe);
        QVERIFY_ERROR(full.store.as(grant).revisions(), ErrorCode::Unsafe);
        QVERIFY(!grant.has(Scope::Memory) && !grant.has(Scope::Code) && !grant.has(Scope::Runs));
    }

    void noSubmissionReachesOutsideTheGrant()
    {
        const SampleLibrary sample;
        QVERIFY_OK(sample.submit({putOf("t/theirs", "kept")}));
        const LocalLibrary writer = sample.store.as({"writer", {Scope::Submit}, {"t/a"}});
        QVERIFY_OK(writer.submit(
            {.prefix = "t/a", .changes = {putOf("t/a/x", "X"), deleteOf("t/theirs")}}));
        const Change moveOut{.kind = Change::Kind::Move,
                             .sourceKey = "t/a/x",
                             .path = "t/out",
                             .expectedHash = ObjectId::of("X").ref()};
        for (const Submission &submission :
             QList<Submission>{{.prefix = "t", .changes = {deleteOf("t/theirs")}},
                               {.prefix = "t", .wantsInventory = true},
                               {.prefix = "t/ab", .changes = {putOf("t/ab/x", "")}},
                               {.prefix = "t/a", .changes = {putOf("t/ab/x", "")}},
                               {.prefix = "t/a", .changes = {moveOut}}})
            QVERIFY_ERROR(writer.submit(submission), ErrorCode::Unsafe);
        QVERIFY_ERROR(writer.submit({.prefix = "t/a/..", .changes = {putOf("t/a/../x", "")}}),
                      ErrorCode::Invalid);
        QVERIFY_ERROR(sample.store.as({"reader", {Scope::Read}, {"t"}}).submit({.prefix = "t"}),
                      ErrorCode::Unsafe);
        QVERIFY_ERROR(sample.store.as({"bare", {Scope::Submit}}).submit({.prefix = "t"}),
                      ErrorCode::Unsafe);
        QCOMPARE(pathsIn(sample.store.glob("**")), QStringList({"t/a/x", "t/theirs"}));
    }
};

CAIRN_TEST(TestLibraryKeys);
#include "tst_librarykeys.moc"
