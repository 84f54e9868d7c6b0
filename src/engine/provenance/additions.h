#pragma once

#include "blame.h"
#include "wording.h"

#include "engine/replay/filestates.h"
#include "engine/replay/lines.h"

#include <array>

namespace cairn {

/// A line with what stands around it. The same on every machine.
struct PlacedLine
{
    quint64 text = 0; ///< Its LineKey's hash.
    /// The nearest lines that are not blank: the second before, the first before, the first after
    /// and the second after. 0 stands for beyond the text.
    std::array<quint32, 4> around{};
    qint32 number = 0;
    Wording wording;
};

/// The lines at `numbers`, which count from 0 and are in order.
QList<PlacedLine> placeLines(const QList<LineKey> &keys, const QList<int> &numbers);

/// The lines that one step added to one file.
struct Addition
{
    Credit credit;
    /// The same in every run that repeats the call; 0 if the call has no id.
    quint64 call = 0;
    bool isCopy = false;
    /// It wrote a whole file over an unknown one, which may have held some of the lines.
    bool isUnsure = false;
    QList<PlacedLine> lines;
};

/// Everything that one run added, by project path.
struct RunAdditions
{
    QHash<QString, QList<Addition>> byPath;
    QMultiHash<QString, QString> movedFrom;
    /// Every write had a base that fits, so more history would change nothing.
    bool isSettled = true;
    bool isDamaged = false;
};

/// Of each credit, only the step, prompt, tool and time are filled in.
RunAdditions additionsOf(const FileStates &states);

/// The latest prompt before a step, in its own thread and not left behind by a rewind.
int promptOfStep(const Run &run, int position);

} // namespace cairn

Q_DECLARE_TYPEINFO(cairn::PlacedLine, Q_PRIMITIVE_TYPE);
