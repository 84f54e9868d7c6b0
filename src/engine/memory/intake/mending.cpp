#include "mending.h"

#include "schema.h"

#include "engine/base/tr.h"
#include "engine/memory/format/prose.h"
#include "engine/memory/format/yamltree.h"

#include <QRegularExpression>

#include <algorithm>

namespace cairn::memory {
namespace {

/// What curly quotes enclose, if they enclose the whole of `value`.
std::optional<QString> insideCurlyQuotes(const QString &value)
{
    if (value.size() < 2)
        return std::nullopt;
    const QString inside = value.sliced(1, value.size() - 2);
    if (value.front() == u'‘' && value.back() == u'’' && !inside.contains(u'‘'))
        return inside;
    if (!QStringView(u"“”").contains(value.front()) || !QStringView(u"”“\"").contains(value.back()))
        return std::nullopt;
    const qsizetype closing = inside.indexOf(u'”');
    const bool closesEarly = closing >= 0 && !inside.first(closing).contains(u'“');
    return closesEarly ? std::nullopt : std::optional(inside);
}

/// What a value that YAML cannot read was meant to say. Nothing if its quote never closes.
std::optional<QString> meantBy(const QString &value)
{
    const QChar quote = value.front();
    if (quote != '"' && quote != '\'')
        return value;
    const qsizetype next = value.indexOf(quote, 1);
    if (next < 0)
        return std::nullopt;
    // "a" and "b" is not enclosed, whereas "say "a" twice" and 'it's' are.
    const bool closesEarly = next + 1 < value.size() && !value[next + 1].isLetterOrNumber()
                             && !value[next - 1].isSpace();
    if (value.back() != quote || closesEarly)
        return value;
    return value.sliced(1, value.size() - 2).replace("\\\"", "\"");
}

/// YAML would read "C:\temp\new" with a tab and a line break, but "Plan B:\nwait" means one.
bool quotesWindowsPath(const QString &value)
{
    static const QRegularExpression path(R"(\b[A-Za-z]:\\(?:n\w++\\)?[a-mo-zA-Z0-9_])");
    return value.startsWith('"') && value.endsWith('"') && value.contains(path);
}

class Mender
{
public:
    explicit Mender(Block &block) : m_block(block), m_lines(block.lines) {}

    void mendIndentation()
    {
        bool noticed = false;
        for (qsizetype i = 0; i < m_lines.size(); ++i) {
            QString &line = m_lines[i];
            const qsizetype margin = marginOf(line);
            // A tab after spaces may be the content of a block scalar.
            QString indent = line.first(margin);
            if (indent.startsWith('\t'))
                indent.replace('\t', "    ");
            for (QChar &blank : indent)
                blank = blank == '\t' ? blank : QChar(' ');
            if (!line.startsWith(indent) && !std::exchange(noticed, true))
                notice(
                    i,
                    Tr::tr("Non-breaking spaces or tabs in the indentation were read as spaces"));
            line.replace(0, margin, indent);
        }
    }

    void mendValues()
    {
        static const QRegularExpression field(R"(^ *+(?:-\h++)?([a-z_]++):(?:\h++|$))");
        static const QRegularExpression item(R"(^ *+[-*•]\h++(?=\S))");
        qsizetype listMargin = -1; // That of the key, while among the items of a list of texts.
        for (qsizetype i = 0; i < m_lines.size(); ++i) {
            const QString line = m_lines[i];
            const qsizetype margin = marginOf(line);
            if (margin == line.size() || line[margin] == '#')
                continue;
            if (const auto bullet = item.match(line);
                bullet.hasMatch() && listMargin >= 0 && margin >= listMargin) {
                m_lines[i].replace(margin, bullet.capturedEnd() - margin,
                                   QString("-").leftJustified(bullet.capturedEnd() - margin));
                i = mendValue(i, bullet.capturedEnd(), margin, Expected::Text);
            } else if (const auto match = field.match(line); match.hasMatch()) {
                const QString key = match.captured(1);
                const bool isBare =
                    match.capturedEnd() == line.size() || line[match.capturedEnd()] == '#';
                listMargin =
                    isBare && schema::textLists.contains(key) ? match.capturedStart(1) : -1;
                if (isBare)
                    continue;
                m_lines[i][match.capturedEnd() - 1] = ' ';
                i = mendValue(i, match.capturedEnd(), match.capturedStart(1), expectedFor(key));
            }
        }
    }

private:
    enum class Expected { Text, TextOrList, Other };

    static Expected expectedFor(const QString &key)
    {
        return schema::texts.contains(key)       ? Expected::Text
               : schema::textLists.contains(key) ? Expected::TextOrList
                                                 : Expected::Other;
    }

