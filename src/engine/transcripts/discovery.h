#pragma once

#include "importer.h"

namespace cairn {

struct FoundTranscript
{
    QString path;
    QString format;
    qint64 size = 0; ///< On disk.
    QDateTime modified;
};

struct Discovery
{
    QList<FoundTranscript> found; ///< Ordered by path.
    /// Files and folders that cannot be read, and so may or may not be the project's.
    QList<SkippedSource> unreadable;
};

/// The transcripts of the agents that worked in the project or in one of its git worktrees, with
/// their sub-agents'. Reads only the start of each file. Progress counts files; once cancelled, it
/// returns what it has found.
Discovery findTranscripts(const QString &projectRoot, const Progress &progress = {});
/// Only what that finds.
QList<FoundTranscript> discoverTranscripts(const QString &projectRoot,
                                           const Progress &progress = {});

/// The folders where agents keep their transcripts, whether or not they exist.
QStringList transcriptHomes();

struct ExpandedSources
{
    QStringList files;            ///< Absolute, each once.
    QList<SkippedSource> skipped; ///< Missing paths, and folders with no transcript.
};

/// The transcript files behind paths that a user named, in a stable order: a file and then its
/// sub-agents' files; for a folder, whatever in or below it may be a transcript.
ExpandedSources expandSources(const QStringList &paths);

} // namespace cairn
