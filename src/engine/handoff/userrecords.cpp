#include "userrecords.h"

#include "packlimits.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/tr.h"
#include "engine/base/userfolders.h"

#include <QDir>

namespace cairn::handoff {
namespace {

constexpr int recordVersion = 1;

} // namespace

QString recordPath(const QString &projectRoot, const QString &name)
{
    return userfolders::projectData(projectRoot) + "/chat-packs/" + name;
}

Result<QJsonObject> readRecord(const QString &projectRoot, const QString &name)
{
    const QString path = recordPath(projectRoot, name);
    if (!QFile::exists(path))
        return QJsonObject();
    CAIRN_ASSIGN(const QByteArray json, readFile(path, limits::packRecordBytes));
    const QJsonObject record = parseJson(json).object();
    const int version = record["version"].toInt();
    if (version == recordVersion)
        return record;
    const QString shown = QDir::toNativeSeparators(path);
    if (version > recordVersion)
        return Error{ErrorCode::Unsupported, Tr::tr("a newer Cairn wrote %1").arg(shown)};
    return Error{ErrorCode::Damaged, Tr::tr("%1 is damaged; mend or delete it").arg(shown)};
}

Result<void> writeRecord(const QString &projectRoot, const QString &name, QJsonObject record)
{
    record["version"] = recordVersion;
    CAIRN_TRY(makePrivateFolder(recordPath(projectRoot, {})));
    return writeFile(recordPath(projectRoot, name), canonicalJson(record));
}

} // namespace cairn::handoff
