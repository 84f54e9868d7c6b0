#include "canonical.h"

#include "schema.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/memory/format/prose.h"
#include "engine/memory/memory.h"

#include <algorithm>
#include <cmath>

namespace cairn::memory {
namespace {

using yaml::Node;

/// JavaScript's String(value), trimmed.
QString javaScriptText(const Node &node)
{
    if (node.isMap())
        return "[object Object]";
    if (node.isList()) {
        QStringList parts;
        for (const Node &value : node.values)
            parts += javaScriptText(value);
        return parts.join(',');
    }
    if (const std::optional<bool> truth = node.boolean())
        return *truth ? "true" : "false";
    if (const std::optional<double> number = node.number(); number && std::isfinite(*number))
        return JsonWriter().value(*number + 0.0).take();
    return node.toText();
}

class FaultFinder
{
public:
    std::optional<Refusal> fault;

    void refuse(const Node &node, const QString &cause)
    {
        if (!fault)
            fault = Refusal{.cause = cause, .line = node.line};
    }

    void checkChoice(const Node &map, const QString &key, const QStringList &choices,
                     Qt::CaseSensitivity sensitivity)
    {
        const Node &value = map[key];
        if (!value.isNull() && !choices.contains(javaScriptText(value), sensitivity)) {
            refuse(value, Tr::tr("%1 is “%2”, but must be one of: %3")
                              .arg(key, singleLine(javaScriptText(value)), choices.join(", ")));
        }
    }

    void checkId(const Node &value, const QString &prefix, bool mayBeAuto)
    {
        const QString id = javaScriptText(value);
        if (isId(prefix, id.toUpper())
            || (mayBeAuto && (value.isNull() || id.toLower() == u"auto")))
            return;
        refuse(value, (mayBeAuto ? Tr::tr("“%1” is not an id; write “auto” or an id such as %2")
                                 : Tr::tr("“%1” is not an id such as %2"))
                          .arg(singleLine(id), numberedId(prefix, 1)));
    }
};

const std::vector<Node> &entriesOf(const Node &block, QStringView key)
{
    static const std::vector<Node> none;
    return block[key].isList() ? block[key].values : none;
}

/// The strings of a list, or the one string, trimmed and cut as pactx cuts them.
Node stringList(const Node &node)
{
    constexpr size_t mostItems = 100;
    constexpr qsizetype longestItem = 2000;
    Node list{.kind = Node::Kind::List};
    for (const Node &item : node.isList() ? node.values : std::vector{node}) {
        if (!item.isString() || item.toText().isEmpty() || list.values.size() == mostItems)
            continue;
        list.values.push_back(Node::string(item.toText().left(longestItem)));
        list.values.back().line = item.line;
    }
    return list;
}

template <typename Function>
void rewrite(Node &map, QStringView key, Function function)
{
    if (Node *value = map.find(key); value && !value->isNull())
        *value = Node::string(function(javaScriptText(*value)));
}

void setWithDefault(Node &map, const QString &key, const QString &fallback, bool inLowerCase)
{
    const QString text = javaScriptText(map[key]);
    map.set(key, Node::string(text.isEmpty() ? fallback : inLowerCase ? text.toLower() : text));
}

void normaliseEntry(const QString &listKey, Node &entry)
{
    const auto normalId = [](const QString &id) {
        return id.toLower() == u"auto" ? id.toLower() : id.toUpper();
    };
    if (listKey != u"new_glossary_terms")
        rewrite(entry, u"id", normalId);
    if (listKey == u"superseded_decisions") {
        rewrite(entry, u"by", normalId);
    } else if (listKey == u"new_requirements") {
        setWithDefault(entry, "type", requirementTypes.first(), true);
        setWithDefault(entry, "title", "Untitled Requirement", false);
        setWithDefault(entry, "statement", "", false);
    } else if (listKey == u"new_decisions" && !entry[u"satisfies"].isNull()) {
        Node ids = stringList(entry[u"satisfies"]);
        for (Node &id : ids.values)
            id.text = id.text.toUpper();
        entry.set("satisfies", ids);
    }
}

void normalise(Node &block)
{
    block.set("version", Node::string(schemaVersion(block)));
    if (Node *source = block.find(u"source"); source && source->isMap()) {
        setWithDefault(*source, "type", schema::sourceTypes.first(), true);
        rewrite(*source, u"model", sanitisedLikePactx);
        rewrite(*source, u"session_topic", sanitisedLikePactx);
    }
    if (Node *state = block.find(u"state")) {
        for (const QString &key : schema::textLists) {
            if (Node *list = state->find(key))
                *list = stringList(*list);
        }
    }
    for (const QString &key : schema::entryLists) {
        Node *list = block.find(key);
        if (!list || !list->isList())
            continue;
        list->values.resize(
            qMin<size_t>(list->values.size(), key == u"new_glossary_terms" ? 50 : 20));
        for (Node &entry : list->values) {
            if (entry.isMap())
                normaliseEntry(key, entry);
        }
    }
}

/// Unlike JsonWriter, JavaScript leaves "<" and U+2028 raw, and escapes a lone surrogate.
void writeJsonString(QString &json, QStringView text)
{
    constexpr QStringView special = u"\"\\\b\f\n\r\t";
    constexpr QStringView letters = u"\"\\bfnrt";
    json += '"';
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar unit = text[i];
        if (unit.isHighSurrogate() && i + 1 < text.size() && text[i + 1].isLowSurrogate())
            json += text.sliced(i++, 2);
        else if (const qsizetype at = special.indexOf(unit); at >= 0)
            json.append('\\').append(letters[at]);
        else if (unit.unicode() < 0x20 || unit.isSurrogate())
            json += QString::asprintf("\\u%04x", unit.unicode());
        else
            json += unit;
    }
    json += '"';
}

/// JavaScript lists the keys that are array indexes first, in numeric order.
std::pair<quint32, QString> orderOfKey(const QString &key)
{
    const quint32 index = key.toUInt();
    return {QString::number(index) == key ? index : std::numeric_limits<quint32>::max(), key};
}

void writeJson(QString &json, const Node &node)
{
    if (node.isString()) {
        const QString text = QString(node.text).replace("\r\n", "\n");
        return writeJsonString(json, trim(text.normalized(QString::NormalizationForm_C)));
    }
    if (node.isScalar()) {
        json += node.isNull() || !std::isfinite(node.number().value_or(0)) ? "null"
                                                                           : javaScriptText(node);
        return;
    }
    QMap<std::pair<quint32, QString>, const Node *> members;
    for (size_t i = 0; i < node.values.size(); ++i) {
        if (node.isList()) {
            members.insert({quint32(i), {}}, &node.values[i]);
            continue;
        }
        const QString key =
            node.keys[i].isString() ? node.keys[i].text : javaScriptText(node.keys[i]);
        if (key != u"__proto__" && key != u"constructor" && key != u"prototype")
            members.insert(orderOfKey(key), &node.values[i]);
    }
    json += node.isList() ? '[' : '{';
    for (auto member = members.cbegin(); member != members.cend(); ++member) {
        if (member != members.cbegin())
            json += ',';
        if (node.isMap()) {
            writeJsonString(json, member.key().second);
            json += ':';
        }
        writeJson(json, **member);
    }
    json += node.isList() ? ']' : '}';
}

} // namespace

