#pragma once

#include "filekinds.h"

#include "engine/base/progress.h"
#include "engine/git/gitobjects.h"

#include <QMap>

/// The right code for a task, within a token budget (docs/selection.md). Paths are relative to the
/// project and use "/". Paths and texts are untrusted.
namespace cairn::select {

struct Digest;
struct IndexMemory;
struct PastCommit;

struct IndexedFile
{
    QString path;
    GitId blob;
    QString language;
    bool isTest = false;
    bool isUncommitted = false; ///< It is new, or differs from the checked-out commit.
    qint64 tokens = 0;          ///< Of its whole text, with LF endings.
    int lines = 0;
    std::shared_ptr<const Digest> digest;
};

/// What is known of a project's text at one moment. It never changes, so threads can share one.
///
/// Making one waits on the disk. It reads only the files that the cache does not know. Given an
/// `earlier` index it needs no cache either, and returns that very one if nothing has changed.
class Index
{
public:
    using Shared = std::shared_ptr<const Index>;

    /// The files on disk, committed or not. Works without git. Fails with TooLarge or Cancelled.
    static Result<Shared> ofWorkingTree(const QString &projectRoot, const Shared &earlier = {},
                                        const Progress &progress = {});
    /// Takes any revision syntax. Also fails with NotFound, outside git or for an unknown revision.
    static Result<Shared> ofCommit(const QString &projectRoot, const QString &revision,
                                   const Shared &earlier = {}, const Progress &progress = {});

    const QString &projectRoot() const { return m_root; }
    bool isWorkingTree() const { return m_isWorkingTree; }
    /// For a working tree, the one checked out; null if there is none.
    const GitId &commit() const { return m_commit; }

    /// By path.
    const QList<IndexedFile> &files() const { return m_files; }
    /// A position in files(), or -1.
    int find(const QString &path) const;
    const QMap<QString, Omission> &omitted() const { return m_omitted; }
    /// The tokens of all indexed files: what pasting the whole project would cost.
    qint64 baselineTokens() const;
    /// How many files had to be parsed to make it.
    int parsedFiles() const { return m_parsedFiles; }

    const QList<PastCommit> &pastCommits() const;

private:
    friend class IndexBuilder;

    QString m_root;
    bool m_isWorkingTree = false;
    GitId m_commit;
    QList<IndexedFile> m_files;
    QMap<QString, Omission> m_omitted;
    int m_parsedFiles = 0;
    std::shared_ptr<const IndexMemory> m_memory;
};

} // namespace cairn::select
