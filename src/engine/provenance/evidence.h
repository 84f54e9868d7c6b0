#pragma once

#include "writtenfiles.h"

#include <QSet>

namespace cairn {

/// A pack whose every object was found intact, and what a sidecar may claim of it.
struct CheckedPack
{
    OpenRun open;
    int objects = 0;
    QStringList tools;     ///< Those that its steps called, sorted.
    QSet<ObjectId> inputs; ///< The texts that it was given or read.
    QMultiHash<QString, ObjectId> outputs;
    /// The last step that wrote each file, by its path from the run's working directory.
    QHash<QString, int> lastWrites;
    bool isLogThatWrites = false; ///< Its steps may contradict its outputs.

    /// False for a fork, which a person could edit freely.
    bool isRecord() const;
};

/// A text that a run was given or read.
struct RunInput
{
    QString name;
    ObjectId content;
    Place place;
};

/// What a run had seen by `step`, or in all if that is -1: its inputs, and its latest read of each
/// file.
QList<RunInput> inputsUpTo(const Run &run, int step);

/// What a store's packs bear out, read from the store itself and never from a cache. It remembers
/// what it has checked, so make a new one to see later damage. For one thread at a time.
class Evidence
{
public:
    explicit Evidence(const Store &store) : m_store(store), m_written(store) {}

    const Store &store() const { return m_store; }
    WrittenFiles &writtenFiles() { return m_written; }

    /// Fails with NotFound if the store never had the pack; any other error means damage.
    Result<std::shared_ptr<const CheckedPack>> check(const ObjectId &pack);

    /// The texts that the run left at a project path, as WrittenFiles::leftBy() gives them; only
    /// `wanted`, if that is one of them. With `anyFolder`, a log's output that has a bare name fits
    /// in any folder, as it does for ctx.
    Result<QList<WrittenFile>> leftAt(const CheckedPack &pack, const QString &path,
                                      const ObjectId &wanted, const Progress &progress = {},
                                      bool anyFolder = false);

private:
    Result<std::shared_ptr<const CheckedPack>> load(const ObjectId &pack);
    /// Whether the user said that what the run calls `path` is not the project's file of that name.
    Result<bool> isPlacedElsewhere(const Run &run, const QString &path);

    Store m_store;
    WrittenFiles m_written;
    QHash<ObjectId, Result<std::shared_ptr<const CheckedPack>>> m_packs;
    QSet<ObjectId> m_intact;
    std::optional<PathMap> m_corrections;
};

/// True for two texts that are the same but for CRLF in place of LF.
bool sameButForLineEnds(QByteArray one, QByteArray other);

} // namespace cairn
