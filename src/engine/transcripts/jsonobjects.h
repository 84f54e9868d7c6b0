#pragma once

#include "engine/base/result.h"

#include <QJsonObject>

#include <functional>

namespace cairn {

/// Cuts the outermost objects out of JSON that arrives in parts: the elements of an array, a lone
/// document, or lines. It holds one object at a time, and passes over whatever stands between them.
class JsonObjects
{
public:
    /// Gets each object with its bytes as they stood. Its error ends add().
    using Handler = std::function<Result<void>(const QJsonObject &, const QByteArray &bytes)>;

    explicit JsonObjects(Handler handler) : m_handler(std::move(handler)) {}

    /// Fails with TooLarge.
    Result<void> add(QByteArrayView bytes);
    /// How many objects so far were not valid JSON, or have not ended.
    qint64 broken() const { return m_broken + (m_depth > 0); }

private:
    enum class Turn { Inside, Closed, Broken };

    Turn scan(QByteArrayView bytes, qsizetype &at);
    Result<void> deliver();

    Handler m_handler;
    QByteArray m_object;
    qint64 m_depth = 0;
    qint64 m_broken = 0;
    bool m_inString = false;
    bool m_isEscaped = false;
    bool m_atLineStart = false;
    bool m_expectsValue = false;
};

/// Whether the text opens with an object, or with a list of them.
bool startsLikeJson(const QByteArray &start);
/// Whether it opens like JSON whose first value is not an object on a line of its own.
bool startsLikeJsonDocument(const QByteArray &start);

} // namespace cairn
