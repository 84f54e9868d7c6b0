#include "link.h"

#include <QRegularExpression>

namespace cairn {

Link Link::toPack(const ObjectId &id, std::optional<Place> at)
{
    return {.page = pageid::packs, .pack = id, .place = at};
}

std::optional<Link> Link::fromUrl(QStringView url)
{
    // Desktops add the slash when they pass a link on.
    static const QRegularExpression shape(R"(^\s*ctx://(?:sha256:)?([0-9a-f]{64})/?\s*$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto id = ObjectId::fromHex(shape.match(url.toString()).captured(1).toLatin1());
    return id ? std::optional(toPack(*id)) : std::nullopt;
}

} // namespace cairn
