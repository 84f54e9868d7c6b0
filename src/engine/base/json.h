#pragma once

#include <QJsonDocument>

namespace cairn {

/// QJsonDocument::fromJson(), which by itself drops a U+FEFF that starts a string. That is the byte
/// order mark of a file whose text is in the JSON.
QJsonDocument parseJson(const QByteArray &json, QJsonParseError *error = nullptr);

} // namespace cairn
