#include "index.h"

#include "commits.h"
#include "digestcache.h"
#include "selectlimits.h"
#include "sourcereader.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"
#include "engine/git/workingfiles.h"

#include <QDateTime>
#include <QtConcurrentMap>
#include <QtConcurrentRun>

namespace cairn::select {

/// What spares the next index its work.
struct IndexMemory
{
    QMap<QString, GitId> blobs;      ///< Of every file that its path does not rule out.
    QHash<QString, GitId> committed; ///< Every file of the commit.
    Stamps stamps;
    Digests digests;
    QList<PastCommit> commits;
};

class IndexBuilder
{
public:
    IndexBuilder(const QString &root, const Index::Shared &earlier, const Progress &progress)
        : m_earlier(earlier && earlier->m_root == root ? earlier : nullptr),
          m_progress(progress),
          m_cache(root)
    {
        m_index.m_root = root;
    }

    Result<void> listCommit(const GitObjects &git, const GitId &id)
    {
        m_index.m_commit = id;
        if (hasSameCommit()) {
            m_memory.committed = m_earlier->m_memory->committed;
            return {};
        }
        CAIRN_ASSIGN(const QList<GitChange> files,
                     git.changes({}, git.commit(id).value_or(GitCommit()).tree));
        for (const GitChange &file : files)
            m_memory.committed.insert(file.path, file.after);
        return {};
    }

    Result<Index::Shared> buildFromCommit()
    {
        for (const auto &[path, blob] : std::as_const(m_memory.committed).asKeyValueRange()) {
            if (admits(path))
                m_memory.blobs.insert(path, blob);
        }
        CAIRN_TRY(refuseTooMany(m_memory.blobs.size()));
        return build();
    }

    Result<Index::Shared> buildFromDisk()
    {
        m_index.m_isWorkingTree = true;
        CAIRN_ASSIGN(QStringList paths, listWorkingFiles(m_index.m_root, m_progress));
        paths.removeIf([this](const QString &path) { return !admits(path); });
        CAIRN_TRY(refuseTooMany(paths.size()));
        const Stamps known = m_earlier && m_earlier->m_isWorkingTree ? m_earlier->m_memory->stamps
                                                                     : m_cache.stamps();
        for (const QString &path : std::as_const(paths)) {
            CAIRN_TRY(m_progress.check());
            identify(path, known.value(path));
        }
        m_cache.replaceStamps(known, m_memory.stamps);
        m_hasNewStamps = known != m_memory.stamps;
        return build();
    }

private:
    bool hasSameCommit() const { return m_earlier && m_earlier->m_commit == m_index.m_commit; }

    bool admits(const QString &path)
    {
        const bool wasAdmitted = m_earlier && m_earlier->m_memory->blobs.contains(path);
        const Omission omission = wasAdmitted ? Omission::None : omissionByPath(path);
        if (omission != Omission::None)
            m_index.m_omitted.insert(path, omission);
        return omission == Omission::None;
    }

    static Result<void> refuseTooMany(qsizetype files)
    {
        if (files <= limits::indexedFiles)
            return {};
        return Error{
            ErrorCode::TooLarge,
            Tr::tr(
                "the project has more than %L1 files to index; name those that do not matter in .gitignore")
                .arg(limits::indexedFiles)};
    }

    void identify(const QString &path, Stamp stamp)
    {
        const QString whole = m_index.m_root + '/' + path;
        const platform::FileStatus status = platform::statusOf(whole);
        // A name that is not UTF-8 is listed with U+FFFD, under which there is no file.
        if (status.kind == platform::FileKind::Missing
            && path.contains(QChar::ReplacementCharacter))
            m_index.m_omitted.insert(path, Omission::Unreadable);
        if (status.kind != platform::FileKind::Regular)
            return;
        if (stamp.blob.isNull() || stamp.size != status.size
            || stamp.modifiedNs != status.modifiedNs) {
            const Result<QByteArray> bytes = readFile(whole, limits::indexedCodeBytes);
            if (!bytes) {
                const bool isLarge = bytes.error().code == ErrorCode::TooLarge;
                m_index.m_omitted.insert(path, isLarge ? Omission::TooLarge : Omission::Unreadable);
                return;
            }
            stamp = {status.size, status.modifiedNs, GitId::ofBlob(*bytes)};
        }
        m_memory.blobs.insert(path, stamp.blob);
        // A file written just now could be written again within the same tick of the disk's clock.
        constexpr qint64 coarsestTickMs = 2000;
        if (qAbs(m_startedMs - stamp.modifiedNs / 1'000'000) > coarsestTickMs)
            m_memory.stamps.insert(path, stamp);
    }

    Result<Index::Shared> build()
    {
        QFuture<Result<QList<PastCommit>>> history;
        if (!hasSameCommit())
            history =
                QtConcurrent::run(readPastCommits, m_index.m_root, m_index.m_commit, m_progress);
        const Result<void> digested = gatherFiles();
        CAIRN_ASSIGN(m_memory.commits,
                     hasSameCommit() ? m_earlier->m_memory->commits : history.result());
        CAIRN_TRY(digested);
        if (hasSameCommit() && m_earlier->m_isWorkingTree == m_index.m_isWorkingTree
            && !m_hasNewStamps && m_earlier->m_memory->blobs == m_memory.blobs
            && m_earlier->m_omitted == m_index.m_omitted)
            return m_earlier;
        m_index.m_memory = std::make_shared<const IndexMemory>(std::move(m_memory));
        return std::make_shared<const Index>(std::move(m_index));
    }

