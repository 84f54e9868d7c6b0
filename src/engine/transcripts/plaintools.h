#pragma once

#include "runbuilder.h"

namespace cairn {

// Tools that each application names for itself, so that only a usual name says what one did.

/// A tool's arguments as an object, from one or from JSON in a string. Anything else is "input".
QJsonObject toolInputOf(const QJsonValue &arguments);

/// Says what the call at `position` asked for: its action, subject and file effects.
void describePlainCall(RunBuilder &builder, int position, const QJsonObject &input);
/// Adds and describes an unanswered call. Ids of such calls repeat, so the step keeps none.
int addPlainCall(RunBuilder &builder, const QString &tool, const QJsonObject &input);
void answerPlainCall(RunBuilder &builder, int position, const QString &output, bool failed);

} // namespace cairn