std::optional<Refusal> firstFault(const Node &block)
{
    FaultFinder finder;
    if (block[u"version"].isNull())
        finder.refuse(block, Tr::tr("the block has no “version” field"));
    if (const QString version = javaScriptText(block[u"version"]); version != u"1")
        finder.checkChoice(block, "version", {"1.0", "1.1"}, Qt::CaseSensitive);
    finder.checkChoice(block[u"source"], "type", schema::sourceTypes, Qt::CaseInsensitive);
    finder.checkChoice(block[u"state"], "status", stateStatuses, Qt::CaseSensitive);
    finder.checkChoice(block[u"state"], "recommended_model", modelLevels, Qt::CaseSensitive);
    for (const Node &entry : entriesOf(block, u"new_requirements")) {
        finder.checkId(entry[u"id"], "REQ", true);
        finder.checkChoice(entry, "type", requirementTypes, Qt::CaseInsensitive);
    }
    for (const Node &entry : entriesOf(block, u"new_decisions")) {
        finder.checkId(entry[u"id"], "DEC", true);
        for (const Node &id : stringList(entry[u"satisfies"]).values)
            finder.checkId(id, "REQ", false);
    }
    for (const Node &entry : entriesOf(block, u"superseded_decisions")) {
        if (entry[u"id"].isNull())
            finder.refuse(entry, Tr::tr("a superseded decision has no “id” field"));
        finder.checkId(entry[u"id"], "DEC", false);
        finder.checkId(entry[u"by"], "DEC", true);
    }
    return finder.fault;
}

QString schemaVersion(const Node &block)
{
    return javaScriptText(block[u"version"]) == u"1.1" ? "1.1" : "1.0";
}

QByteArray canonicalForm(Node block)
{
    normalise(block);
    QString json;
    writeJson(json, block);
    return json.toUtf8();
}

} // namespace cairn::memory
