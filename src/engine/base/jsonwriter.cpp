#include "jsonwriter.h"

#include "text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

#include <algorithm>
#include <cmath>
#include <vector>

namespace cairn {
namespace {

/// The escape for the character that starts `rest`, or nothing if it is written as it is.
QByteArray escapeFor(QByteArrayView rest)
{
    static constexpr QByteArrayView plain = "\"\\\b\f\n\r\t";
    static constexpr QByteArrayView letters = "\"\\bfnrt";
    const char c = rest.front();
    if (const qsizetype at = plain.indexOf(c); at >= 0)
        return QByteArray(1, '\\') + letters[at];
    if (c != '\xE2')
        return "\\u00" + QByteArray(1, c).toHex();
    if (rest.startsWith("\xE2\x80\xA8"))
        return "\\u2028";
    return rest.startsWith("\xE2\x80\xA9") ? "\\u2029" : QByteArray();
}

bool mayNeedEscape(char c)
{
    return uchar(c) < 0x20 || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&'
           || c == '\xE2';
}

/// The shortest digits that read back to `number`, laid out as JavaScript and Go lay them out.
QByteArray numberText(double number)
{
    if (number == 0)
        return std::signbit(number) ? "-0" : "0";
    if (std::abs(number) < 0x1p53 && number == std::trunc(number))
        return QByteArray::number(qint64(number));

    const QByteArray scientific =
        QByteArray::number(std::abs(number), 'e', QLocale::FloatingPointShortest);
    const qsizetype e = scientific.indexOf('e');
    const int exponent = scientific.sliced(e + 1).toInt();
    const QByteArray sign = number < 0 ? "-" : "";
    if (exponent < -6 || exponent >= 21)
        return sign + scientific.first(e + 2) + QByteArray::number(qAbs(exponent));

    QByteArray digits = scientific.first(e).replace(".", "");
    if (exponent < 0)
        return sign + "0." + QByteArray(-exponent - 1, '0') + digits;
    if (digits.size() > exponent + 1)
        return sign + digits.insert(exponent + 1, '.');
    return sign + digits.leftJustified(exponent + 1, '0');
}

// Recursion is bounded by Qt's own limit on nesting.
void writeCanonical(JsonWriter &json, const QJsonValue &value)
{
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        std::vector<std::pair<QByteArray, QJsonValue>> members;
        members.reserve(size_t(object.size()));
        for (auto member = object.begin(); member != object.end(); ++member)
            members.emplace_back(toValidUtf8(member.key()), member.value());
        // Qt orders keys by UTF-16 units.
        std::ranges::stable_sort(members, {}, &std::pair<QByteArray, QJsonValue>::first);
        json.beginObject();
        for (size_t i = 0; i < members.size(); ++i) {
            if (i + 1 == members.size() || members[i].first != members[i + 1].first)
                writeCanonical(json.key(members[i].first), members[i].second);
        }
        json.endObject();
    } else if (value.isArray()) {
        json.beginArray();
        for (const QJsonArray array = value.toArray(); const auto &element : array)
            writeCanonical(json, element);
        json.endArray();
    } else if (value.isString()) {
        json.utf8(toValidUtf8(value.toString()));
    } else if (value.isDouble()) {
        json.value(value.toDouble());
    } else if (value.isBool()) {
        json.value(value.toBool());
    } else {
        json.raw({});
    }
}

} // namespace

JsonWriter &JsonWriter::key(QByteArrayView name)
{
    utf8(name);
    m_text += ':';
    m_needsComma = false;
    return *this;
}

JsonWriter &JsonWriter::utf8(QByteArrayView text)
{
    raw("\"");
    while (!text.isEmpty()) {
        const qsizetype plain = std::ranges::find_if(text, mayNeedEscape) - text.begin();
        m_text += text.first(plain);
        text = text.sliced(plain);
        if (text.isEmpty())
            break;
        const QByteArray escape = escapeFor(text);
        m_text += escape.isEmpty() ? text.first(1) : QByteArrayView(escape);
        text = text.sliced(escape.startsWith("\\u2") ? 3 : 1);
    }
    m_text += '"';
    return *this;
}

JsonWriter &JsonWriter::value(double number)
{
    return raw(std::isfinite(number) ? numberText(number) : QByteArray());
}

JsonWriter &JsonWriter::raw(QByteArrayView json)
{
    if (std::exchange(m_needsComma, true))
        m_text += ',';
    m_text += json.isEmpty() ? QByteArrayView("null") : json;
    return *this;
}

JsonWriter &JsonWriter::open(char bracket)
{
    raw({&bracket, 1});
    m_needsComma = false;
    return *this;
}

JsonWriter &JsonWriter::close(char bracket)
{
    m_text += bracket;
    m_needsComma = true;
    return *this;
}

QByteArray indentJson(QByteArrayView compact)
{
    QByteArray text;
    text.reserve(compact.size() + compact.size() / 2);
    qsizetype depth = 0;
    // Without a bound, the text would grow with the square of its depth.
    constexpr qsizetype deepestIndent = 100;
    const auto breakLine = [&] { text.append('\n').append(2 * qMin(depth, deepestIndent), ' '); };
    for (qsizetype i = 0; i < compact.size(); ++i) {
        const char c = compact[i];
        const char next = i + 1 < compact.size() ? compact[i + 1] : '\0';
        if (c == '"') {
            const qsizetype start = i++;
            while (i < compact.size() && compact[i] != '"')
                i += compact[i] == '\\' ? 2 : 1;
            text += compact.sliced(start, qMin(i + 1, compact.size()) - start);
        } else if ((c == '{' && next == '}') || (c == '[' && next == ']')) {
            text += compact.sliced(i++, 2);
        } else if (c == '{' || c == '[' || c == ',') {
            text += c;
            depth += c == ',' ? 0 : 1;
            breakLine();
        } else if (c == '}' || c == ']') {
            --depth;
            breakLine();
            text += c;
        } else {
            text += c;
            if (c == ':')
                text += ' ';
        }
    }
    return text;
}

QByteArray canonicalJson(const QJsonValue &value)
{
    JsonWriter json;
    writeCanonical(json, value);
    return json.take();
}

} // namespace cairn
