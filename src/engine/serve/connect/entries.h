#pragma once

#include "engine/base/result.h"

#include <QJsonObject>

/// Changes to one server's entry in a client's settings, which leave every other byte as it is.
namespace cairn::serve {

struct ServerEntry
{
    QString topKey;
    QString name;                     ///< Letters, digits, "-" and "_".
    std::optional<QJsonObject> value; ///< Nothing removes the entry.
};

/// `text` may be blank. Both fail with Invalid if they cannot be sure to change nothing else.
Result<QByteArray> withJsonEntry(const QByteArray &text, const ServerEntry &entry);
/// The entry's values are strings and lists of strings.
Result<QByteArray> withTomlEntry(const QByteArray &text, const ServerEntry &entry);

} // namespace cairn::serve
