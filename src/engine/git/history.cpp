#include "history.h"

#include "engine/base/limits.h"

#include <QDataStream>
#include <QSet>

#include <queue>

namespace cairn {

// Outside the unnamed namespace, where Qt's container operators can find them.
static QDataStream &operator<<(QDataStream &out, const GitId &id)
{
    out.writeRawData(reinterpret_cast<const char *>(id.bytes.data()), int(id.bytes.size()));
    return out;
}

static QDataStream &operator>>(QDataStream &in, GitId &id)
{
    in.readRawData(reinterpret_cast<char *>(id.bytes.data()), int(id.bytes.size()));
    return in;
}

namespace {

struct NewFile
{
    QString path;
    GitId blob; ///< Null if the file was removed.
    QList<GitId> earlier;
};

struct ComparedCommit
{
    qint64 time = 0;
    QList<GitId> parents;
    QList<NewFile> files;
    bool lacksParent = false; ///< A deeper clone would compare it otherwise.
};

using ComparedCommits = QHash<GitId, ComparedCommit>;
using NewestFirst = std::priority_queue<std::pair<qint64, GitId>>;

QDataStream &operator<<(QDataStream &out, const NewFile &file)
{
    return out << file.path << file.blob << file.earlier;
}

QDataStream &operator>>(QDataStream &in, NewFile &file)
{
    return in >> file.path >> file.blob >> file.earlier;
}

QDataStream &operator<<(QDataStream &out, const ComparedCommit &commit)
{
    return out << commit.time << commit.parents << commit.files << commit.lacksParent;
}

QDataStream &operator>>(QDataStream &in, ComparedCommit &commit)
{
    return in >> commit.time >> commit.parents >> commit.files >> commit.lacksParent;
}

Result<ComparedCommit> compareWithParents(const GitObjects &objects, const GitCommit &commit)
{
    ComparedCommit compared{commit.time};
    QList<GitId> trees;
    for (const GitId &id : commit.parents) {
        if (const std::optional<GitCommit> parent = objects.commit(id)) {
            compared.parents += id;
            trees += parent->tree;
        }
    }
    compared.lacksParent = trees.size() < commit.parents.size();
    CAIRN_ASSIGN(const QList<GitChange> changes, objects.changes(trees.value(0), commit.tree));
    for (const GitChange &change : changes) {
        QList<GitId> earlier = {change.before};
        for (qsizetype i = 1; i < trees.size(); ++i)
            earlier += objects.blobAt(trees[i], change.path);
        if (earlier.contains(change.after))
            continue;
        earlier.removeAll(GitId());
        compared.files += {change.path, change.after, earlier};
    }
    return compared;
}

/// Finds the newest commits behind some tips, comparing only those that are not known yet.
class HistoryWalk
{
public:
    HistoryWalk(const GitObjects &objects, ComparedCommits known)
        : m_objects(objects), m_known(std::move(known))
    {}

    Result<void> run(const QList<GitId> &tips, const Progress &progress)
    {
        for (const GitId &tip : tips)
            CAIRN_TRY(reach(tip));
        for (; !m_waiting.empty() && m_walked.size() < limits::historyCommits;) {
            CAIRN_TRY(progress.check());
            const GitId id = m_waiting.top().second;
            m_waiting.pop();
            const ComparedCommit commit = *m_walked.insert(id, m_known.value(id));
            for (const GitId &parent : commit.parents)
                CAIRN_TRY(reach(parent));
        }
        return m_waiting.empty() ? Result<void>() : cutAt(m_waiting.top().second);
    }

    const ComparedCommits &walked() const { return m_walked; }
    bool hasLearnt() const { return m_hasLearnt; }

    QByteArray memo()
    {
        m_known.removeIf(
            [this](ComparedCommits::iterator known) { return !m_reached.contains(known.key()); });
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        out << m_known;
        return bytes;
    }

private:
    Result<void> reach(const GitId &id)
    {
        if (m_reached.contains(id))
            return {};
        m_reached += id;
        auto known = m_known.find(id);
        if (known == m_known.end() || known->lacksParent) {
            const std::optional<GitCommit> commit = m_objects.commit(id);
            if (!commit)
                return {};
            CAIRN_ASSIGN(const ComparedCommit compared, compareWithParents(m_objects, *commit));
            m_hasLearnt = m_hasLearnt || !compared.lacksParent;
            known = m_known.insert(id, compared);
        }
        m_waiting.emplace(known->time, id);
        return {};
    }

    /// Lets one commit stand for everything older.
    Result<void> cutAt(const GitId &id)
    {
        GitCommit first = m_objects.commit(id).value_or(GitCommit());
        first.parents.clear();
        CAIRN_ASSIGN(m_walked[id], compareWithParents(m_objects, first));
        return {};
    }

    const GitObjects &m_objects;
    ComparedCommits m_known;
    ComparedCommits m_walked;
    QSet<GitId> m_reached;
    NewestFirst m_waiting;
    bool m_hasLearnt = false;
};

/// Times alone would not do: clocks are wrong, and a rebase makes many commits in one second.
QList<GitId> childrenFirst(const ComparedCommits &commits)
{
    QHash<GitId, int> children;
    for (const ComparedCommit &commit : commits) {
        for (const GitId &parent : commit.parents)
            ++children[parent];
    }
    NewestFirst ready;
    for (const auto &[id, commit] : commits.asKeyValueRange()) {
        if (!children.contains(id))
            ready.emplace(commit.time, id);
    }
    QList<GitId> order;
    while (!ready.empty()) {
        order += ready.top().second;
        ready.pop();
        for (const GitId &parent : commits.constFind(order.last())->parents) {
            if (const auto found = commits.constFind(parent);
                --children[parent] == 0 && found != commits.cend())
                ready.emplace(found->time, parent);
        }
    }
    return order;
}

} // namespace

Result<GitHistory> GitHistory::read(const GitObjects &objects, QByteArray *memo,
                                    const Progress &progress)
{
    ComparedCommits known;
    if (memo) {
        QDataStream in(*memo);
        in >> known;
    }
    const GitId head = objects.resolve("HEAD").valueOr({});
    HistoryWalk walk(objects, std::move(known));
    CAIRN_TRY(walk.run(objects.branchTips() << head, progress));
    if (memo && walk.hasLearnt())
        *memo = walk.memo();

    GitHistory history;
    QSet<GitId> behindHead = {head};
    for (int age = 0; const GitId &id : childrenFirst(walk.walked())) {
        const ComparedCommit &commit = *walk.walked().constFind(id);
        const bool isBehindHead = behindHead.contains(id);
        if (isBehindHead)
            behindHead += QSet<GitId>(commit.parents.begin(), commit.parents.end());
        for (const NewFile &file : commit.files) {
            if (file.blob.isNull())
                history.m_removed[id] += GitChange{file.path, file.earlier.value(0), {}};
            else
                history.m_versions[file.path] +=
                    {file.blob, id, commit.time, file.earlier, age, isBehindHead};
        }
        ++age;
    }
    return history;
}

} // namespace cairn
