#include "blame.h"

#include "additioncache.h"
#include "projectpath.h"
#include "reformatted.h"

#include "engine/git/lineage.h"

#include <QDir>

namespace cairn {
namespace {

/// Keeps one of each call that several runs hold: its original, or else its earliest copy.
void dropRepeatedCalls(QList<Addition> &additions)
{
    std::ranges::stable_sort(additions, {}, [](const Addition &addition) {
        return std::pair(addition.isCopy, addition.credit.time);
    });
    QSet<quint64> calls;
    QList<Addition> kept;
    for (const Addition &addition : std::as_const(additions)) {
        if (addition.call == 0 || !calls.contains(addition.call))
            kept += addition;
        calls += addition.call;
    }
    additions = kept;
}

bool isBinary(const QByteArray &bytes)
{
    constexpr qsizetype looked = 8000; // As git does.
    return QByteArrayView(bytes).first(qMin(bytes.size(), looked)).contains('\0');
}

} // namespace

class Blamer::Session
{
public:
    explicit Session(const Store &store) : m_project(store) {}

    Result<ProjectFiles *> files(const Progress &progress)
    {
        return m_project.projectFiles(progress);
    }

    Result<FileBlame> blame(const QString &path, const Progress &progress)
    {
        FileBlame blamed{path};
        CAIRN_ASSIGN(m_files, files(progress));
        CAIRN_ASSIGN(blamed.text, m_files->readOnDisk(path));
        if (isBinary(blamed.text))
            return Error{ErrorCode::Unsupported, Tr::tr("%1 is not a text file").arg(path)};
        CAIRN_TRY(catchUp(progress));
        blamed.unreadablePacks = m_index->unreadablePacks();
        blamed.gitProblem = m_files->gitProblem();

        const QList<LineKey> keys = lineKeys(blamed.text);
        QList<Addition> additions;
        for (const QString &name : namesOf(path, keys)) {
            CAIRN_ASSIGN(const QList<Addition> some, m_additions->additionsTo(name, progress));
            additions += some;
        }
        dropRepeatedCalls(additions);
        CAIRN_ASSIGN(const QList<LineTimes> times, commitTimes(blamed, keys.size(), additions));

        QHash<std::pair<ObjectId, int>, int> positions;
        QList<LineMatch> matches = matchLines(keys, times, additions);
        matchReformatted(matches, blamed.text, times, additions);
        for (const LineMatch &match : std::as_const(matches)) {
            if (match.isReformatted)
                blamed.reformatted += int(blamed.lines.size());
            if (match.addition == FileBlame::unknown) {
                blamed.lines += FileBlame::unknown;
                continue;
            }
            const Credit &credit = additions[match.addition].credit;
            if (!positions.contains({credit.pack, credit.step})) {
                positions.insert({credit.pack, credit.step}, int(blamed.credits.size()));
                blamed.credits += credit;
            }
            blamed.lines += positions.value({credit.pack, credit.step});
        }
        return blamed;
    }

    Result<void> catchUp(const Progress &progress)
    {
        if (m_additions)
            return {};
        CAIRN_ASSIGN(m_files, files(progress));
        CAIRN_ASSIGN(m_index, m_project.runIndex(progress));
        auto additions = std::make_unique<AdditionCache>(m_project, *m_index, *m_files);
        CAIRN_TRY(additions->catchUp(progress));
        CAIRN_TRY(indexVanishedFiles(*additions, progress));
        m_additions = std::move(additions);
        return {};
    }

private:
    /// A file that was renamed before git saw it, or without git, can only be known by its lines.
    Result<void> indexVanishedFiles(AdditionCache &cache, const Progress &progress)
    {
        m_vanished.clear();
        m_vanishedByLine.clear();
        for (const QString &path : m_index->writers().keys()) {
            if (m_files->isOnDisk(path))
                continue;
            CAIRN_ASSIGN(const QList<Addition> additions, cache.additionsTo(path, progress));
            QSet<quint64> lines;
            for (const Addition &addition : additions) {
                for (const PlacedLine &line : addition.lines)
                    lines += line.text;
            }
            for (const quint64 line : std::as_const(lines))
                m_vanishedByLine.insert(line, int(m_vanished.size()));
            m_vanished += {path, lines.size()};
        }
        return {};
    }

