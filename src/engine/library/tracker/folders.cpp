#include "folders.h"

#include "engine/base/json.h"
#include "engine/base/shareddatabase.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/library/paths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <array>

namespace cairn::library {
namespace {

constexpr std::array folderMigrations{R"(
    CREATE TABLE folders(name TEXT PRIMARY KEY, prefix TEXT NOT NULL, kind TEXT NOT NULL,
        location TEXT NOT NULL, options TEXT NOT NULL, excludes TEXT NOT NULL,
        removed INTEGER NOT NULL, health TEXT NOT NULL);
)"};

constexpr auto trackedPrefix = "local-files";

QStringList outcomeNames()
{
    return {"", "success", "incomplete", "failed"};
}

QString compactText(const QJsonObject &json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

Result<QList<TrackedFolder>> allFolders(Database &database)
{
    QList<TrackedFolder> folders;
    CAIRN_TRY(database.query("SELECT * FROM folders ORDER BY name", [&folders](const SqlRow &row) {
        const auto objectAt = [&row](int column) {
            return parseJson(row.bytes(column).toByteArray()).object();
        };
        folders += {row.text(0),         row.text(1),
                    row.text(2),         row.text(3),
                    objectAt(4),         row.text(5).split('\n', Qt::SkipEmptyParts),
                    row.integer(6) != 0, FolderHealth::fromJson(objectAt(7))};
    }));
    return folders;
}

Error noSuchFolder(const QString &name)
{
    return {ErrorCode::NotFound,
            Tr::tr("no tracked folder is called \"%1\"").arg(singleLine(name))};
}

} // namespace

QJsonObject FolderHealth::toJson() const
{
    const auto orNull = [](const QString &text) {
        return text.isEmpty() ? QJsonValue() : QJsonValue(text);
    };
    return {{"last_result", orNull(outcomeNames().at(int(outcome)))},
            {"last_attempt", orNull(lastAttempt.toUTC().toString(Qt::ISODate))},
            {"last_success", orNull(lastSuccess.toUTC().toString(Qt::ISODate))},
            {"problem", orNull(problem)},
            {"revision", revision},
            {"published", published},
            {"skipped", skipped}};
}

FolderHealth FolderHealth::fromJson(const QJsonObject &json)
{
    return {Outcome(qMax(qsizetype(0), outcomeNames().indexOf(json["last_result"].toString()))),
            QDateTime::fromString(json["last_attempt"].toString(), Qt::ISODate),
            QDateTime::fromString(json["last_success"].toString(), Qt::ISODate),
            json["problem"].toString(),
            json["revision"].toInteger(),
            json["published"].toInteger(),
            json["skipped"].toInteger()};
}

Result<TrackedFolder> TrackedFolder::ofDirectory(const QString &path, const QString &name)
{
    const QFileInfo directory(path);
    if (!directory.isDir()) {
        return Error{ErrorCode::NotFound,
                     Tr::tr("%1 is not a folder").arg(singleLine(QDir::toNativeSeparators(path)))};
    }
    const QString canonical = directory.canonicalFilePath();
    const QString chosen = name.isEmpty() ? QFileInfo(canonical).fileName() : name;
    return TrackedFolder{
        .name = chosen, .prefix = trackedPrefix + ('/' + chosen), .location = canonical};
}

bool TrackedFolder::isDue(const QDateTime &now) const
{
    const qint64 waited = health.lastAttempt.secsTo(now);
    return isRemoved || !health.lastAttempt.isValid() || waited < 0
           || waited >= options["interval_seconds"].toInteger();
}

QJsonObject TrackedFolder::toJson() const
{
    return {{"name", name},         {"prefix", prefix},
            {"kind", kind},         {"location", location},
            {"options", options},   {"excludes", QJsonArray::fromStringList(excludes)},
            {"removed", isRemoved}, {"health", health.toJson()}};
}

FolderList::FolderList(const QString &root)
    : m_database(std::make_shared<SharedDatabase>(root + "/folders.sqlite", folderMigrations))
{}

Result<QList<TrackedFolder>> FolderList::all() const
{
    QList<TrackedFolder> folders;
    CAIRN_TRY(m_database->read([&folders](Database &database) -> Result<void> {
        CAIRN_ASSIGN(folders, allFolders(database));
        return {};
    }));
    return folders;
}

Result<TrackedFolder> FolderList::find(const QString &name) const
{
    CAIRN_ASSIGN(const QList<TrackedFolder> folders, all());
    for (const TrackedFolder &folder : folders) {
        if (folder.name == name)
            return folder;
    }
    return noSuchFolder(name);
}

Result<void> FolderList::add(const TrackedFolder &folder) const
{
    if (!checkPath(folder.name) || folder.name.contains('/') || folder.name.contains('\\')
        || folder.name == trackedPrefix) {
        return Error{ErrorCode::Invalid,
                     Tr::tr("a folder cannot be called \"%1\"; choose another name")
                         .arg(singleLine(folder.name))};
    }
    CAIRN_TRY(checkPath(folder.prefix));
    return m_database->write([&folder](Database &database) -> Result<void> {
        // Added again before the sync, it simply takes its old files over.
        CAIRN_TRY(database.run("DELETE FROM folders WHERE removed AND prefix = ?", folder.prefix));
        CAIRN_ASSIGN(const QList<TrackedFolder> others, allFolders(database));
        for (const TrackedFolder &other : others) {
            if (other.name != folder.name && !covers(other.prefix, folder.prefix)
                && !covers(folder.prefix, other.prefix))
                continue;
            const QString sentence =
                other.isRemoved
                    ? Tr::tr("the removed folder \"%1\" holds \"%2\" until the next sync")
                    : Tr::tr("the folder \"%1\" is already tracked, at \"%2\"");
            return Error{ErrorCode::AlreadyExists, sentence.arg(other.name, other.prefix)};
        }
        return database.run("INSERT INTO folders VALUES(?, ?, ?, ?, ?, ?, 0, '{}')", folder.name,
                            folder.prefix, folder.kind, folder.location,
                            compactText(folder.options), folder.excludes.join('\n'));
    });
}

Result<void> FolderList::remove(const QString &name) const
{
    return m_database->write([&name](Database &database) -> Result<void> {
        CAIRN_TRY(database.run("UPDATE folders SET removed = 1 WHERE name = ?", name));
        return database.changedRows() > 0 ? Result<void>() : noSuchFolder(name);
    });
}

Result<void> FolderList::record(const TrackedFolder &folder) const
{
    return m_database->write([&folder](Database &database) {
        if (folder.isRemoved && folder.health.outcome == FolderHealth::Outcome::Success)
            return database.run("DELETE FROM folders WHERE removed AND prefix = ?", folder.prefix);
        return database.run("UPDATE folders SET health = ? WHERE prefix = ?",
                            compactText(folder.health.toJson()), folder.prefix);
    });
}

} // namespace cairn::library
