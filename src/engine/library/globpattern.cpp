#include "globpattern.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <re2/re2.h>

namespace cairn::library {
namespace {

QString quotedCharacter(QChar c)
{
    return c.unicode() < 128 && !c.isLetterOrNumber() ? QString('\\') + c : QString(c);
}

/// Nothing if a bracket is left open.
std::optional<QString> segmentExpression(const QString &segment)
{
    QString expression;
    for (qsizetype at = 0; at < segment.size(); ++at) {
        if (segment[at] != '[') {
            expression += segment[at] == '*'   ? QString("[^/]*")
                          : segment[at] == '?' ? QString("[^/]")
                                               : quotedCharacter(segment[at]);
            continue;
        }
        const bool isNegated = segment.mid(at + 1, 1) == "!";
        const qsizetype first = at + (isNegated ? 2 : 1);
        const qsizetype end = segment.indexOf(']', first + 1); // A first "]" stands for itself.
        if (end < 0)
            return {};
        expression += isNegated ? "[^/" : "[";
        for (at = first; at < end; ++at) {
            const bool isRange = segment[at] == '-' && at > first && at + 1 < end;
            expression += isRange ? QString('-') : quotedCharacter(segment[at]);
        }
        expression += ']';
    }
    return expression + '/';
}

} // namespace

Result<Glob> Glob::compile(const QString &pattern)
{
    const auto refuse = [&pattern](const QString &sentence) {
        return Error{ErrorCode::Invalid, sentence.arg(singleLine(pattern))};
    };
    QString expression;
    for (const QString &segment : pattern.split('/')) {
        if (segment.isEmpty())
            return refuse(Tr::tr("the glob \"%1\" has an empty part"));
        if (segment != "**" && segment.contains("**"))
            return refuse(Tr::tr("in the glob \"%1\", ** must stand alone between slashes"));
        const std::optional<QString> part =
            segment == "**" ? QString("(?:[^/]+/)*") : segmentExpression(segment);
        if (!part)
            return refuse(Tr::tr("the glob \"%1\" leaves a [ open"));
        expression += *part;
    }
    Glob glob;
    glob.m_expression = std::make_shared<RE2>(expression.toStdString(), RE2::Quiet);
    if (!glob.m_expression->ok())
        return refuse(Tr::tr("the glob \"%1\" has a range that runs backwards"));
    return glob;
}

bool Glob::matches(const QByteArray &path) const
{
    return RE2::FullMatch(path.toStdString() + '/', *m_expression);
}

} // namespace cairn::library
