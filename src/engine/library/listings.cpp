#include "globpattern.h"
#include "view.h"

#include "engine/base/text.h"

#include <QJsonArray>

#include <algorithm>
#include <limits>

namespace cairn::library {
namespace {

/// What an item adds to a reply besides its path.
constexpr qint64 listedItemBytes = 160;

struct Listed
{
    QString sortKey;
    StoredFile file; ///< Only the path, for a folder.
};

QJsonObject itemJson(const StoredFile &file)
{
    const bool isFile = file.row != 0;
    const auto ofFile = [isFile](const QJsonValue &value) { return isFile ? value : QJsonValue(); };
    return {{"path", fromValidUtf8(file.path)},
            {"kind", isFile ? "file" : "directory"},
            {"size_bytes", ofFile(file.size)},
            {"line_count", ofFile(file.lines)},
            {"content_hash", ofFile(file.hash.ref())}};
}

QJsonObject listingJson(const View &view, const QList<Listed> &found, qint64 limit)
{
    QJsonArray items;
    qint64 bytes = 0;
    for (const Listed &listed : found) {
        bytes += listed.file.path.size() + listedItemBytes;
        if (items.size() == limit || bytes > view.options().replyBytes)
            return withEnding({{"items", items}}, items.size() == limit ? "limit" : "max_bytes");
        items += itemJson(listed.file);
    }
    return withEnding({{"items", items}}, nullptr);
}

Result<QJsonObject> listBelow(View &view, const QString &folder, qint64 depth, qint64 limit)
{
    const qsizetype start = folder.isEmpty() ? 0 : folder.toUtf8().size() + 1;
    QList<Listed> found;
    const auto add = [&found](const StoredFile &file) {
        found += {fromValidUtf8(file.path).toCaseFolded(), file};
    };
    QByteArray previous;
    CAIRN_TRY(view.scan(folder, [&](const StoredFile &file) -> Result<View::Next> {
        if (depth == 0 || file.path.size() < start)
            return View::Next{.stop = depth == 0};
        const QByteArray before = std::exchange(previous, file.path);
        qint64 level = 0;
        for (qsizetype end = start; (end = file.path.indexOf('/', end)) >= 0; ++end) {
            if (!before.startsWith(QByteArrayView(file.path).first(end + 1)))
                add({.path = file.path.first(end)});
            if (++level == depth)
                return View::Next{.skippedFolder = file.path.first(end)};
        }
        add(file);
        return View::Next();
    }));
    std::ranges::stable_sort(found, std::less(), &Listed::sortKey);
    return listingJson(view, found, limit);
}

} // namespace

Result<QJsonObject> runLs(View &view, const QJsonObject &arguments)
{
    return listBelow(view, arguments["path"].toString(), 1, arguments["limit"].toInteger());
}

Result<QJsonObject> runTree(View &view, const QJsonObject &arguments)
{
    return listBelow(view, arguments["prefix"].toString(),
                     arguments["depth"].toInteger(std::numeric_limits<qint64>::max()),
                     arguments["limit"].toInteger());
}

Result<QJsonObject> runGlob(View &view, const QJsonObject &arguments)
{
    CAIRN_ASSIGN(const Glob glob, Glob::compile(arguments["pattern"].toString()));
    const qint64 limit = arguments["limit"].toInteger();
    QList<Listed> found;
    CAIRN_TRY(view.scan(arguments["prefix"].toString(), [&](const StoredFile &file) {
        if (glob.matches(file.path))
            found += {.file = file};
        return View::Next{.stop = found.size() > limit};
    }));
    return listingJson(view, found, limit);
}

} // namespace cairn::library
