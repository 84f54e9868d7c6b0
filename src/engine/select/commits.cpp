#include "commits.h"

#include "selectlimits.h"

#include "engine/base/cachedatabase.h"
#include "engine/base/userfolders.h"

#include <QDataStream>
#include <QHash>
#include <QIODevice>
#include <QSet>

#include <queue>

namespace cairn::select {
namespace {

constexpr auto commitSchema = "CREATE TABLE commits(id BLOB PRIMARY KEY, facts BLOB) WITHOUT ROWID";
/// A commit that changes more files says little about any of them.
constexpr qsizetype sweepingChange = 30;
constexpr qsizetype longestSubject = 300;

struct CommitFacts
{
    qint64 time = 0;
    QList<QByteArray> parents;
    QString subject;
    QStringList paths;
    QList<std::pair<QString, QString>> moves; ///< From, to.
    bool isComplete = true;                   ///< False at the edge of a shallow clone.
};

QByteArray rawId(const GitId &id)
{
    return QByteArrayView(id.bytes).toByteArray();
}

QString fileNameIn(const QString &path)
{
    return path.mid(path.lastIndexOf('/') + 1);
}

/// A removed file counts as moved to an added one with the same bytes, else with the same name.
QList<std::pair<QString, QString>> movesAmong(const QList<GitChange> &changes)
{
    QHash<GitId, QString> byBlob;
    QHash<QString, QString> byName;
    for (const GitChange &change : changes) {
        if (change.before.isNull()) {
            byBlob.insert(change.after, change.path);
            byName.insert(fileNameIn(change.path), change.path);
        }
    }
    QList<std::pair<QString, QString>> moves;
    for (const GitChange &change : changes) {
        if (!change.after.isNull())
            continue;
        const QString to = byBlob.value(change.before, byName.value(fileNameIn(change.path)));
        if (!to.isEmpty())
            moves.emplaceBack(change.path, to);
    }
    return moves;
}

std::optional<CommitFacts> learnCommit(const GitObjects &git, const QByteArray &raw)
{
    GitId id;
    std::copy_n(raw.begin(), qMin(size_t(raw.size()), id.bytes.size()), id.bytes.begin());
    const std::optional<GitCommit> commit = git.commit(id);
    if (!commit)
        return std::nullopt;
    CommitFacts facts{.time = commit->time, .subject = git.subjectOf(id).left(longestSubject)};
    std::ranges::transform(commit->parents, std::back_inserter(facts.parents), rawId);
    if (commit->parents.size() != 1)
        return facts;
    const std::optional<GitCommit> parent = git.commit(commit->parents.first());
    facts.isComplete = parent.has_value();
    const QList<GitChange> changes =
        parent ? git.changes(parent->tree, commit->tree).valueOr({}) : QList<GitChange>();
    facts.moves = movesAmong(changes);
    if (changes.size() <= sweepingChange)
        std::ranges::transform(changes, std::back_inserter(facts.paths), &GitChange::path);
    return facts;
}

class CommitWalk
{
public:
    CommitWalk(const GitObjects &git, Database &database) : m_git(git), m_database(database) {}

    Result<QList<PastCommit>> run(const GitId &tip, const Progress &progress)
    {
        QList<PastCommit> commits;
        CAIRN_TRY(m_database.snapshot([&]() -> Result<void> {
            CAIRN_TRY(reach(rawId(tip)));
            for (int walked = 0; !m_waiting.empty() && walked < limits::rankedCommits;) {
                CAIRN_TRY(progress.check());
                const CommitFacts facts = m_reached.value(m_waiting.top().second);
                m_waiting.pop();
                walked += facts.parents.size() < 2;
                if (!facts.paths.isEmpty())
                    commits += pastCommit(facts);
                for (const auto &[from, to] : facts.moves)
                    m_movedTo.insert(from, m_movedTo.value(to, to));
                for (const QByteArray &parent : facts.parents)
                    CAIRN_TRY(reach(parent));
            }
            return {};
        }));
        if (!m_learnt.isEmpty())
            CAIRN_TRY(m_database.transaction([this] { return save(); }));
        return commits;
    }

private:
    Result<void> reach(const QByteArray &id)
    {
        if (m_reached.contains(id))
            return {};
        std::optional<CommitFacts> facts;
        const auto recall = [&facts](const SqlRow &row) {
            QDataStream in(row.bytes(0).toByteArray());
            CommitFacts &read = facts.emplace();
            in >> read.time >> read.parents >> read.subject >> read.paths >> read.moves;
        };
        CAIRN_TRY(m_database.query("SELECT facts FROM commits WHERE id = ?", recall, id));
        if (!facts) {
            facts = learnCommit(m_git, id);
            if (facts && facts->isComplete)
                m_learnt += id;
        }
        m_reached.insert(id, facts.value_or(CommitFacts()));
        if (facts)
            m_waiting.emplace(facts->time, id);
        return {};
    }

    PastCommit pastCommit(const CommitFacts &facts) const
    {
        PastCommit commit{facts.subject, distinctTermsOf(facts.subject.toUtf8())};
        for (const QString &path : facts.paths)
            commit.paths += m_movedTo.value(path, path);
        return commit;
    }

    Result<void> save()
    {
        for (const QByteArray &id : std::as_const(m_learnt)) {
            const CommitFacts &facts = m_reached[id];
            QByteArray bytes;
            QDataStream out(&bytes, QIODevice::WriteOnly);
            out << facts.time << facts.parents << facts.subject << facts.paths << facts.moves;
            CAIRN_TRY(m_database.run("REPLACE INTO commits VALUES(?, ?)", id, bytes));
        }
        return {};
    }

    const GitObjects &m_git;
    Database &m_database;
    QHash<QByteArray, CommitFacts> m_reached;
    QList<QByteArray> m_learnt;
    QHash<QString, QString> m_movedTo;
    std::priority_queue<std::pair<qint64, QByteArray>> m_waiting;
};

} // namespace

Result<QList<PastCommit>> readPastCommits(const QString &projectRoot, const GitId &tip,
                                          const Progress &progress)
{
    QList<PastCommit> commits;
    const Result<std::unique_ptr<GitObjects>> git = GitObjects::open(projectRoot);
    if (!git || tip.isNull())
        return commits;
    CacheDatabase cache(userfolders::projectCache(projectRoot) + "/commits-1.db", commitSchema);
    std::ignore = cache.use([&](Database &database) -> Result<void> {
        CAIRN_ASSIGN(commits, CommitWalk(**git, database).run(tip, progress));
        return {};
    });
    CAIRN_TRY(progress.check());
    return commits;
}

} // namespace cairn::select
