#pragma once

#include <QByteArray>
#include <QJsonValue>
#include <QString>

#include <concepts>

namespace cairn {

/// Writes compact JSON with keys in the order given, and with strings and numbers spelt exactly as
/// ctx spells them (docs/formats.md), which QJsonDocument does not.
class JsonWriter
{
public:
    JsonWriter &beginObject() { return open('{'); }
    JsonWriter &endObject() { return close('}'); }
    JsonWriter &beginArray() { return open('['); }
    JsonWriter &endArray() { return close(']'); }

    JsonWriter &key(QByteArrayView name);
    JsonWriter &utf8(QByteArrayView text);
    JsonWriter &value(const QString &text) { return utf8(text.toUtf8()); }
    JsonWriter &value(const char *text) { return utf8(text); }
    JsonWriter &value(double number);
    template <std::integral T>
    JsonWriter &value(T number)
    {
        if constexpr (std::same_as<T, bool>)
            return raw(number ? "true" : "false");
        else
            return value(double(number));
    }
    /// Text that is compact JSON already; empty text is written as null.
    JsonWriter &raw(QByteArrayView json);

    template <typename T>
    JsonWriter &member(QByteArrayView name, const T &content)
    {
        return key(name).value(content);
    }

    qsizetype size() const { return m_text.size(); }
    /// Hands over what was written since the last call, so that a long document can be streamed.
    QByteArray take() { return std::exchange(m_text, {}); }

private:
    JsonWriter &open(char bracket);
    JsonWriter &close(char bracket);

    QByteArray m_text;
    bool m_needsComma = false;
};

/// Lays compact JSON out with two-space indents and no final newline.
QByteArray indentJson(QByteArrayView compact);

/// The canonical form of a value that Qt parsed. Unpaired surrogates become U+FFFD.
QByteArray canonicalJson(const QJsonValue &value);

} // namespace cairn
