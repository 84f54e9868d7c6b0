#pragma once

#include "syntax.h"

#include <QProcess>

namespace cairn {

/// A SyntaxEngine in a child process, which is started when needed and again if it dies.
/// Use it on one thread.
class SyntaxChild
{
public:
    ~SyntaxChild();

    /// Nothing at all if the child cannot answer.
    QVector<LineSpans> spansOf(const QStringList &lines, const Syntax &syntax);

private:
    bool ensureRunning();
    bool waitForBytes(qint64 count);
    void stop();

    QProcess m_process;
};

} // namespace cairn
