#pragma once

#include "index.h"

#include <QSet>
#include <QStringList>

namespace cairn::select {

/// Stands for a few lines of one file, with exactly their text. It can be stored.
using ContentId = quint64;

struct Request
{
    QString task; ///< Without one, only what is pinned is chosen.
    qint64 tokenCap = 32'000;
    bool includesTests = false;
    bool hasOutline = true;
    /// Files or folders. Where both lists cover a file, the longer path decides.
    QStringList pinned;
    QStringList excluded;
    /// Chosen as usual and then left out, so that the same task on the same files gives nothing.
    QSet<ContentId> alreadySent;
    /// By path, the positions of blocks that come after the pins and before what the task needs.
    QHash<QString, QList<int>> wantedBlocks;
    /// What a passage of Markdown will cost once the caller has masked or wrapped it. By default,
    /// its tokens with a blank line after it.
    std::function<qint64(const QString &markdown)> costOf;
};

enum class Reason {
    Pinned,
    Defines,       ///< A symbol whose name is in the task.
    Words,         ///< Its text has words of the task.
    Path,          ///< Its path has.
    SimilarCommit, ///< A commit with a subject like the task changed its file.
    Reference,     ///< It uses, or is used by, a better match.
    Recent,        ///< Its file has changed lately.
    Context,       ///< It is near a better match, or there was room for it.
};

/// The stable name in JSON.
const char *nameOf(Reason reason);

/// A whole file, or ten or more lines of one.
struct Item
{
    QString path;
    QString language;
    int firstLine = 0; ///< From 1, and inclusive.
    int lastLine = 0;
    bool isWholeFile = false;
    QString text;      ///< With LF endings. Secrets are not masked, here or in `markdown`.
    QString markdown;  ///< A heading and a fenced block, with no final line feed.
    qint64 tokens = 0; ///< Request::costOf() the Markdown.
    QList<ContentId> contentIds;
    Reason reason = Reason::Context;
    QString explanation;  ///< The reason as a translated sentence.
    double relevance = 0; ///< From 0 to 1, against the best match.
};

struct OutlineEntry
{
    QString name;
    QString kind; ///< "function", "method", "class", "interface", "type" or "module".
    int line = 0; ///< From 1.
    QString signature;
};

/// Signatures of one file that are near the chosen code but not in it.
struct Outline
{
    QString path;
    QList<OutlineEntry> entries;
    QString markdown;
    qint64 tokens = 0;
    QList<ContentId> contentIds;
};

/// A plain value.
struct Selection
{
    QList<Item> items; ///< Pinned files, then the best file first; within a file, by line.
    QList<Outline> outlines;
    qint64 tokens = 0;        ///< Of all items and outlines; never more than the cap.
    qint64 skippedTokens = 0; ///< Of the code that was chosen but already sent.
    QStringList cutPins;      ///< Pinned files that did not fit whole.
    QStringList unknownPins;  ///< Pins that name nothing in the index.
    QStringList stalePaths;   ///< Changed since the index was made, and so left out: refresh it.

    /// Every passage, each with a blank line after it. Its tokens are the sum of theirs.
    QString markdown() const;
    /// What to add to Request::alreadySent once this has been sent.
    QSet<ContentId> contentIds() const;
};

/// Reads the files that it chooses, so it waits on the disk. Safe on any thread. Fails with
/// TooLarge for a task past limits::taskCharacters, or with Cancelled.
Result<Selection> choose(const Index &index, const Request &request, const Progress &progress = {});

} // namespace cairn::select
