#include "anchors.h"

#include "format/prose.h"
#include "novelty.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace cairn::memory {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
constexpr auto eachLine = QRegularExpression::MultilineOption;

QJsonValue anchorPayload(const QString &written)
{
    const QString text = trim(written).toString();
    const QJsonArray parsed = parseJson('[' + text.toUtf8() + ']').array();
    const bool isJson = parsed.size() == 1 && (parsed[0].isObject() || parsed[0].isString());
    return isJson ? parsed[0] : QJsonValue(text);
}

QString firstTextOf(const QJsonObject &object, const QStringList &keys)
{
    for (const QString &key : keys) {
        if (const QString text = object[key].toVariant().toString().trimmed(); !text.isEmpty())
            return text;
    }
    return {};
}

/// What a template leaves to be filled in.
bool isUnfilled(const QString &text)
{
    static const QRegularExpression blank(R"(\A(?:<[^<>]*+>|[.…\s]*+)\z)");
    return blank.match(text).hasMatch();
}

void findComments(const QString &text, QList<Anchor> &found)
{
    static const QRegularExpression opening(
        R"((*UCP)<!--\s*+pactx:v1\s++(dec|fact|rej|req|task)\b)", anyCase);
    QRegularExpressionMatchIterator openings = opening.globalMatch(text);
    for (qsizetype end = 0; openings.hasNext();) {
        const QRegularExpressionMatch match = openings.next();
        if (end < match.capturedEnd())
            end = text.indexOf(u"-->", match.capturedEnd());
        if (end < 0)
            return;
        // One that never closes must not swallow the next.
        if (openings.hasNext() && openings.peekNext().capturedStart() < end)
            continue;
        const qsizetype start = match.capturedStart();
        found += {anchorTypeNamed(match.captured(1)).value_or(Anchor::Type::Fact),
                  anchorPayload(text.sliced(match.capturedEnd(), end - match.capturedEnd())),
                  text.sliced(start, end + 3 - start), Anchor::Form::Comment, start};
    }
}

void findDirectives(const QString &text, QList<Anchor> &found)
{
    static const QRegularExpression directive(
        R"((*ANYCRLF)^[\h\x{FEFF}]*+((?:/remember|/pin|@pactx)(?=[\h:])\h*+)"
        R"((?:(decision|dec|rejected|reject|rej|requirement|req|fact|task)(?=[\h:]|\r?$))?+)"
        R"(\h*+(?::|-(?=\h))?+([^\r\n]*+)))",
        anyCase | eachLine);
    for (const QRegularExpressionMatch &match : directive.globalMatch(text)) {
        found += {anchorTypeNamed(match.captured(2)).value_or(Anchor::Type::Fact),
                  anchorPayload(match.captured(3)), match.captured(1), Anchor::Form::Directive,
                  match.capturedStart(1)};
    }
}

void findCodeComments(const QString &text, QList<Anchor> &found)
{
    static const QRegularExpression comment(
        R"((?<!\S)(?://++|#|/\*++)\h*+(decision|rejected|invariant):\h*+((?:(?!\*/)[^\r\n])*+))",
        anyCase);
    for (const QRegularExpressionMatch &match : comment.globalMatch(text)) {
        found += {anchorTypeNamed(match.captured(1)).value_or(Anchor::Type::Requirement),
                  match.captured(2).trimmed(), match.captured().trimmed(),
                  Anchor::Form::CodeComment, match.capturedStart()};
    }
}

/// Where the chat pack that starts at `start` ends. pactx's own has no closing line, and ends with
/// the template of an update.
qsizetype endOfChatPack(const QString &text, qsizetype start)
{
    static const QRegularExpression ending(
        R"(<!-- END OF CONTEXT PACK -->|IN_PROGRESS \| BLOCKED \| COMPLETED[^`]*+```)");
    const QRegularExpressionMatch match = ending.match(text, start);
    return match.hasMatch() ? match.capturedEnd() : -1;
}

} // namespace

QString nameOf(Anchor::Type type)
{
    static const QStringList names = {"dec", "fact", "rej", "req", "task"};
    return names.at(int(type));
}

