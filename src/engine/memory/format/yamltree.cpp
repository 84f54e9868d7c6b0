#include "yamltree.h"

#include "prose.h"

#include "engine/base/limits.h"
#include "engine/base/tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <yaml.h>

#include <algorithm>
#include <cmath>

namespace cairn::memory::yaml {
namespace {

/// libyaml follows YAML 1.1, which refuses these or takes them for line breaks.
bool troublesLibyaml(char16_t unit)
{
    if (unit < 0x7F)
        return unit < 0x20 && unit != '\t' && unit != '\n' && unit != '\r';
    return unit <= 0x9F || unit == 0x2028 || unit == 0x2029 || unit == 0xFEFF || unit >= 0xFFFE;
}

/// While libyaml reads, each such character is stood in for by one of this private plane.
constexpr char32_t standInPlane = 0x100000;

class TreeBuilder
{
public:
    explicit TreeBuilder(QStringView text) : m_text(text)
    {
        prepareInput();
        yaml_parser_initialize(&m_parser);
        yaml_parser_set_encoding(&m_parser, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&m_parser,
                                     reinterpret_cast<const uchar *>(m_input.constData()),
                                     size_t(m_input.size()));
    }

    ~TreeBuilder()
    {
        yaml_event_delete(&m_event);
        yaml_parser_delete(&m_parser);
    }

    Q_DISABLE_COPY_MOVE(TreeBuilder)

    Parsed build()
    {
        while (advance() && m_event.type != YAML_STREAM_END_EVENT) {
            if (m_event.type != YAML_DOCUMENT_START_EVENT || !advance())
                continue;
            Node root = readNode(0);
            if (m_parsed.root.isNull())
                m_parsed.root = std::move(root);
            else if (!root.isNull())
                fail(Tr::tr("a second YAML document starts here"), root.line);
        }
        if (m_parsed.error)
            m_parsed.root = {};
        return std::move(m_parsed);
    }

private:
    struct Anchor
    {
        Node node;
        qint64 weight = 0;
        int height = 0;
    };

    void prepareInput()
    {
        QString input;
        input.reserve(m_text.size());
        for (qsizetype i = 0; i < m_text.size(); ++i) {
            const QChar unit = m_text[i];
            if (unit.isLowSurrogate() && i > 0 && m_text[i - 1].isHighSurrogate())
                m_widePlaces += i - 1 - m_widePlaces.size();
            const bool needsStandIn = troublesLibyaml(unit.unicode());
            m_hasStandIns |= needsStandIn;
            if (needsStandIn)
                input += QStringView(QChar::fromUcs4(standInPlane + unit.unicode()));
            else
                input += unit;
        }
        m_input = input.toUtf8();
    }

    /// libyaml counts characters, and a QString counts UTF-16 units.
    qsizetype placeOf(const yaml_mark_t &mark) const
    {
        const auto index = qsizetype(mark.index);
        const qsizetype wide = std::ranges::lower_bound(m_widePlaces, index) - m_widePlaces.begin();
        return qMin(index + wide, m_text.size());
    }

    void fail(const QString &cause, size_t line, ErrorCode code = ErrorCode::Invalid)
    {
        if (m_parsed.error)
            return;
        m_parsed.error = Error{code, cause};
        m_parsed.errorLine = int(line);
    }

    bool advance()
    {
        yaml_event_delete(&m_event);
        if (m_parsed.error || yaml_parser_parse(&m_parser, &m_event))
            return !m_parsed.error;
        // A scanner fault, such as an open quote, shows only later than where it was made.
        const bool startedEarlier = m_parser.error == YAML_SCANNER_ERROR && m_parser.context;
        fail(Tr::tr("this is not valid YAML (%1)").arg(QString::fromUtf8(m_parser.problem)),
             startedEarlier ? m_parser.context_mark.line : m_parser.problem_mark.line);
        return false;
    }

