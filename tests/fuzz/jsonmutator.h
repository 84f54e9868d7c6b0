#pragma once

#include <QByteArray>

#include <functional>

namespace cairn::fuzz {

/// Changes one value of a JSON document, or of one line of JSON Lines, and keeps the syntax sound:
/// random bytes seldom get past the JSON parser to the readers behind it. Empty if it finds no
/// JSON.
QByteArray mutateJson(const QByteArray &input, unsigned seed,
                      const std::function<QByteArray(QByteArray)> &mutateBytes);

} // namespace cairn::fuzz
