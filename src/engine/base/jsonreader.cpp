#include "jsonreader.h"

#include "jsonwriter.h"
#include "limits.h"
#include "linestart.h"
#include "text.h"
#include "tr.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace cairn {
namespace {

constexpr QByteArrayView replacementCharacter = "\xEF\xBF\xBD";

/// The length of the well-formed multi-byte sequence that starts `bytes`, or 0.
qsizetype sequenceLength(QByteArrayView bytes)
{
    const uchar lead = uchar(bytes.front());
    const qsizetype length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    return length <= bytes.size() && bytes.first(length).isValidUtf8() ? length : 0;
}

/// A value in a flat list, so that neither sorting nor 10,000 levels needs recursion or copying.
struct JsonNode
{
    char bracket = 0; ///< '{', '[' or, for a scalar, 0.
    QByteArray key;
    QByteArray scalar;
    std::vector<size_t> children;
};

void sortMembers(std::vector<JsonNode> &nodes, size_t object)
{
    std::vector<size_t> &members = nodes[object].children;
    const auto keyOf = [&nodes](size_t node) -> const QByteArray & { return nodes[node].key; };
    std::ranges::reverse(members);
    std::ranges::stable_sort(members, {}, keyOf);
    members.erase(std::ranges::unique(members, {}, keyOf).begin(), members.end());
}

QByteArray writeNodes(const std::vector<JsonNode> &nodes)
{
    JsonWriter json;
    std::vector<std::pair<const JsonNode *, size_t>> open;
    const auto write = [&](const JsonNode &node) {
        if (!node.bracket) {
            json.raw(node.scalar);
            return;
        }
        node.bracket == '{' ? json.beginObject() : json.beginArray();
        open.emplace_back(&node, 0);
    };
    write(nodes.front());
    while (!open.empty()) {
        auto &[parent, written] = open.back();
        if (written == parent->children.size()) {
            parent->bracket == '{' ? json.endObject() : json.endArray();
            open.pop_back();
            continue;
        }
        const JsonNode &child = nodes[parent->children[written++]];
        if (parent->bracket == '{')
            json.key(child.key);
        write(child);
    }
    return json.take();
}

} // namespace

JsonReader::JsonReader(QByteArrayView text)
    : m_text(text.startsWith("\xEF\xBB\xBF") ? text.sliced(3) : text)
{}

char JsonReader::peek()
{
    for (; !m_error && m_at < m_text.size(); ++m_at) {
        if (const char c = m_text[m_at]; c != ' ' && c != '\n' && c != '\r' && c != '\t')
            return c;
    }
    return '\0';
}

bool JsonReader::atEnd()
{
    peek();
    return m_at == m_text.size();
}

void JsonReader::enter(char bracket)
{
    if (peek() != bracket)
        return expected(bracket == '{' ? Tr::tr("an object") : Tr::tr("a list"));
    if (++m_depth > limits::jsonDepth)
        return fail(Tr::tr("nested more than %1 levels deep").arg(limits::jsonDepth),
                    ErrorCode::TooLarge);
    ++m_at;
    m_justEntered = true;
}

bool JsonReader::next(char closingBracket)
{
    const bool isFirst = std::exchange(m_justEntered, false);
    if (takeWord({&closingBracket, 1})) {
        --m_depth;
        return false;
    }
    if (!isFirst && !takeWord(","))
        expected(Tr::tr("“,” or “%1”").arg(closingBracket));
    return !m_error;
}

bool JsonReader::nextMember(QByteArray &key)
{
    if (!next('}'))
        return false;
    key = readUtf8();
    if (!takeWord(":"))
        expected(QStringLiteral("“:”"));
    return !m_error;
}

bool JsonReader::takeWord(QByteArrayView word)
{
    if (peek() != word.front() || !m_text.sliced(m_at).startsWith(word))
        return false;
    m_at += word.size();
    return true;
}

QByteArray JsonReader::readUtf8()
{
    QByteArray text;
    if (!takeWord("\""))
        expected(Tr::tr("a string"));
    while (!m_error) {
        const qsizetype start = m_at;
        const auto isSpecial = [](uchar c) {
            return c < 0x20 || c >= 0x80 || c == '"' || c == '\\';
        };
        m_at = std::find_if(m_text.begin() + m_at, m_text.end(), isSpecial) - m_text.begin();
        text += m_text.sliced(start, m_at - start);

        const uchar c = m_at < m_text.size() ? uchar(m_text[m_at]) : 0;
        if (c == '"') {
            ++m_at;
            return text;
        }
        if (c < 0x20) {
            expected(Tr::tr("the end of the string"));
        } else if (c == '\\') {
            appendEscape(text);
        } else if (const qsizetype length = sequenceLength(m_text.sliced(m_at))) {
            text += m_text.sliced(m_at, length);
            m_at += length;
        } else {
            text += replacementCharacter;
            ++m_repairedCharacters;
            ++m_at;
        }
    }
    return {};
}

QString JsonReader::readString()
{
    return fromValidUtf8(readUtf8());
}

/// The value of the `\uXXXX` at `at`, or -1.
int JsonReader::hexUnitAt(qsizetype at) const
{
    if (m_text.size() - at < 6 || !m_text.sliced(at).startsWith("\\u"))
        return -1;
    const QByteArrayView digits = m_text.sliced(at + 2, 4);
    const auto isDigit = [](char c) { return std::isxdigit(uchar(c)) != 0; };
    return std::ranges::all_of(digits, isDigit) ? digits.toInt(nullptr, 16) : -1;
}

