#pragma once

#include <QString>

/// What a chat pack tells the model, in the current language.
namespace cairn::handoff {

QString introductionText();
QString anchorInstructions();

/// Ends with a template that shows every field. Its `status` lists the choices, by which
/// memory::readReply() and pactx know a template that was only echoed.
QString handoffInstructions(const QString &revision);

} // namespace cairn::handoff