    void spend(qint64 weight, int depth)
    {
        m_weight += weight;
        m_deepest = qMax(m_deepest, depth);
        if (depth > limits::yamlDepth) {
            fail(Tr::tr("nested more than %1 levels deep").arg(limits::yamlDepth),
                 m_event.start_mark.line, ErrorCode::TooLarge);
        } else if (m_weight > limits::yamlValues) {
            fail(Tr::tr("it holds more than %L1 values").arg(limits::yamlValues),
                 m_event.start_mark.line, ErrorCode::TooLarge);
        } else if (m_weight > limits::yamlFreeValues + 2 * m_text.size()) {
            fail(Tr::tr("its aliases make it far larger than its text"), m_event.start_mark.line,
                 ErrorCode::TooLarge);
        }
    }

    QByteArray anchorName() const
    {
        const auto &data = m_event.data;
        return reinterpret_cast<const char *>(
            m_event.type == YAML_ALIAS_EVENT            ? data.alias.anchor
            : m_event.type == YAML_SCALAR_EVENT         ? data.scalar.anchor
            : m_event.type == YAML_SEQUENCE_START_EVENT ? data.sequence_start.anchor
                                                        : data.mapping_start.anchor);
    }

    Node readNode(int depth)
    {
        Node node{.start = placeOf(m_event.start_mark),
                  .end = placeOf(m_event.end_mark),
                  .line = int(m_event.start_mark.line)};
        const QByteArray anchor = anchorName();
        if (m_event.type == YAML_ALIAS_EVENT)
            return aliased(anchor, node, depth);

        const qint64 weightBefore = m_weight;
        const int deepestBefore = std::exchange(m_deepest, 0);
        spend(1, depth);
        if (m_event.type == YAML_SCALAR_EVENT)
            readScalar(node);
        else
            readCollection(node, depth);
        if (!anchor.isEmpty()) {
            m_anchors.insert(anchor, {node, m_weight - weightBefore, m_deepest - depth});
            spend(m_weight - weightBefore, depth);
        }
        m_deepest = qMax(m_deepest, deepestBefore);
        return node;
    }

    Node aliased(const QByteArray &name, const Node &place, int depth)
    {
        const auto anchor = m_anchors.constFind(name);
        if (anchor == m_anchors.cend())
            fail(Tr::tr("the alias *%1 names nothing").arg(QString::fromUtf8(name)), place.line);
        else
            spend(anchor->weight, depth + anchor->height);
        if (m_parsed.error)
            return place;
        Node node = anchor->node;
        node.isAlias = true;
        node.start = place.start;
        node.end = place.end;
        node.line = place.line;
        return node;
    }

    void readScalar(Node &node)
    {
        constexpr qsizetype charactersPerValue = 64;
        const auto &scalar = m_event.data.scalar;
        node.text = QString::fromUtf8(reinterpret_cast<const char *>(scalar.value),
                                      qsizetype(scalar.length));
        if (m_hasStandIns)
            node.text = withoutStandIns(node.text);
        const QByteArrayView tag(reinterpret_cast<const char *>(scalar.tag));
        node.isPlain = scalar.style == YAML_PLAIN_SCALAR_STYLE && !tag.endsWith(":str");
        while (node.end > node.start && m_text[node.end - 1].isSpace())
            --node.end;
        spend(node.text.size() / charactersPerValue, 0);
    }

    static QString withoutStandIns(const QString &text)
    {
        QString original;
        for (const char32_t code : text.toUcs4()) {
            const bool isStandIn = code >= standInPlane && troublesLibyaml(char16_t(code));
            original += QStringView(QChar::fromUcs4(isStandIn ? code - standInPlane : code));
        }
        return original;
    }

