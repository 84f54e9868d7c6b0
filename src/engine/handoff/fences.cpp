#include "fences.h"

#include <QRegularExpression>

namespace cairn::handoff {

OpenFence OpenFence::after(QStringView markdown)
{
    // Bounded, since the opening line is repeated in each part that continues its block.
    static const QRegularExpression fence(R"(^ {0,3}(`{3,80}|~{3,80})([^`~\n]{0,40})$)",
                                          QRegularExpression::MultilineOption);
    QString marks;
    QString tag;
    const QString text = markdown.toString();
    for (const QRegularExpressionMatch &line : fence.globalMatch(text)) {
        if (marks.isEmpty()) {
            marks = line.captured(1);
            tag = line.captured(2);
        } else if (line.capturedView(1).startsWith(marks)
                   && line.capturedView(2).trimmed().isEmpty()) {
            marks.clear();
        }
    }
    return marks.isEmpty() ? OpenFence() : OpenFence{marks + tag + '\n', marks + '\n'};
}

} // namespace cairn::handoff
