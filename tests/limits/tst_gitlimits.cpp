#include "engine/git/gitprogram.h"
#include "engine/select/sampleproject.h"
#include "refusal.h"

#include "engine/base/limits.h"
#include "engine/care/sharing/pull.h"
#include "engine/git/commitrange.h"
#include "engine/git/history.h"
#include "engine/git/objectfolder.h"
#include "engine/library/tracker/gitsource.h"
#include "engine/select/commits.h"

using namespace cairn;
using namespace cairn::testing;

/// Huge repositories that are cheap to make: commits are imported, and trees repeat one subtree.
class TestGitLimits : public QObject
{
    Q_OBJECT

    std::optional<SampleProject> m_project;

    QByteArray piped(const QStringList &arguments, const QByteArray &input) const
    {
        QProcess git;
        git.setWorkingDirectory(m_project->root());
        git.start("git", arguments);
        git.write(input);
        git.closeWriteChannel();
        const Finished finished = Program::finish(git);
        if (finished.exitCode != 0)
            qFatal("git: %s", finished.err.constData());
        return finished.out.trimmed();
    }

    /// Commit N, from 1, writes its number to each of `pathsOf(N)`.
    void importCommits(int count, const std::function<QByteArrayList(int)> &pathsOf) const
    {
        QByteArray stream;
        for (int i = 1; i <= count; ++i) {
            const QByteArray data = "data <<.\n" + QByteArray::number(i) + "\n.\n";
            stream += "commit refs/heads/trunk\ncommitter T <t@example.org> "
                      + QByteArray::number(1'700'000'000 + i) + " +0000\n" + data;
            for (const QByteArray &path : pathsOf(i))
                stream += "M 644 inline " + path + '\n' + data;
        }
        piped({"fast-import", "--quiet"}, stream);
    }

    /// Commits `width` to the power of `levels` files.
    void commitRepeatedTree(int width, int levels, const QByteArray &stem) const
    {
        QByteArray id = piped({"hash-object", "-w", "--stdin"}, "x = 1\n");
        for (int level = 0; level < levels; ++level) {
            QByteArray entries;
            for (int i = 0; i < width; ++i) {
                entries += (level == 0 ? "100644 blob " : "040000 tree ") + id + '\t' + stem
                           + QByteArray::number(i) + (level == 0 ? ".py\n" : "\n");
            }
            id = piped({"mktree"}, entries);
        }
        m_project->git({"update-ref", "HEAD", m_project->git({"commit-tree", "-m", "Grow", id})});
    }

    std::unique_ptr<GitObjects> objects() const { return *GitObjects::open(m_project->root()); }

private slots:
    void init() { m_project.emplace(); }

    void commitsOfARangeAndOfHistory()
    {
        importCommits(20'003, [](int i) { return QByteArrayList(i <= 5 ? 1 : 0, "a"); });
        QVERIFY_PAST_LIMIT(readCommitRange(m_project->root(), "HEAD~20001..HEAD"), "20000");
        // The fifth and the fourth, and one for the first three.
        const Result<GitHistory> history = GitHistory::read(*objects());
        QVERIFY_OK(history);
        QCOMPARE(history->versionsOf("a").size(), 3);
    }

    void historyThatRanks()
    {
        importCommits(1005, [](int i) {
            QByteArrayList paths;
            while (paths.size() < (i == 1005 ? 31 : i == 1004 ? 30 : 1))
                paths += QByteArray::number(paths.size());
            return paths;
        });
        const auto commits =
            select::readPastCommits(m_project->root(), *objects()->resolve("HEAD"), {});
        QVERIFY_OK(commits);
        QCOMPARE(commits->value(0).subject, "1004");
        QCOMPARE(commits->last().subject, "6");
    }

    void pathsOfACommit()
    {
        commitRepeatedTree(100, 6, QByteArray(200, 'n'));
        QVERIFY_ERROR(GitHistory::read(*objects()), ErrorCode::TooLarge);
    }

    void silenceOfGit()
    {
        const GitCall call{.folder = m_project->root(),
                           .arguments = {"hang"},
                           .settings = {{"alias.hang", "!sleep 3600"}},
                           .patience = std::chrono::milliseconds(50)};
        const Result<QByteArray> output = runGit(call);
        QVERIFY_ERROR(output, ErrorCode::Io);
        QVERIFY2(output.error().message.contains("no progress"),
                 qPrintable(output.error().message));
    }

    void fileOfACommit()
    {
        const GitId id = gitIdFromHex(
            piped({"hash-object", "-w", "--stdin"}, QByteArray(64 * limits::MiB + 1, 'x')));
        QCOMPARE(objects()->blobSize(id).value_or(0), 64 * limits::MiB + 1);
        QVERIFY(!objects()->blob(id));
    }

    void packsOfARemote()
    {
        commitRepeatedTree(1001, 2, "p");
        const QByteArray shelf = m_project->git({"rev-parse", "HEAD^{tree}"}).toLatin1();
        const QString top = piped({"mktree"}, "040000 tree " + shelf + "\tpacks\n");
        m_project->git(
            {"update-ref", "refs/cairn/v1", m_project->git({"commit-tree", "-m", "Offer", top})});
        const SampleProject reader;
        QVERIFY_PAST_LIMIT(pullFrom(reader.root(), m_project->root()), "1000000");
    }

    void ignoreFileOfATrackedRepository()
    {
        m_project->write(".cairnignore", QByteArray(256 * limits::KiB + 1, '#'));
        m_project->write("private.md", "Not for all");
        m_project->commit("Ignore");
        const QTemporaryDir root;
        const auto folder = library::GitChoice{.address = m_project->root()}.toFolder("docs");
        QVERIFY_OK(folder);
        QVERIFY_PAST_LIMIT(library::GitSource(*folder, root.path()).scan({}), "256 KiB");
    }

    void filesOfAnIndex()
    {
        commitRepeatedTree(448, 2, "f");
        QVERIFY_PAST_LIMIT(select::Index::ofCommit(m_project->root(), "HEAD"), "200000");
    }

    void filesOfATrackedRepository()
    {
        commitRepeatedTree(501, 2, "f");
        const QTemporaryDir root;
        const auto folder = library::GitChoice{.address = m_project->root()}.toFolder("huge");
        QVERIFY_OK(folder);
        QVERIFY_PAST_LIMIT(library::GitSource(*folder, root.path()).scan({}), "250000");
    }
};

CAIRN_TEST(TestGitLimits);
#include "tst_gitlimits.moc"
