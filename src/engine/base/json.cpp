#include "json.h"

namespace cairn {

QJsonDocument parseJson(const QByteArray &json, QJsonParseError *error)
{
    // Qt keeps one that is escaped. Looking for a single byte first spares most input a copy.
    if (!json.contains('\xef'))
        return QJsonDocument::fromJson(json, error);
    return QJsonDocument::fromJson(QByteArray(json).replace("\"\xef\xbb\xbf", R"("\ufeff)"), error);
}

} // namespace cairn
