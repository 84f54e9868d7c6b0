#pragma once

#include "conversations.h"

#include "engine/base/progress.h"
#include "engine/runs/run.h"
#include "engine/store/store.h"

namespace cairn {

struct ImportedRun
{
    enum class Status { New, Grown, Unchanged };

    QString source; ///< The transcript's path.
    ObjectId pack;
    Status status = Status::New;
    QString run;
    QString format;
    QString title;
    int toolCalls = 0;
    int filesWritten = 0;
    qint64 unknownRecords = 0;
    qint64 unreadableLines = 0;
    /// The run's newest pack, if that is another: the file was cut short or rewritten.
    ObjectId supersededBy;
};

struct SkippedSource
{
    QString source;
    Error reason;
};

struct ImportReport
{
    QList<ImportedRun> runs; ///< In the order of the files.
    QList<SkippedSource> skipped;
    /// The store was hidden from git just now: tell the user that `git clean -x` deletes it.
    bool hiddenFromGit = false;
    /// Why the import ended early: it was cancelled, or the store cannot be written. What `runs`
    /// lists is stored all the same.
    std::optional<Error> stopped;
};

/// Reading all files also repairs an object whose size and time do not betray its damage.
enum class Reread { Changed, All };

/// Stores transcripts as packs, durable and searchable on return. A file that cannot be read is
/// skipped and the rest go on. One that has not changed, and whose objects have not, is not read
/// again; so importing again also repairs damage. An export is always read, and gives a run for
/// each conversation that is picked. Progress counts bytes.
Result<ImportReport> importTranscripts(const Store &store, const QStringList &files,
                                       const Progress &progress = {},
                                       Reread reread = Reread::Changed,
                                       const ConversationPick &pick = {});

/// Those of `files` that importTranscripts() has not seen as they are now. Reads none of them.
QStringList changedTranscripts(const Store &store, const QStringList &files);

} // namespace cairn