    Result<void> gatherFiles()
    {
        QList<QByteArray> keys;
        QList<QByteArray> wanted;
        for (const auto &[path, blob] : std::as_const(m_memory.blobs).asKeyValueRange()) {
            keys += digestKey(blob, path);
            if (const auto known =
                    m_earlier ? m_earlier->m_memory->digests.value(keys.last()) : nullptr)
                m_memory.digests.insert(keys.last(), known);
            else
                wanted += keys.last();
        }
        m_memory.digests.insert(m_cache.find(wanted));
        CAIRN_TRY(digestTheRest(keys));

        auto key = keys.cbegin();
        for (const auto &[path, blob] : std::as_const(m_memory.blobs).asKeyValueRange()) {
            const std::shared_ptr<const Digest> digest = m_memory.digests.value(*key++);
            if (!digest || digest->omission != Omission::None) {
                m_index.m_omitted.insert(path, digest ? digest->omission : Omission::Unreadable);
                continue;
            }
            const GitId committed = m_memory.committed.value(path);
            const bool isUncommitted = !m_index.m_commit.isNull() && committed != blob
                                       && (committed.isNull() || committed != digest->blobWithLf);
            m_index.m_files.append(
                {path, blob, languageOf(path), isTestPath(path), isUncommitted, digest->tokens,
                 digest->blocks.isEmpty() ? 0 : digest->blocks.last().end, digest});
        }
        return {};
    }

    struct Unparsed
    {
        QByteArray key;
        QString path;
        GitId blob;
        std::optional<QByteArray> bytes;
        std::shared_ptr<const Digest> digest;
    };

    /// In batches, so that few texts are held at once and a cancelled run keeps what it has done.
    Result<void> digestTheRest(const QList<QByteArray> &keys)
    {
        constexpr qint64 batchBytes = 4 * limits::MiB;
        QList<Unparsed> files;
        QSet<QByteArray> listed;
        auto key = keys.cbegin();
        for (auto file = m_memory.blobs.cbegin(); key != keys.cend(); ++key, ++file) {
            if (!m_memory.digests.contains(*key) && !listed.contains(*key))
                files.append({*listed.insert(*key), file.key(), file.value()});
        }
        SourceReader reader(m_index.m_root, m_index.m_isWorkingTree);
        for (auto first = files.begin(), last = first; first != files.end(); first = last) {
            for (qint64 held = 0; last != files.end() && held < batchBytes; ++last) {
                last->bytes = reader.read(last->path, last->blob);
                held += last->bytes ? last->bytes->size() : 0;
            }
            QtConcurrent::blockingMap(first, last, [this](Unparsed &file) {
                if (file.bytes && m_progress.check())
                    file.digest =
                        std::make_shared<const Digest>(Digest::of(*file.bytes, file.path));
                file.bytes.reset();
            });
            Digests made;
            for (auto file = first; file != last; ++file) {
                if (file->digest)
                    made.insert(file->key, file->digest);
            }
            m_cache.add(made);
            m_memory.digests.insert(made);
            m_index.m_parsedFiles += int(made.size());
            m_progress.advance(last - files.begin(), files.size());
            CAIRN_TRY(m_progress.check());
        }
        if (m_index.m_parsedFiles > 0 && m_index.m_isWorkingTree)
            m_cache.trimTo(m_memory.digests);
        return {};
    }

    const Index::Shared m_earlier;
    const Progress &m_progress;
    const qint64 m_startedMs = QDateTime::currentMSecsSinceEpoch();
    DigestCache m_cache;
    Index m_index;
    IndexMemory m_memory;
    bool m_hasNewStamps = false;
};

Result<Index::Shared> Index::ofWorkingTree(const QString &projectRoot, const Shared &earlier,
                                           const Progress &progress)
{
    IndexBuilder builder(projectRoot, earlier, progress);
    if (const Result<std::unique_ptr<GitObjects>> git = GitObjects::open(projectRoot)) {
        if (const Result<GitId> head = (*git)->resolve("HEAD"))
            CAIRN_TRY(builder.listCommit(**git, *head));
    }
    return builder.buildFromDisk();
}

Result<Index::Shared> Index::ofCommit(const QString &projectRoot, const QString &revision,
                                      const Shared &earlier, const Progress &progress)
{
    CAIRN_ASSIGN(const std::unique_ptr<GitObjects> git, GitObjects::open(projectRoot));
    CAIRN_ASSIGN(const GitId id, git->resolve(revision));
    IndexBuilder builder(projectRoot, earlier, progress);
    CAIRN_TRY(builder.listCommit(*git, id));
    return builder.buildFromCommit();
}

int Index::find(const QString &path) const
{
    const auto found = std::ranges::lower_bound(m_files, path, {}, &IndexedFile::path);
    return found != m_files.end() && found->path == path ? int(found - m_files.begin()) : -1;
}

qint64 Index::baselineTokens() const
{
    qint64 total = 0;
    for (const IndexedFile &file : m_files)
        total += file.tokens;
    return total;
}

const QList<PastCommit> &Index::pastCommits() const
{
    return m_memory->commits;
}

} // namespace cairn::select
