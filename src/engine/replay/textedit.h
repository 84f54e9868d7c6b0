#pragma once

#include "engine/runs/filechange.h"

namespace cairn {

/// `text` after the change, with the line ends that it had; nothing if the change does not apply.
std::optional<QByteArray> applyChange(const FileChange &change, const QByteArray &text);

/// Whether `text` has what the change would have left, in place of what it needs.
bool isApplied(const FileChange &change, const QByteArray &text);

/// Whether the hunks that the agent recorded sit at their line numbers in both texts, white space
/// ignored. True if it recorded none.
bool landsAsRecorded(const FileChange &change, const QByteArray &before, const QByteArray &after);

/// `text` with straight quotes in place of curly ones.
QByteArray withStraightQuotes(QByteArray text);

/// Whether the change would apply and land as recorded, were all quotes straight. Some tools find
/// either kind, and write the kind that the file has.
bool fitsButForQuotes(FileChange change, const QByteArray &before);

/// Whether the recorded hunks add and remove other letters and digits than were asked for, which
/// no text to start from could explain.
bool contradictsItself(const FileChange &change);

/// The lines that a change is known to take out and to put in, with the context that it names.
struct ChangeTexts
{
    QByteArray before;
    QByteArray after;
};
QList<ChangeTexts> textsOf(const FileChange &change);

} // namespace cairn
