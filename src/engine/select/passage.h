#pragma once

#include "selection.h"
#include "terms.h"

namespace cairn::select {

/// A heading that names the file, then `text` in a fence that nothing in it can close.
QString fencedPassage(const IndexedFile &file, const QString &headingEnd, const QString &text);

qint64 passageCost(const Request &request, const QString &markdown);

ContentId contentIdOf(const QString &path, quint64 textHash);

} // namespace cairn::select