    void readCollection(Node &node, int depth)
    {
        const bool isMap = m_event.type == YAML_MAPPING_START_EVENT;
        node.kind = isMap ? Node::Kind::Map : Node::Kind::List;
        node.isFlow = isMap ? m_event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                            : m_event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
        QSet<QString> seen;
        while (advance() && m_event.type != YAML_MAPPING_END_EVENT
               && m_event.type != YAML_SEQUENCE_END_EVENT) {
            if (isMap) {
                const Node &key = node.keys.emplace_back(readNode(depth + 1));
                if (key.isScalar() && seen.contains(key.text))
                    fail(Tr::tr("the key “%1” appears twice").arg(key.text), key.line);
                seen += key.text;
                if (!advance())
                    return;
            }
            node.values.push_back(readNode(depth + 1));
        }
        // Without a closing bracket of its own, a collection would end at whatever follows it.
        const bool hasBracket = placeOf(m_event.end_mark) > placeOf(m_event.start_mark);
        node.end =
            hasBracket || node.values.empty() ? placeOf(m_event.end_mark) : node.values.back().end;
    }

    QStringView m_text;
    QByteArray m_input;
    QList<qsizetype> m_widePlaces; ///< The characters that take two units.
    bool m_hasStandIns = false;
    yaml_parser_t m_parser = {};
    yaml_event_t m_event = {};
    QHash<QByteArray, Anchor> m_anchors;
    qint64 m_weight = 0;
    int m_deepest = 0;
    Parsed m_parsed;
};

} // namespace

bool Node::isNull() const
{
    return isScalar() && isPlain
           && (text.isEmpty() || text == u"~" || text == u"null" || text == u"Null"
               || text == u"NULL");
}

std::optional<bool> Node::boolean() const
{
    if (isPlain && (text == u"true" || text == u"True" || text == u"TRUE"))
        return true;
    if (isPlain && (text == u"false" || text == u"False" || text == u"FALSE"))
        return false;
    return std::nullopt;
}

std::optional<double> Node::number() const
{
    static const QRegularExpression form(
        R"(\A(?:([-+]?(?:\.[0-9]++|[0-9]++(?:\.[0-9]*+)?)(?:[eE][-+]?[0-9]++)?))"
        R"(|0o([0-7]++)|0x([0-9a-fA-F]++)|[-+]?\.(inf|Inf|INF)|\.(?:nan|NaN|NAN))\z)");
    const QRegularExpressionMatch match = isPlain ? form.match(text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    if (match.hasCaptured(1))
        return text.toDouble();
    if (match.hasCaptured(2) || match.hasCaptured(3)) {
        const int base = match.hasCaptured(2) ? 8 : 16;
        double value = 0;
        for (qsizetype i = 2; i < text.size(); ++i)
            value = value * base + text.sliced(i, 1).toInt(nullptr, base);
        return value;
    }
    return !match.hasCaptured(4) ? qQNaN() : text.startsWith('-') ? -qInf() : qInf();
}

QString Node::toText() const
{
    return isNull() ? QString() : trim(text).toString();
}

const Node *Node::find(QStringView key) const
{
    const auto found = std::ranges::find_if(keys, [key](const Node &at) { return at.text == key; });
    return found == keys.end() ? nullptr : &values[size_t(found - keys.begin())];
}

const Node &Node::operator[](QStringView key) const
{
    static const Node null;
    const Node *found = find(key);
    return found ? *found : null;
}

void Node::set(const QString &key, Node value)
{
    if (Node *found = find(key)) {
        *found = std::move(value);
    } else {
        keys.push_back(string(key));
        values.push_back(std::move(value));
    }
}

Parsed parse(QStringView text)
{
    return TreeBuilder(text).build();
}

QString quoted(QStringView text)
{
    QString scalar(1, '"');
    for (const QChar character : text) {
        if (character == '"' || character == '\\')
            scalar += '\\';
        if (character == '\n')
            scalar += "\\n";
        else if (character.unicode() < 0x20 || troublesLibyaml(character.unicode()))
            scalar += QString::asprintf("\\u%04x", character.unicode());
        else
            scalar += character;
    }
    return scalar + '"';
}

QString flowList(const QStringList &items)
{
    QStringList scalars;
    for (const QString &item : items)
        scalars += quoted(item);
    return '[' + scalars.join(", ") + ']';
}

} // namespace cairn::memory::yaml
