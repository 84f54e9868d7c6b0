#pragma once

#include "engine/base/result.h"

#include <QJsonObject>

#include <functional>

namespace cairn {

/// Cuts JSON Lines that arrive in parts into records, whatever the parts.
class JsonLines
{
public:
    struct Handlers
    {
        std::function<void(const QJsonObject &)> record;
        /// A whole line that is not all records. It may end in an object, given here: an agent
        /// that died in mid-line appends its next record right there.
        std::function<void(const QJsonObject &ending)> brokenLine;
        /// All the text, in order, up to the last whole record. No piece spans two lines.
        std::function<void(QByteArrayView)> text;
    };

    explicit JsonLines(Handlers handlers) : m_handlers(std::move(handlers)) {}

    /// Fails with TooLarge.
    Result<void> add(const QByteArray &bytes);
    /// Takes the whole records of a last line that has no line feed yet.
    void flush();

private:
    void takeLine(QByteArrayView line);
    qsizetype takeRecords(QByteArrayView text);

    Handlers m_handlers;
    QByteArray m_openLine;
    bool m_flushed = true;
};

} // namespace cairn