std::optional<Anchor::Type> anchorTypeNamed(const QString &name)
{
    using enum Anchor::Type;
    static const QHash<QString, Anchor::Type> types = {
        {"dec", Decision},    {"decision", Decision},       {"fact", Fact},
        {"rej", Rejected},    {"reject", Rejected},         {"rejected", Rejected},
        {"req", Requirement}, {"requirement", Requirement}, {"task", Task}};
    const auto found = types.constFind(name.toLower());
    return found == types.cend() ? std::nullopt : std::optional(*found);
}

std::optional<Anchor> Anchor::fromJson(const QJsonObject &json)
{
    const std::optional<Type> named = anchorTypeNamed(json["type"].toString());
    if (!named || !(json["payload"].isString() || json["payload"].isObject()))
        return std::nullopt;
    return Anchor{*named, json["payload"], json["rawText"].toString(),
                  json["source"] == "user_remember" ? Form::Directive : Form::Comment};
}

QJsonObject Anchor::toJson() const
{
    return {{"type", nameOf(type)},
            {"payload", payload},
            {"rawText", rawText},
            {"source", form == Form::Directive ? "user_remember" : "ai_comment"}};
}

std::optional<Item> Anchor::toItem() const
{
    const QJsonValue value = payload.isString() ? anchorPayload(payload.toString()) : payload;
    const QJsonObject fields = value.isObject() ? value.toObject() : QJsonObject{{"text", value}};
    const QString title = firstTextOf(fields, {"title"});
    const QString body = firstTextOf(fields, {"decision", "statement", "text", "fact", "task"});
    const QString reason = firstTextOf(fields, {"reason"});
    if (isUnfilled(title) && isUnfilled(body))
        return std::nullopt;

    if (type != Type::Decision && type != Type::Requirement) {
        QStringList parts = {title, body, reason};
        parts.removeAll(QString());
        parts.removeDuplicates();
        return Item{.kind = type == Type::Fact       ? Item::Kind::Fact
                            : type == Type::Rejected ? Item::Kind::Rejected
                                                     : Item::Kind::Task,
                    .text = parts.join(": ")};
    }
    Item item{.title = title.isEmpty() ? singleLine(body) : title,
              .text = body.isEmpty() ? title : body};
    if (type == Type::Requirement) {
        item.kind = Item::Kind::Requirement;
        if (const QString named = firstTextOf(fields, {"type"}).toLower();
            requirementTypes.contains(named))
            item.type = named;
        return item;
    }
    item.kind = Item::Kind::Decision;
    item.reason = reason;
    for (const QString &id : fields["satisfies"].toVariant().toStringList()) {
        if (isId("REQ", id.trimmed().toUpper()))
            item.satisfies += id.trimmed().toUpper();
    }
    return item;
}

QString withoutChatPacks(QString text)
{
    constexpr QStringView opening = u"<!-- CONTEXT PACK: AUTOMATICALLY GENERATED BY PACTX";
    for (qsizetype at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at)) {
        const qsizetype end = endOfChatPack(text, at);
        if (end < 0)
            break;
        std::replace_if(
            text.begin() + at, text.begin() + end, [](QChar unit) { return unit != '\n'; }, ' ');
        at = end;
    }
    return text;
}

QList<Anchor> findAnchors(const QString &text, const QList<Anchor::Form> &forms)
{
    const QString chat = withoutChatPacks(text);
    QList<Anchor> found;
    if (forms.contains(Anchor::Form::Comment))
        findComments(chat, found);
    if (forms.contains(Anchor::Form::Directive))
        findDirectives(chat, found);
    if (forms.contains(Anchor::Form::CodeComment))
        findCodeComments(chat, found);
    found.removeIf([](const Anchor &anchor) { return !anchor.toItem(); });
    std::ranges::stable_sort(found, {}, &Anchor::offset);
    return found;
}

Update updateFromAnchors(const QList<Anchor> &anchors, const Memory &memory)
{
    QList<Item> items;
    for (const Anchor &anchor : anchors) {
        if (const std::optional<Item> item = anchor.toItem())
            items += *item;
    }
    Update update = newsFor(memory, items).update;
    update.source = {.type = "agent"};
    return update;
}

} // namespace cairn::memory
