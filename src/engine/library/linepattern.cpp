#include "linepattern.h"

#include "grepindex.h"

#include "engine/base/linestart.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QRegularExpression>

#include <re2/filtered_re2.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <map>

namespace cairn::library {
namespace {

constexpr int shortestLiteral = 3;

QString wordCharacters()
{
    return R"(\pL\pM\p{Nd}\p{Nl}\p{Pc})";
}

/// What RE2 needs in place of one token to mean what ripgrep does: its own \w, \d and \s are ASCII.
QString inRe2Syntax(const QString &token, bool isInClass)
{
    const QString set = token.toLower() == R"(\w)"   ? wordCharacters()
                        : token.toLower() == R"(\s)" ? QString(R"(\t-\r\x85\pZ)")
                                                     : QString();
    if (!set.isEmpty() && token[1].isLower())
        return isInClass ? set : '[' + set + ']';
    if (!set.isEmpty())
        return isInClass ? token : "[^" + set + ']';
    if (token.size() > 2 && token.startsWith(R"(\u)", Qt::CaseInsensitive))
        return R"(\x{)" + token.mid(2).remove('{').remove('}') + '}';
    static const QHash<QString, QString> spellings{{R"(\d)", R"(\p{Nd})"},
                                                   {R"(\D)", R"(\P{Nd})"},
                                                   {R"(\A)", "^"},
                                                   {R"(\z)", "$"},
                                                   {R"(\C)", R"(\y)"}}; // Would split a character.
    return token == "(?<" && !isInClass ? QString("(?P<") : spellings.value(token, token);
}

/// A pattern in RE2's syntax, with a \b at either end of the whole set apart.
struct Translated
{
    QString flags;
    QString body;
    bool startsAtWord = false;
    bool endsAtWord = false;
};

Translated translate(const QString &pattern)
{
    static const QRegularExpression leadingFlags(R"(\A(?:\(\?[a-zA-Z-]+\))*)");
    static const QRegularExpression token(
        R"(\\[uU]\{\w+\}|\\u[[:xdigit:]]{4}|\\U[[:xdigit:]]{8}|\\.|\[:\^?\w+:\]|\(\?<(?![=!])|.)",
        QRegularExpression::DotMatchesEverythingOption);
    Translated translated{.flags = leadingFlags.match(pattern).captured()};
    QStringList parts;
    qsizetype classStart = -1; // The place of the first member of the class that is open.
    int depth = 0;
    bool hasBranches = false;
    for (const QRegularExpressionMatch &match :
         token.globalMatch(pattern, translated.flags.size())) {
        const QString text = match.captured();
        parts += inRe2Syntax(text, classStart >= 0);
        if (classStart >= 0) {
            if (text == "]" && match.capturedStart() > classStart)
                classStart = -1;
        } else if (text == "[") {
            classStart = match.capturedEnd() + (pattern.mid(match.capturedEnd(), 1) == "^" ? 1 : 0);
        } else {
            depth += text.startsWith('(') ? 1 : text == ")" ? -1 : 0;
            hasBranches |= text == "|" && depth == 0;
        }
    }
    if (!hasBranches && parts.size() > 2) {
        translated.startsAtWord = parts.first() == R"(\b)" && !QString("*+?{").contains(parts[1]);
        translated.endsAtWord = parts.last() == R"(\b)";
    }
    translated.body = parts.mid(0, parts.size() - translated.endsAtWord)
                          .mid(translated.startsAtWord)
                          .join(QString());
    return translated;
}

RE2::Options lineOptions()
{
    RE2::Options options(RE2::Quiet);
    options.set_never_nl(true);
    return options;
}

/// The whole match, or the first group if `group` is 1.
std::optional<QByteArrayView> searchIn(QByteArrayView text, const RE2 &expression, int group = 0)
{
    std::array<re2::StringPiece, 2> found;
    const re2::StringPiece subject(text.data(), size_t(text.size()));
    if (!expression.Match(subject, 0, subject.size(), RE2::UNANCHORED, found.data(), group + 1))
        return {};
    return QByteArrayView(found.at(size_t(group)).data(),
                          qsizetype(found.at(size_t(group)).size()));
}

} // namespace

struct LinePattern::Compiled
{
    re2::FilteredRE2 finder{shortestLiteral};
    /// The trigrams of each literal that the finder asks about.
    std::vector<std::vector<quint32>> literals;
    std::map<std::vector<int>, bool> verdicts;

