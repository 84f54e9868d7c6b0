#pragma once

#include "content.h"

namespace cairn {

/// What search looks at in one place, as UTF-8: the text and, for a step, its tool and the values
/// of its parameters; for an input or output, its name too.
Result<QByteArray> searchableText(const Run &run, Place place, const ContentSource &content);

/// A step's subject. A pack made from a log has none, so its parameters stand in. Never reads.
QString subjectOf(const Step &step);

/// The recorded title or, without one, the start of the first prompt. May be empty.
QString titleOf(const Run &run, const ContentSource &content);

/// "step 4", "input notes.txt": how `cat` would be asked for it.
QString placeLabel(const Run &run, Place place);

} // namespace cairn