    void notice(qsizetype index, const QString &message, Notice::Kind kind = Notice::Kind::Repaired)
    {
        m_block.notices.append({kind, m_block.firstLine + int(index), message});
    }

    void noticeCurlyQuotes(qsizetype index)
    {
        if (!std::exchange(m_noticedCurlyQuotes, true))
            notice(index, Tr::tr("Curly quotes around values were read as quotes"));
    }

    qsizetype lastLineOfValue(qsizetype first, qsizetype margin) const
    {
        qsizetype last = first;
        for (qsizetype i = first + 1; i < m_lines.size(); ++i) {
            const qsizetype indent = marginOf(m_lines[i]);
            if (indent < m_lines[i].size() && indent <= margin)
                break;
            if (indent < m_lines[i].size() && m_lines[i][indent] != '#')
                last = i;
        }
        return last;
    }

    /// Mends the value that starts at `column`, and returns its last line.
    qsizetype mendValue(qsizetype first, qsizetype column, qsizetype margin, Expected expected)
    {
        static const QRegularExpression blockScalar(R"(^[|>][-+\d]{0,2}\h*+(?:#.*)?$)");
        static const QRegularExpression fieldLine(R"(^[a-z_]++:(?: |$))");
        const qsizetype last = lastLineOfValue(first, margin);
        const QString start = trim(m_lines[first].sliced(column)).toString();
        if (start.isEmpty() || blockScalar.match(start).hasMatch())
            return last;
        if (expected != Expected::Text && QStringView(u"[{").contains(start.front()))
            mendQuotesInBrackets(first, last);

        QString value = trim(m_lines[first].sliced(column)).toString();
        for (qsizetype i = first + 1; i <= last; ++i) {
            const QString part = trim(m_lines[i]).toString();
            // A field that is wrongly indented must be reported, not swallowed.
            if (fieldLine.match(part).hasMatch())
                return expected == Expected::Other ? first : last;
            value += (part.isEmpty() || part.startsWith("- ") ? '\n' : ' ') + part;
        }

        std::optional<QString> text = insideCurlyQuotes(value);
        if (text)
            noticeCurlyQuotes(first);
        else if (expected != Expected::Other)
            text = wholeText(first, value, expected);
        if (text) {
            m_lines[first] = m_lines[first].first(column) + yaml::quoted(*text);
            std::fill(m_lines.begin() + first + 1, m_lines.begin() + last + 1, QString());
        }
        return last;
    }

    void mendQuotesInBrackets(qsizetype first, qsizetype last)
    {
        static const QRegularExpression element(
            R"((?:^|[\[{,:])\h*+\K“([^“”"]*+)”(?=\h*+(?:[,\]}]|$)))");
        for (qsizetype i = first; i <= last; ++i) {
            if (m_lines[i].contains('"') || !m_lines[i].contains(element))
                continue;
            m_lines[i].replace(element, R"("\1")");
            noticeCurlyQuotes(i);
        }
    }

    /// The text to put in place of `value`, if YAML would refuse it or read only a part of it.
    std::optional<QString> wholeText(qsizetype index, const QString &value, Expected expected)
    {
        static const QRegularExpression alias(R"(^[*&][\w-]++(?: |$))");
        if (alias.match(value).hasMatch() && (value.startsWith('&') || !value.contains(' ')))
            return std::nullopt;
        const QString line = QString(value).replace('\n', ' ');
        const yaml::Parsed parsed = yaml::parse(line);
        const yaml::Node &read = parsed.root;
        const bool isTagged = value.startsWith('!') && !value.startsWith("!!");
        const QString rest = trim(line.sliced(read.end)).toString();
        const bool isIntended =
            read.isScalar() || (read.isList() && read.isFlow && expected == Expected::TextOrList);
        if (!parsed.error && isIntended && !isTagged && read.start == 0
            && !quotesWindowsPath(value)) {
            if (rest.isEmpty() || !read.isScalar() || !read.isPlain)
                return std::nullopt;
            // "# note" is a comment, but "fixed #12" goes on.
            if (rest.startsWith("# ")) {
                notice(index, Tr::tr("This is a YAML comment, and is left out: %1").arg(rest),
                       Notice::Kind::Ignored);
                return std::nullopt;
            }
        }
        const std::optional<QString> text = meantBy(value);
        if (text)
            notice(index, Tr::tr("Text that lacked proper quotes was taken whole"));
        return text;
    }

    Block &m_block;
    QStringList &m_lines;
    bool m_noticedCurlyQuotes = false;
};

} // namespace

Block mended(Block block)
{
    Mender mender(block);
    mender.mendIndentation();
    mender.mendValues();
    return block;
}

} // namespace cairn::memory
