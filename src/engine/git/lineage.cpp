#include "lineage.h"

#include "changedlines.h"

#include <map>

namespace cairn {
namespace {

qsizetype countOfLines(const QByteArray &text)
{
    return text.count('\n') + (!text.isEmpty() && !text.endsWith('\n'));
}

qsizetype linesInCommon(const QByteArray &before, const QByteArray &after)
{
    const Result<QList<ChangedLines>> ranges = changedLines(before, after, WhiteSpace::Ignored);
    if (!ranges)
        return 0;
    qsizetype kept = countOfLines(after);
    for (const ChangedLines &range : *ranges)
        kept -= range.newCount;
    return kept;
}

/// Of the files that the commit of a new file removed, the one that shares most, and at least half,
/// of its lines.
std::optional<GitChange> renameSource(const GitObjects &objects, const GitHistory &history,
                                      const QString &path, const GitVersion &version)
{
    constexpr qsizetype mostCompared = 32;
    QList<GitChange> removed =
        version.earlier.isEmpty() ? history.removedBy(version.commit) : QList<GitChange>();
    const QString name = path.section('/', -1);
    std::ranges::stable_sort(removed, std::greater(), [&](const GitChange &file) {
        return std::pair(file.before == version.blob, file.path.section('/', -1) == name);
    });
    if (removed.isEmpty())
        return std::nullopt;
    if (removed.first().before == version.blob)
        return removed.first();

    const QByteArray text = objects.blob(version.blob).value_or(QByteArray());
    std::optional<GitChange> best;
    qsizetype mostKept = 0;
    for (const GitChange &file : removed.mid(0, mostCompared)) {
        const QByteArray old = objects.blob(file.before).value_or(QByteArray());
        const qsizetype kept = linesInCommon(old, text);
        if (kept > mostKept && 2 * kept >= qMax(countOfLines(old), countOfLines(text))) {
            mostKept = kept;
            best = file;
        }
    }
    return best;
}

/// Hands each line from a version to the earlier one that has it, until none does.
class LineTracer
{
public:
    LineTracer(const GitObjects &objects, const GitHistory &history)
        : m_objects(objects), m_history(history)
    {}

    Result<QList<LineTimes>> trace(const QString &path, const QByteArray &text, qint64 notBefore)
    {
        m_times.fill({}, countOfLines(text));
        Suspect onDisk{path, {.age = -1}, text};
        for (int i = 0; i < m_times.size(); ++i)
            onDisk.lines += {i, i};
        const std::optional<GitCommit> head =
            m_objects.commit(m_objects.resolve("HEAD").valueOr({}));
        if (!head)
            return m_times;
        onDisk.version.time = head->time;
        CAIRN_TRY(handOver(onDisk, path, m_objects.blobAt(head->tree, path)));

        while (!m_suspects.empty()) {
            Suspect suspect = std::move(m_suspects.extract(m_suspects.begin()).mapped());
            if (suspect.version.time < notBefore)
                continue;
            if (!std::ranges::is_sorted(suspect.lines))
                std::ranges::sort(suspect.lines);
            for (const GitId &blob : std::as_const(suspect.version.earlier))
                CAIRN_TRY(handOver(suspect, suspect.path, blob));
            if (const auto source =
                    renameSource(m_objects, m_history, suspect.path, suspect.version))
                CAIRN_TRY(handOver(suspect, source->path, source->before));
        }
        return m_times;
    }

private:
    struct Suspect
    {
        QString path;
        GitVersion version;
        QByteArray text;
        QList<std::pair<int, int>> lines; ///< Each line's place here, and in the working tree.
    };

    std::optional<GitVersion> originOf(const QString &path, const GitId &blob, int olderThan) const
    {
        for (const GitVersion &version : m_history.versionsOf(path)) {
            if (version.blob == blob && version.behindHead && version.age > olderThan)
                return version;
        }
        return std::nullopt;
    }

    Result<void> handOver(Suspect &from, const QString &path, const GitId &blob)
    {
        const std::optional<QByteArray> text =
            from.lines.isEmpty() ? std::nullopt : m_objects.blob(blob);
        if (!text)
            return {};
        CAIRN_ASSIGN(const QList<ChangedLines> ranges,
                     changedLines(*text, from.text, WhiteSpace::Ignored));
        const std::optional<GitVersion> origin = originOf(path, blob, from.version.age);
        // With no origin, a line is older than the history that was read.
        const LineTimes times =
            origin ? LineTimes{origin->time,
                               m_objects.commit(origin->commit).value_or(GitCommit()).authorTime}
                   : LineTimes{0, 0};

        QList<std::pair<int, int>> handed;
        auto range = ranges.begin();
        int shift = 0;
        for (const auto &[here, onDisk] : std::exchange(from.lines, {})) {
            for (; range != ranges.end() && range->newStart + range->newCount <= here; ++range)
                shift += range->oldCount - range->newCount;
            if (range != ranges.end() && range->newStart <= here) {
                from.lines += {here, onDisk};
            } else {
                handed += {here + shift, onDisk};
                m_times[onDisk] = times;
            }
        }
        if (origin && !handed.isEmpty())
            m_suspects.try_emplace({origin->age, path}, Suspect{path, *origin, *text})
                .first->second.lines += handed;
        return {};
    }

    const GitObjects &m_objects;
    const GitHistory &m_history;
    QList<LineTimes> m_times;
    std::map<std::pair<int, QString>, Suspect> m_suspects; ///< Youngest first.
};

} // namespace

QStringList formerPaths(const GitObjects &objects, const GitHistory &history, const QString &path)
{
    QStringList paths = {path};
    for (qsizetype i = 0; i < paths.size(); ++i) {
        for (const GitVersion &version : history.versionsOf(paths[i])) {
            const std::optional<GitChange> source =
                renameSource(objects, history, paths[i], version);
            if (source && !paths.contains(source->path))
                paths += source->path;
        }
    }
    return paths.sliced(1);
}

Result<QList<LineTimes>> lineCommitTimes(const GitObjects &objects, const GitHistory &history,
                                         const QString &path, const QByteArray &text,
                                         qint64 notBefore)
{
    return LineTracer(objects, history).trace(path, text, notBefore);
}

} // namespace cairn