    // RE2's \b knows only ASCII words. The finder lacks one at the start or end of the pattern, and
    // one of these judges its line: with \b, or for other text with a neighbour that is no letter.
    std::optional<RE2> inAscii;
    std::optional<RE2> inUnicode;
};

Result<LinePattern> LinePattern::compile(const QString &pattern)
{
    const auto refuse = [](const RE2 &expression) {
        return Error{
            ErrorCode::Invalid,
            Tr::tr("the pattern is not a regular expression that grep takes: %1")
                .arg(singleLine(QString::fromStdString(expression.error()).remove("(?m)")))};
    };
    if (pattern.contains('\n'))
        return Error{ErrorCode::Invalid, Tr::tr("a pattern cannot match across lines")};
    const Translated translated = translate(pattern);
    const QString flags = "(?m)" + translated.flags;
    const std::string source = (flags + translated.body).toStdString();

    LinePattern compiled;
    Compiled &parts = *(compiled.m_compiled = std::make_shared<Compiled>());
    if (const RE2 trial(source, lineOptions()); !trial.ok())
        return refuse(trial);
    int id = 0;
    parts.finder.Add(source, lineOptions(), &id);
    std::vector<std::string> literals;
    parts.finder.Compile(&literals);
    for (const std::string &literal : literals)
        parts.literals.push_back(trigramsOf(literal));

    if (translated.startsAtWord || translated.endsAtWord) {
        const auto between = [&](const QString &before, const QString &after) {
            return (flags + (translated.startsAtWord ? before : QString()) + '(' + translated.body
                    + ')' + (translated.endsAtWord ? after : QString()))
                .toStdString();
        };
        const QString other = "[^" + wordCharacters() + ']';
        parts.inAscii.emplace(between(R"(\b)", R"(\b)"), lineOptions());
        const RE2 &widest = parts.inUnicode.emplace(
            between("(?:^|" + other + ')', "(?:$|" + other + ')'), lineOptions());
        if (!widest.ok())
            return refuse(widest);
    }
    return compiled;
}

bool LinePattern::mayMatch(QByteArrayView filter) const
{
    Compiled &parts = *m_compiled;
    std::vector<int> present;
    for (size_t i = 0; i < parts.literals.size(); ++i) {
        if (mayHold(filter, parts.literals[i]))
            present.push_back(int(i));
    }
    const auto [verdict, isNew] = parts.verdicts.try_emplace(std::move(present));
    if (isNew) {
        std::vector<int> possible;
        parts.finder.AllPotentials(verdict->first, &possible);
        verdict->second = !possible.empty();
    }
    return verdict->second;
}

std::optional<LinePattern::Hit> LinePattern::firstIn(QByteArrayView lines) const
{
    const Compiled &parts = *m_compiled;
    while (!lines.isEmpty()) {
        // Without its last line feed, after which an empty pattern would find one more line.
        const QByteArrayView subject = lines.chopped(lines.endsWith('\n') ? 1 : 0);
        std::optional<QByteArrayView> match = searchIn(subject, parts.finder.GetRE2(0));
        if (!match)
            return {};
        const qsizetype at = match->data() - lines.data();
        const qsizetype start = lineStartAt(lines, at);
        const qsizetype feed = lines.indexOf('\n', at);
        const QByteArrayView line = lines.sliced(start, (feed < 0 ? lines.size() : feed) - start);
        if (parts.inAscii && parts.inUnicode) {
            const bool isAscii = std::ranges::all_of(line, [](char c) { return uchar(c) < 128; });
            match = searchIn(line, isAscii ? *parts.inAscii : *parts.inUnicode, 1);
        }
        if (match)
            return Hit{line, *match};
        lines = lines.sliced(feed < 0 ? lines.size() : feed + 1);
    }
    return {};
}

} // namespace cairn::library
