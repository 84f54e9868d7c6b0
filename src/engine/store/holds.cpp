#include "holds.h"

#include "batch.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"

#include <QDir>

namespace cairn {
namespace {

constexpr std::array everyHold = {Hold::Attested, Hold::Cited, Hold::Pushed, Hold::Pulled};
const QString holdsFolder = QStringLiteral("holds");
const QString forgottenFolder = QStringLiteral("forgotten");

QString holdName(const ObjectId &pack, Hold hold)
{
    return pack.hex() + '.' + nameOf(hold);
}

QStringList hexNames(const QList<ObjectId> &ids)
{
    QStringList names;
    for (const ObjectId &id : ids)
        names += id.hex();
    return names;
}

bool hasRecord(const Store &store, const QString &folder, const QString &name)
{
    return platform::statusOf(store.path() + '/' + folder + '/' + name).kind
           != platform::FileKind::Missing;
}

Result<void> addRecords(const Store &store, const QString &folderName, const QStringList &names)
{
    CAIRN_ASSIGN(const QString folder, store.folder(folderName));
    for (const QString &name : names) {
        QFile record(folder + '/' + name);
        if (!record.open(QIODevice::WriteOnly | QIODevice::NewOnly,
                         QFile::ReadOwner | QFile::WriteOwner)
            && !hasRecord(store, folderName, name))
            return writeError(folder, record.errorString());
    }
    return platform::syncToDisk({folder, store.path()});
}

Result<void> removeRecords(const Store &store, const QString &folderName, const QStringList &names)
{
    CAIRN_ASSIGN(const QString folder, store.folder(folderName));
    for (const QString &name : names) {
        QFile record(folder + '/' + name);
        if (hasRecord(store, folderName, name) && !record.remove())
            return writeError(folder, record.errorString());
    }
    return platform::syncToDisk({folder});
}

} // namespace

const char *nameOf(Hold hold)
{
    switch (hold) {
    case Hold::Attested:
        return "attested";
    case Hold::Cited:
        return "cited";
    case Hold::Pushed:
        return "pushed";
    case Hold::Pulled:
        return "pulled";
    }
    return "";
}

Result<void> holdPacks(const Store &store, const QList<ObjectId> &packs, Hold hold)
{
    QStringList names;
    for (const ObjectId &pack : packs) {
        if (!pack.isNull() && !hasRecord(store, holdsFolder, holdName(pack, hold)))
            names += holdName(pack, hold);
    }
    if (names.isEmpty())
        return {};
    // A sweep then sees these holds, or is over before they are made.
    CAIRN_ASSIGN(const std::unique_ptr<Batch> turn, Batch::begin(store));
    return addRecords(store, holdsFolder, names);
}

Result<QHash<ObjectId, QList<Hold>>> readHolds(const Store &store)
{
    const QDir folder(store.path() + '/' + holdsFolder);
    CAIRN_TRY(refuseLink(folder.path()));
    if (folder.exists() && !folder.isReadable())
        return readError(folder.path(), qt_error_string(EACCES));
    QHash<ObjectId, QList<Hold>> holds;
    for (const QString &name : folder.entryList(QDir::Files | QDir::System, QDir::Name)) {
        const std::optional<ObjectId> pack = ObjectId::fromHex(name.section('.', 0, 0).toLatin1());
        if (!pack)
            continue;
        // A reason from a later version holds the pack too.
        const auto *const known = std::ranges::find_if(
            everyHold, [&](Hold hold) { return name == holdName(*pack, hold); });
        holds[*pack] += known == everyHold.end() ? Hold::Cited : *known;
    }
    return holds;
}

Result<void> releaseHolds(const Store &store, const QList<ObjectId> &packs)
{
    QStringList names;
    for (const ObjectId &pack : packs) {
        for (const Hold hold : everyHold)
            names += holdName(pack, hold);
    }
    return removeRecords(store, holdsFolder, names);
}

ObjectId forgottenKey(const QString &runId)
{
    return ObjectId::of("run " + runId.toUtf8());
}

bool isForgotten(const Store &store, const ObjectId &key)
{
    return !key.isNull() && hasRecord(store, forgottenFolder, key.hex());
}

Result<void> recordForgotten(const Store &store, const QList<ObjectId> &keys)
{
    return addRecords(store, forgottenFolder, hexNames(keys));
}

Result<void> clearForgotten(const Store &store, const QList<ObjectId> &keys)
{
    return removeRecords(store, forgottenFolder, hexNames(keys));
}

} // namespace cairn
