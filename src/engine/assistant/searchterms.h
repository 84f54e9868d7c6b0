#pragma once

#include <QStringList>

namespace cairn::assistant {

/// The words of a question in English or Portuguese that are worth a search, in lower case and
/// without their endings. Of too many, the longest are kept.
QStringList searchTermsOf(const QString &question);

/// The pattern for grep that finds a term in any case.
QString patternOf(const QString &term);

} // namespace cairn::assistant