void JsonReader::appendEscape(QByteArray &text)
{
    static constexpr QByteArrayView letters = "\"\\/bfnrt";
    static constexpr QByteArrayView meanings = "\"\\/\b\f\n\r\t";
    if (const qsizetype at = m_at + 1 < m_text.size() ? letters.indexOf(m_text[m_at + 1]) : -1;
        at >= 0) {
        text += meanings[at];
        m_at += 2;
        return;
    }
    const int unit = hexUnitAt(m_at);
    if (unit < 0)
        return fail(Tr::tr("invalid escape in a string"));
    m_at += 6;
    auto code = char32_t(unit);
    if (const int low = hexUnitAt(m_at);
        QChar::isHighSurrogate(code) && QChar::isLowSurrogate(char32_t(low))) {
        code = QChar::surrogateToUcs4(char16_t(unit), char16_t(low));
        m_at += 6;
    } else if (QChar::isSurrogate(code)) {
        code = QChar::ReplacementCharacter;
        ++m_repairedCharacters;
    }
    text += QStringView(QChar::fromUcs4(code)).toUtf8();
}

bool JsonReader::readBool()
{
    if (takeWord("true"))
        return true;
    if (!takeWord("false"))
        expected(Tr::tr("true or false"));
    return false;
}

/// The well-formed number at the cursor, which stays put, or nothing.
QByteArrayView JsonReader::numberToken()
{
    peek();
    qsizetype end = m_at;
    const auto take = [&](QByteArrayView any) {
        const bool found = end < m_text.size() && any.contains(m_text[end]);
        end += found ? 1 : 0;
        return found;
    };
    const auto takeDigits = [&] {
        const qsizetype start = end;
        while (end < m_text.size() && m_text[end] >= '0' && m_text[end] <= '9')
            ++end;
        return end > start;
    };
    take("-");
    if (m_error || (!take("0") && !takeDigits()) || (take(".") && !takeDigits()))
        return {};
    if (take("eE")) {
        take("+-");
        if (!takeDigits())
            return {};
    }
    return m_text.sliced(m_at, end - m_at);
}

qint64 JsonReader::readInteger()
{
    const QByteArrayView token = numberToken();
    bool isInteger = false;
    const qint64 number = token.toByteArray().toLongLong(&isInteger);
    if (!isInteger)
        expected(Tr::tr("a whole number of at most 64 bits"));
    m_at += token.size();
    return number;
}

QByteArray JsonReader::canonicalScalar()
{
    if (peek() == '"')
        return JsonWriter().utf8(readUtf8()).take();
    for (const char *word : {"true", "false", "null"}) {
        if (takeWord(word))
            return word;
    }
    const QByteArray token = numberToken().toByteArray();
    // Through QString, which tells overflow from underflow; QByteArray gives 0 for both.
    const double number =
        std::copysign(QString::fromLatin1(token).toDouble(), token.startsWith('-') ? -1.0 : 1.0);
    if (token.isEmpty())
        expected(Tr::tr("a value"));
    else if (std::isinf(number))
        fail(Tr::tr("the number %1 is too large").arg(QLatin1String(token.left(40))));
    m_at += token.size();

    const QByteArray text = JsonWriter().value(number).take();
    const bool isInteger = !token.contains('.') && !token.contains('e') && !token.contains('E');
    if (isInteger && text != token)
        ++m_roundedIntegers;
    return text;
}

QByteArray JsonReader::readCanonical()
{
    std::vector<JsonNode> nodes;
    std::vector<size_t> open;
    QByteArray key;
    do {
        if (!open.empty()) {
            const bool isObject = nodes[open.back()].bracket == '{';
            if (!(isObject ? nextMember(key) : nextElement())) {
                if (isObject)
                    sortMembers(nodes, open.back());
                open.pop_back();
                continue;
            }
            nodes[open.back()].children.push_back(nodes.size());
        }
        if (const char c = peek(); c == '{' || c == '[') {
            enter(c);
            open.push_back(nodes.size());
            nodes.push_back({.bracket = c, .key = key});
        } else {
            nodes.push_back({.key = key, .scalar = canonicalScalar()});
        }
    } while (!open.empty() && !m_error);
    return m_error ? QByteArray() : writeNodes(nodes);
}

QByteArrayView JsonReader::readRaw()
{
    peek();
    const qsizetype start = m_at;
    QByteArray open;
    QByteArray key;
    do {
        if (!open.isEmpty() && !(open.back() == '{' ? nextMember(key) : nextElement())) {
            open.chop(1);
        } else if (const char c = peek(); c == '{' || c == '[') {
            enter(c);
            open += c;
        } else {
            c == '"' ? readUtf8() : canonicalScalar();
        }
    } while (!open.isEmpty() && !m_error);
    return m_error ? QByteArrayView() : m_text.sliced(start, m_at - start);
}

void JsonReader::expected(const QString &what)
{
    if (m_error)
        return;
    if (m_at == m_text.size())
        return fail(Tr::tr("the text ends where %1 should be").arg(what));
    const char c = m_text[m_at];
    if (c < 0x20 || c >= 0x7F) {
        return fail(Tr::tr("expected %1 but found the byte 0x%2; the file must be JSON in UTF-8")
                        .arg(what, QLatin1String(QByteArray(1, c).toHex())));
    }
    const QString rest = QString::fromUtf8(m_text.sliced(m_at, qMin(20, m_text.size() - m_at)));
    fail(Tr::tr("expected %1 but found “%2”").arg(what, rest.section('\n', 0, 0).trimmed()));
}

void JsonReader::fail(const QString &cause, ErrorCode code)
{
    if (m_error)
        return;
    const qsizetype column = m_at - lineStartAt(m_text, m_at) + 1;
    m_error = Error{code, Tr::tr("%1 (line %2, column %3)")
                              .arg(cause, QString::number(line()), QString::number(column))};
}

Result<void> JsonReader::status() const
{
    if (m_error)
        return *m_error;
    return {};
}

} // namespace cairn