    /// The vanished files that share at least half of their distinct lines, and of this one's.
    QStringList vanishedInto(const QList<LineKey> &keys) const
    {
        struct Overlap
        {
            int lines = 0;
            qint64 bytes = 0;
        };
        QMap<int, Overlap> overlaps;
        QSet<quint64> distinct;
        for (const LineKey &key : keys) {
            if (distinct.contains(key.hash))
                continue;
            distinct += key.hash;
            for (const int file : m_vanishedByLine.values(key.hash)) {
                ++overlaps[file].lines;
                overlaps[file].bytes += key.length;
            }
        }
        // A few short lines are shared by files that have nothing to do with each other.
        constexpr int fewestBytes = 80;
        QStringList paths;
        for (const auto &[file, overlap] : overlaps.asKeyValueRange()) {
            const auto &[path, lines] = m_vanished[file];
            const bool isSameFile = overlap.lines == lines && lines == distinct.size();
            if (isSameFile
                || (overlap.bytes >= fewestBytes
                    && 2 * overlap.lines >= qMax(lines, distinct.size())))
                paths += path;
        }
        paths.sort();
        return paths;
    }

    QStringList namesOf(const QString &path, const QList<LineKey> &keys) const
    {
        QStringList names = QStringList(path) + vanishedInto(keys);
        if (m_files->git())
            names += formerPaths(*m_files->git(), m_files->history(), path);
        for (qsizetype i = 0; i < names.size(); ++i) {
            names += m_additions->movedFrom(names[i]);
            names.removeDuplicates();
        }
        return names;
    }

    Result<QList<LineTimes>> commitTimes(const FileBlame &file, qsizetype lines,
                                         const QList<Addition> &additions) const
    {
        if (!m_files->git() || additions.isEmpty())
            return QList<LineTimes>(lines);
        constexpr qint64 margin = 3600;
        const auto timeOf = [](const Addition &addition) {
            return addition.credit.time.unixSeconds();
        };
        const qint64 earliest = timeOf(*std::ranges::min_element(additions, {}, timeOf));
        return lineCommitTimes(*m_files->git(), m_files->history(), file.path, file.text,
                               earliest - margin);
    }

    Reconstructor m_project;
    ProjectFiles *m_files = nullptr;
    const RunIndex *m_index = nullptr;
    std::unique_ptr<AdditionCache> m_additions;
    /// Paths that runs wrote and that are gone, each with its number of distinct added lines.
    QList<std::pair<QString, qsizetype>> m_vanished;
    QMultiHash<quint64, int> m_vanishedByLine;
};

Blamer::Blamer(const Store &store) : m_store(store), m_session(std::make_unique<Session>(store)) {}

Blamer::~Blamer() = default;

Result<FileBlame> Blamer::blame(const QString &path, const Progress &progress)
{
    const QString &root = m_store.projectRoot();
    const std::optional<QString> inside = pathInProject(root, QDir(root).absoluteFilePath(path));
    if (!inside)
        return Error{ErrorCode::Unsafe, Tr::tr("%1 is outside the project").arg(path)};
    return m_session->blame(*inside, progress);
}

Result<QList<FileShare>> Blamer::shares(const Progress &progress)
{
    CAIRN_TRY(m_session->catchUp(progress));
    CAIRN_ASSIGN(ProjectFiles * files, m_session->files(progress));
    CAIRN_ASSIGN(const QStringList paths, files->listOnDisk(progress));
    QList<FileShare> all;
    for (const QString &path : paths) {
        CAIRN_TRY(progress.check());
        progress.advance(all.size(), paths.size());
        const FileBlame blamed = m_session->blame(path, {{}, progress.isCancelled}).valueOr({});
        all += {path, int(blamed.lines.size()), blamed.creditedLines()};
    }
    CAIRN_TRY(progress.check());
    return all;
}

} // namespace cairn
