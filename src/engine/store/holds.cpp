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

bool hasRecord(const Store &store, const QString &folder, const QString &name)
{
    return platform::statusOf(store.path() + '/' + folder + '/' + name).kind
           != platform::FileKind::Missing;
}

Result<void> addHolds(const Store &store, const QStringList &names)
{
    CAIRN_ASSIGN(const QString folder, store.folder(holdsFolder));
    for (const QString &name : names) {
        QFile record(folder + '/' + name);
        if (!record.open(QIODevice::WriteOnly | QIODevice::NewOnly,
                         QFile::ReadOwner | QFile::WriteOwner)
            && !hasRecord(store, holdsFolder, name))
            return writeError(folder, record.errorString());
    }
    return platform::syncToDisk({folder, store.path()});
}

/// A reason from a later version holds the pack too.
Hold holdNamed(const QString &name)
{
    for (const Hold hold : everyHold) {
        if (name == QLatin1String(nameOf(hold)))
            return hold;
    }
    return Hold::Cited;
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
    return addHolds(store, names);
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
        if (pack)
            holds[*pack] += holdNamed(name.section('.', 1));
    }
    return holds;
}

ObjectId forgottenKey(const QString &runId)
{
    return ObjectId::of("run " + runId.toUtf8());
}

bool isForgotten(const Store &store, const ObjectId &key)
{
    return !key.isNull() && hasRecord(store, forgottenFolder, key.hex());
}

QList<ObjectId> forgottenKeys(const Store &store)
{
    QList<ObjectId> keys;
    for (const QString &name :
         QDir(store.path() + '/' + forgottenFolder).entryList(QDir::Files | QDir::NoSymLinks)) {
        if (const std::optional<ObjectId> key = ObjectId::fromHex(name.toLatin1()))
            keys += *key;
    }
    return keys;
}

Result<void> recordForgotten(const Store &store, const QList<ObjectId> &keys)
{
    CAIRN_ASSIGN(const QString folder, store.folder(forgottenFolder));
    // Each holds the least of the keys, by which they are found together.
    const QByteArray group =
        keys.isEmpty() ? QByteArray() : std::ranges::min(keys).hex().toLatin1();
    for (const ObjectId &key : keys) {
        if (!isForgotten(store, key))
            CAIRN_TRY(writeFile(folder + '/' + key.hex(), group));
    }
    return platform::syncToDisk({store.path()});
}

Result<void> clearForgotten(const Store &store, const ObjectId &key)
{
    CAIRN_ASSIGN(const QString folder, store.folder(forgottenFolder));
    const auto groupOf = [&folder](const ObjectId &one) {
        return readFile(folder + '/' + one.hex(), 2 * ObjectId::Size).valueOr(one.hex().toLatin1());
    };
    QList<ObjectId> keys = forgottenKeys(store);
    if (!keys.removeOne(key))
        return {};
    const QByteArray group = groupOf(key);
    // The named key goes last, so that asking again finishes what was cut short.
    for (const ObjectId &other : keys + QList{key}) {
        if (QFile record(folder + '/' + other.hex()); groupOf(other) == group && !record.remove())
            return writeError(folder, record.errorString());
    }
    return platform::syncToDisk({folder});
}

} // namespace cairn
