#include "origins.h"

#include "format/prose.h"
#include "log/disk.h"
#include "log/ledger.h"
#include "log/recovery.h"

#include "engine/base/json.h"
#include "engine/base/jsonwriter.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cairn::memory {

QString originKey(const Item &item)
{
    return item.belongsToState() ? item.text : item.kind == Item::Kind::Term ? item.title : item.id;
}

FileChange originRecord(const QList<Item> &items, const ObjectId &pack, const ObjectId &update,
                        const QDateTime &time)
{
    JsonWriter json;
    json.beginObject().member("version", 1).member("pack", pack.hex());
    json.member("update", update.hex())
        .member("applied_at", timeText(time))
        .key("items")
        .beginArray();
    for (const Item &item : items) {
        json.beginObject().member("kind", nameOf(item.kind)).member("key", originKey(item));
        if (const std::optional<Place> &place = item.evidence.place)
            json.member(nameOf(place->part), place->position);
        json.endObject();
    }
    const QString name = time.toUTC().toString("yyyyMMdd-HHmmsszzz-") + update.shortHex() + ".json";
    return {originsFolder + '/' + name, {}, indentJson(json.endArray().endObject().take()) + '\n'};
}

Origins Origins::load(const Folder &folder)
{
    Files files;
    for (const QString &path : listIn(folder, originsFolder, ".json"))
        files.insert(path, readIn(folder, path).valueOr({}).value_or(QByteArray()));
    files = withoutPending(folder, readLog(folder), files);

    Origins origins;
    for (const auto &[path, bytes] : files.asKeyValueRange()) {
        const QJsonDocument record =
            parseJson(path.startsWith(originsFolder) ? bytes : QByteArray());
        const std::optional<ObjectId> pack = ObjectId::fromHex(record["pack"].toString().toUtf8());
        const QJsonArray items = record["items"].toArray();
        for (const QJsonValue item : items) {
            const std::optional<Item::Kind> kind = kindNamed(item["kind"].toString());
            if (!pack || !kind)
                continue;
            const QString key = item["key"].toString();
            origins.m_newest.insert({int(*kind), comparableText(key)}, origins.m_origins.size());
            origins.m_origins.append({*kind, key, *pack, record["update"].toString(),
                                      timeFrom(record["applied_at"].toString())});
            for (const Place::Part part : {Place::Part::Prompt, Place::Part::Step}) {
                if (const int position = item[QLatin1String(nameOf(part))].toInt(-1); position >= 0)
                    origins.m_origins.last().place = Place{part, position};
            }
        }
    }
    return origins;
}

const Origin *Origins::find(Item::Kind kind, const QString &key) const
{
    const qsizetype index = m_newest.value({int(kind), comparableText(key)}, -1);
    return index < 0 ? nullptr : &m_origins.at(index);
}

} // namespace cairn::memory
