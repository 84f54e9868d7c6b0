#pragma once

#include "syntax.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>

namespace cairn {

/// KSyntaxHighlighting, of either KF5 or KF6. Use it on one thread.
class SyntaxEngine final : private KSyntaxHighlighting::AbstractHighlighter
{
public:
    /// The spans of each line; nothing at all for an unknown language.
    QVector<LineSpans> spansOf(const QStringList &lines, const Syntax &syntax);

private:
    KSyntaxHighlighting::Definition definitionFor(const Syntax &syntax) const;
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;

    KSyntaxHighlighting::Repository m_repository;
    QVector<LineSpans> m_spans;
};

} // namespace cairn
