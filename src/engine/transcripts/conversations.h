#pragma once

#include "transcriptinput.h"

#include "engine/base/progress.h"
#include "engine/base/timestamp.h"

#include <QSet>
#include <QStringList>

namespace cairn {

struct TranscriptFormat;

// A ChatGPT or Claude.ai export, and a file of OpenTelemetry spans, hold any number of
// conversations. Each is cut out as a transcript of its own, so its pack holds no other.

struct ConversationSummary
{
    QString id;
    QString format;
    QString title;
    Timestamp updated;
    int messages = 0;
};

/// Which conversations of a ChatGPT or Claude.ai export are wanted. Other formats ignore it.
struct ConversationPick
{
    bool all = false;
    QStringList ids;   ///< Whole ids, or their beginnings.
    QStringList words; ///< Picks those whose title has every one, in any case.
    QSet<QString> wholeIds;
    int takenUnasked = 1; ///< An export of no more than this many needs no pick.

    bool isEmpty() const { return !all && ids.isEmpty() && words.isEmpty() && wholeIds.isEmpty(); }
    bool takes(const ConversationSummary &conversation) const;
};

/// The format that the first record shows, if it is one of the three above; otherwise null.
const TranscriptFormat *formatOfCollection(const TranscriptInput &input);
/// Whether it is a zip archive, or of one of those formats.
bool isCollection(const TranscriptInput &input);

/// An export's conversations, in the order of the file; none for any other file. Progress counts
/// thousandths.
Result<QList<ConversationSummary>> listConversations(const TranscriptInput &input,
                                                     const Progress &progress = {});

/// Hands the picked conversations of a collection to `take`, whose error ends it. An export is
/// never held whole. Returns how many records were cut short or not valid.
/// Fails with Ambiguous, before any is taken, if there is no pick and there must be one.
Result<qint64> splitCollection(const TranscriptInput &input, const ConversationPick &pick,
                               const std::function<Result<void>(const QByteArray &)> &take,
                               const Progress &progress = {});

} // namespace cairn
