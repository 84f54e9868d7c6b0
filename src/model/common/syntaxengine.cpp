#include "syntaxengine.h"

#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

#include <QHash>

#include <utility>

namespace cairn {
namespace {

TokenKind tokenKindOf(KSyntaxHighlighting::Theme::TextStyle style)
{
    using Style = KSyntaxHighlighting::Theme;
    switch (style) {
    case Style::Keyword:
    case Style::ControlFlow:
    case Style::Preprocessor:
        return TokenKind::Keyword;
    case Style::Function:
    case Style::BuiltIn:
    case Style::Extension:
        return TokenKind::Function;
    case Style::DataType:
    case Style::Attribute:
    case Style::Others:
        return TokenKind::Type;
    case Style::Char:
    case Style::String:
    case Style::VerbatimString:
    case Style::SpecialString:
    case Style::Import:
        return TokenKind::String;
    case Style::SpecialChar:
    case Style::DecVal:
    case Style::BaseN:
    case Style::Float:
    case Style::Constant:
        return TokenKind::Constant;
    case Style::Variable:
        return TokenKind::Variable;
    case Style::Comment:
    case Style::Documentation:
    case Style::Annotation:
    case Style::CommentVar:
    case Style::RegionMarker:
    case Style::Alert:
        return TokenKind::Comment;
    default:
        return TokenKind::Plain;
    }
}

} // namespace

QVector<LineSpans> SyntaxEngine::spansOf(const QStringList &lines, const Syntax &syntax)
{
    setDefinition(definitionFor(syntax));
    if (!definition().isValid())
        return {};
    KSyntaxHighlighting::State state;
    for (const QString &line : lines) {
        m_spans.append(LineSpans());
        state = highlightLine(line, state);
    }
    return std::exchange(m_spans, {});
}

KSyntaxHighlighting::Definition SyntaxEngine::definitionFor(const Syntax &syntax) const
{
    if (syntax.tag.isEmpty())
        return m_repository.definitionForFileName(syntax.fileName);

    // Tags that are neither the name of a definition nor one of its extensions.
    static const QHash<QString, QString> extensions{
        {"shell", "sh"},   {"console", "sh"}, {"golang", "go"}, {"csharp", "cs"},
        {"jsonl", "json"}, {"jsonc", "json"}, {"make", "mk"},   {"pactx-update", "yaml"}};
    const QString tag = syntax.tag.toLower();
    for (const KSyntaxHighlighting::Definition &known : m_repository.definitions()) {
        if (known.name().compare(tag, Qt::CaseInsensitive) == 0)
            return known;
    }
    return m_repository.definitionForFileName("code." + extensions.value(tag, tag));
}

void SyntaxEngine::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    const TokenKind kind = tokenKindOf(format.textStyle());
    if (kind != TokenKind::Plain && length > 0)
        m_spans.last().append({offset, length, kind});
}

} // namespace cairn
