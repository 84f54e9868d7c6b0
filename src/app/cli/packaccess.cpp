#include "packaccess.h"

#include "engine/base/text.h"
#include "engine/runs/catalog.h"
#include "engine/runs/pack.h"

#include <QDir>

namespace cairn::cli {

Result<Store> currentStore(const Call &call)
{
    CAIRN_ASSIGN(Store store, Store::find(QDir::currentPath()));
    call.console.detail(
        Tr::tr("using the store at %1").arg(QDir::toNativeSeparators(store.path())));
    return store;
}

bool namesRun(const QString &id)
{
    return id.contains(':') && !id.startsWith("ctx:", Qt::CaseInsensitive)
           && !id.startsWith("sha256:", Qt::CaseInsensitive);
}

Result<ObjectId> resolvePack(const Store &store, const QString &id)
{
    if (!namesRun(id))
        return store.resolve(id);
    CAIRN_ASSIGN(Catalog catalog, Catalog::open(store));
    return catalog.newestPackOf(id);
}

Result<OpenRun> openNamedPack(const Store &store, const QString &id)
{
    CAIRN_ASSIGN(const ObjectId pack, resolvePack(store, id));
    return openPack(store, pack);
}

Result<Timestamp> timeFlag(const Call &call, const QString &flag)
{
    if (!call.has(flag))
        return Timestamp();
    if (const std::optional<Timestamp> time = Timestamp::parse(call.value(flag).toLatin1()))
        return *time;
    return Error{
        ErrorCode::Invalid,
        Tr::tr(
            "invalid argument \"%1\" for \"--%2\" flag: expected a time such as 2026-03-02T09:00:00Z")
            .arg(call.value(flag), flag)};
}

QString ctxTime(const Timestamp &time)
{
    return QString::fromLatin1(time.toUtc().toText().left(19)).replace('T', ' ');
}

} // namespace cairn::cli
