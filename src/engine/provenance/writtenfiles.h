#pragma once

#include "engine/replay/reconstructor.h"

namespace cairn {

/// A whole text that a run left at a path.
struct WrittenFile
{
    ObjectId pack;
    int step = -1; ///< The last step that wrote it; -1 if the pack only lists it as an output.
    QString recordedPath;
    ObjectId content; ///< The hash of `text`, which need not be an object in the store.
    QByteArray text;
    /// False if the run only edited a text that had to be taken from git.
    bool fromRecordAlone = true;
};

/// Answers which run produced a file. Paths are relative to the project, with forward slashes.
/// It remembers the runs that it has rebuilt, so keep one for a batch of files. For one thread at
/// a time.
class WrittenFiles
{
public:
    explicit WrittenFiles(const Store &store);

    /// What one run left at `path`: the text after its last write and, where that is another, the
    /// output that the pack lists there (such as what the run read back after a formatter).
    /// Empty if it left nothing, or nothing that can be rebuilt. It relies on no cache and no other
    /// pack, and takes no text from the working tree or from a later commit. Fails with Damaged,
    /// and with Conflict if a log's output is not what its steps left.
    Result<QList<WrittenFile>> leftBy(const OpenRun &run, const QString &path,
                                      const Progress &progress = {});

    /// The newest packs of the runs for which leftBy() gives exactly `content`, earliest run first.
    /// Edited forks are left out. The cache only suggests where to look.
    Result<QList<WrittenFile>> find(const QString &path, const ObjectId &content,
                                    const Progress &progress = {});

private:
    struct Rebuilt;
    Result<std::shared_ptr<const Rebuilt>> rebuild(const OpenRun &run, const Progress &progress);

    Reconstructor m_project;
    Reconstructor m_alone;
    QHash<ObjectId, std::shared_ptr<const Rebuilt>> m_rebuilt;
};

} // namespace cairn
