#include "scriptedrun.h"

#include "engine/replay/textchain.h"
#include "engine/replay/textedit.h"

#include <QRandomGenerator>

using namespace cairn;
using namespace cairn::testing;

class TestFileStates : public QObject
{
    Q_OBJECT

private slots:
    void givesTheFilesAtEachStep()
    {
        const ScratchProject project;
        ScriptedRun run("a", 1, project.root());
        run.read("old.c", "one\ntwo\n");
        run.create("new.c", "three\n");
        run.patch("old.c", {" one", "-two", "+2"}).movedTo = project.root() + "/moved.c";
        run.remove("new.c");
        const auto states = project.replay(run.inMemory()).states;

        const auto tree = [&states](int step) {
            QStringList entries;
            for (const FileMoment &file : states->filesAt(step))
                entries += states->files()[file.file].name + ':' + "-rcmd"[int(file.change)] + ':'
                           + states->text(file.text).valueOr("?");
            return entries.join(' ');
        };
        QCOMPARE(tree(-1), "");
        QCOMPARE(tree(1), "old.c:r:one\ntwo\n new.c:c:three\n");
        QCOMPARE(tree(2), "old.c:d:? new.c:c:three\n moved.c:c:one\n2\n");
        QCOMPARE(tree(3), "old.c:d:? new.c:d:? moved.c:c:one\n2\n");
        QCOMPARE(states->fileAt(states->find("new.c"), 0).text, FileTouch::absent);
        QCOMPARE(unifiedDiff(*states->diffOf(states->touchesOf(2).back())),
                 "@@ -1,2 +1,2 @@\n one\n-two\n+2\n");
    }

    void givesBackEveryVersionFromLittleMemory()
    {
        QRandomGenerator random(4);
        QByteArray text = linesAbout("pear", 1000);
        TextChain chain;
        QList<size_t> hashes = {qHash(text)};
        for (int latest = chain.addWhole(text); hashes.size() < 1000;) {
            QByteArray changed = text;
            for (int edits = random.bounded(1, 4); edits > 0; --edits)
                changed.replace(random.bounded(changed.size() + 1), random.bounded(40),
                                QByteArray(random.bounded(40), "x\n\r"[random.bounded(3)]));
            latest = chain.addChanged(latest, text, changed);
            text = changed;
            hashes += qHash(text);
        }
        const MemoryContent nothing;
        for (int version = 0; version < hashes.size(); ++version)
            QCOMPARE(qHash(*chain.text(version, nothing)), hashes[version]);
        QVERIFY2(chain.bytesHeld() < hashes.size() * 2000, QByteArray::number(chain.bytesHeld()));
    }

    void appliesPatches_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("anchor");
        QTest::addColumn<QStringList>("lines");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &before, const QString &anchor,
                            const QStringList &lines, const QByteArray &after) {
            QTest::newRow(name) << before << anchor << lines << after;
        };
        row("after its anchor", "a\nx\nb\nx\n", "b", {"-x", "+y"}, "a\nx\nb\ny\n");
        row("exact before loose", " x\nx\n", "", {"-x", "+y"}, " x\ny\n");
        row("trailing space before indent", " x\nx \n", "", {"-x", "+y"}, " x\ny\n");
        row("indent ignored", "\tx\n", "", {"-x", "+y"}, "y\n");
        row("only adds", "a", "", {"+b"}, "a\nb\n");
        row("empty last context", "a\n", "", {"-a", "+b", " "}, "b\n");
        row("CRLF", "a\r\nx\r\n", "", {" a", "-x", "+y"}, "a\r\ny\r\n");
        row("byte order mark", "\xEF\xBB\xBFx\n", "", {"-x", "+y"}, "\xEF\xBB\xBFy\n");
        row("no such line", "a\n", "", {"-x", "+y"}, "refused");
        row("no such anchor", "x\n", "b", {"-x", "+y"}, "refused");
    }

    void appliesPatches()
    {
        QFETCH(QByteArray, before);
        QFETCH(QString, anchor);
        QFETCH(QStringList, lines);
        QTEST(applyChange({.patch = {{.anchor = anchor, .lines = lines}}}, before)
                  .value_or("refused"),
              "after");
    }

    void replacesOnlyWhatIsUnambiguous()
    {
        QVERIFY(!applyChange({{{"x", "y"}}}, "x x"));
        QCOMPARE(applyChange({{{"x", "y", true}}}, "x x").value_or(""), "y y");
        QCOMPARE(applyChange({{{"a\nb", "c\nd"}}}, "a\r\nb\r\n").value_or(""), "c\r\nd\r\n");
    }
};

CAIRN_TEST(TestFileStates);
#include "tst_filestates.moc"
