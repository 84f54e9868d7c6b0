#include "ignorerules.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace cairn::library {
namespace {

QString globOfRule(QString rule)
{
    static const QRegularExpression looseStars(R"((?<=[^/*])\*{2,}|\*{2,}(?=[^/*]))");
    static const QRegularExpression escapedWildcard(R"(\\([*?\[]))");
    static const QRegularExpression escaped(R"(\\(.))");
    rule.replace("[^", "[!").replace(escapedWildcard, R"([\1])").replace(escaped, R"(\1)");
    rule.replace(looseStars, "*");
    if (rule.endsWith("/**"))
        rule += "/*";
    return rule.startsWith('/') ? rule.mid(1) : rule.contains('/') ? rule : QString("**/" + rule);
}

QString longestLiteral(const QString &glob)
{
    static const QRegularExpression wildcard(R"([*?/]|\[.*\])");
    return std::ranges::max(glob.split(wildcard), std::less(), &QString::size);
}

} // namespace

void IgnoreRules::add(const QString &text, const QString &folder, const QString &file)
{
    for (QString line : text.split('\n')) {
        while (line.endsWith(' ') && !line.endsWith("\\ "))
            line.chop(1);
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        const bool takesIn = line.startsWith('!');
        const bool isForFolders = line.endsWith('/');
        const QString pattern = globOfRule(line.chopped(isForFolders ? 1 : 0).mid(takesIn ? 1 : 0));
        if (const Result<Glob> glob = Glob::compile(pattern))
            m_rules += {*glob, longestLiteral(pattern), folder, isForFolders,
                        takesIn ? QString() : QString(file + ": " + line)};
    }
}

std::optional<QString> IgnoreRules::verdictOn(const QString &path, bool isFolder) const
{
    for (const Rule &rule : std::views::reverse(m_rules)) {
        if ((isFolder || !rule.isForFolders) && path.contains(rule.literal)
            && path.startsWith(rule.folder)
            && rule.glob.matches(path.mid(rule.folder.size()).toUtf8()))
            return rule.reason;
    }
    return {};
}

} // namespace cairn::library
