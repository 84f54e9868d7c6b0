#include "library.h"

#include "engine/base/userfolders.h"

#include <QDir>
#include <QJsonArray>

namespace cairn::library {
namespace {

Answer answerOf(const QJsonObject &json)
{
    return {json["revision"].toInteger(), json["stopped_by"].toString()};
}

Item itemOf(const QJsonObject &json)
{
    return {json["path"].toString(), json["kind"] == "directory", json["size_bytes"].toInteger(),
            json["line_count"].toInteger(), json["content_hash"].toString()};
}

Result<Listing> listingOf(const Result<QJsonObject> &json)
{
    CAIRN_TRY(json);
    Listing listing{answerOf(*json), {}};
    const QJsonArray items = json->value("items").toArray();
    for (const auto &item : items)
        listing.items += itemOf(item.toObject());
    return listing;
}

Result<Document> documentOf(const Result<QJsonObject> &json)
{
    CAIRN_TRY(json);
    const QJsonValue updated = json->value("updated_at");
    return Document{answerOf(*json),
                    itemOf(*json),
                    Origin::fromJson(json->value("origin")),
                    updated.isDouble() ? QDateTime::fromMSecsSinceEpoch(
                                             qRound64(updated.toDouble() * 1000), Qt::UTC)
                                       : QDateTime(),
                    json->value("text").toString(),
                    json->value("lines").toVariant().toStringList()};
}

} // namespace

QString rootOf(const QString &projectRoot)
{
    return userfolders::projectData(projectRoot) + "/library";
}

QString choicesFolderOf(const QString &root)
{
    const QString parent = QFileInfo(QDir::cleanPath(root)).path();
    return userfolders::isProjectData(parent) ? parent : root;
}

secrets::Allowed allowedSecretsOf(const QString &root)
{
    return secrets::Allowed::loadBelow(choicesFolderOf(root));
}

Result<QJsonObject> Library::ask(const char *name, QJsonObject arguments,
                                 const Reading &reading) const
{
    if (reading.revision)
        arguments["revision"] = *reading.revision;
    if (reading.limit && arguments.contains("limit"))
        arguments["limit"] = *reading.limit;
    return call(*findOperation(name), arguments, {.progress = reading.progress});
}

Result<Listing> Library::ls(const QString &path, const Reading &reading) const
{
    return listingOf(ask("ls", {{"path", path}, {"limit", QJsonValue()}}, reading));
}

Result<Listing> Library::tree(const QString &prefix, std::optional<int> depth,
                              const Reading &reading) const
{
    const QJsonValue levels = depth ? QJsonValue(*depth) : QJsonValue();
    return listingOf(
        ask("tree", {{"prefix", prefix}, {"depth", levels}, {"limit", QJsonValue()}}, reading));
}

Result<Listing> Library::glob(const QString &pattern, const QString &prefix,
                              const Reading &reading) const
{
    return listingOf(
        ask("glob", {{"pattern", pattern}, {"prefix", prefix}, {"limit", QJsonValue()}}, reading));
}

Result<Document> Library::stat(const QString &path, const Reading &reading) const
{
    return documentOf(ask("stat", {{"path", path}}, reading));
}

Result<Document> Library::read(const QString &path, const Reading &reading) const
{
    return documentOf(
        ask("read", {{"path", path}, {"max_bytes", limits::libraryFileBytes}}, reading));
}

Result<Document> Library::readLines(const QString &path, qint64 first, qint64 last,
                                    const Reading &reading) const
{
    return documentOf(
        ask("read_lines", {{"path", path}, {"start_line", first}, {"end_line", last}}, reading));
}

Result<Matches> Library::grep(const QString &pattern, const QString &prefix,
                              const Reading &reading) const
{
    CAIRN_ASSIGN(
        const QJsonObject json,
        ask("grep", {{"pattern", pattern}, {"prefix", prefix}, {"limit", QJsonValue()}}, reading));
    Matches matches{answerOf(json), {}};
    const QJsonArray items = json["items"].toArray();
    for (const auto &item : items) {
        matches.items += {item[u"path"].toString(),       item[u"line_number"].toInteger(),
                          item[u"line"].toString(),       item[u"match_start"].toInteger(),
                          item[u"match_end"].toInteger(), item[u"content_hash"].toString()};
    }
    return matches;
}

} // namespace cairn::library
