#pragma once

#include <QJsonValue>

namespace cairn {

/// Claude Code files much under the user's name that no person typed.
struct ClaudeUserText
{
    QString typed;  ///< The prompt, if any; slash and shell commands read as they were typed.
    QString notice; ///< What the program said, if it is worth showing.
    QString noticeSubject;

    /// `content` is a string or blocks; tool results among them are left out.
    static ClaudeUserText of(const QJsonValue &content, bool isMeta);
};

} // namespace cairn
