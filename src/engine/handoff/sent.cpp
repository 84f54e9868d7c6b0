#include "sent.h"

#include "metrics.h"
#include "userrecords.h"

#include "engine/base/files.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/limits.h"
#include "engine/memory/sessionfiles.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QUuid>
#include <QVariant>

namespace cairn::handoff {
namespace {

constexpr qsizetype rememberedPacks = 50;
const QString lastRecord = QStringLiteral("last.json");
const QString memorySuffix = QStringLiteral(".memory.json");

Result<void> rememberPack(const memory::Folder &folder, const ChatPack &pack)
{
    const QDir sent(recordPath(folder.projectRoot(), {}));
    CAIRN_TRY(makePrivateFolder(sent.path()));
    // A chat that gets a follow-up has had the earlier pack too.
    const std::optional<SentPack> earlier =
        pack.isFollowUp ? findSent(folder, readRecord(folder.projectRoot(), lastRecord)
                                               .valueOr({})
                                               .value("revision")
                                               .toString())
                        : std::nullopt;
    CAIRN_TRY(writeFile(sent.filePath(pack.revision + ".md"),
                        earlier.value_or(SentPack()).text + pack.text().toUtf8()));
    QJsonObject files;
    for (const auto &[path, bytes] : pack.memoryFiles.asKeyValueRange())
        files[path] = QString::fromUtf8(bytes);
    CAIRN_TRY(writeRecord(folder.projectRoot(), pack.revision + memorySuffix, {{"files", files}}));
    for (const QString &name :
         sent.entryList({"*.md"}, QDir::Files, QDir::Time).mid(rememberedPacks)) {
        QFile::remove(sent.filePath(name));
        QFile::remove(sent.filePath(name.chopped(3) + memorySuffix));
    }
    return {};
}

QJsonArray contentIdsJson(const QSet<quint64> &ids)
{
    QJsonArray json;
    for (const quint64 id : ids)
        json += QString::number(id, 16);
    return json;
}

QSet<quint64> contentIdsIn(const QJsonValue &json)
{
    QSet<quint64> ids;
    for (const QString &id : json.toVariant().toStringList())
        ids += id.toULongLong(nullptr, 16);
    return ids;
}

Result<void> rememberAsLast(const memory::Folder &folder, const ChatPack &pack)
{
    QJsonObject files;
    for (const auto &[path, seen] : pack.seen.asKeyValueRange()) {
        files[path] = QJsonObject{{"blob", seen.blob},
                                  {"content", contentIdsJson(seen.contentIds)},
                                  {"passed_over", contentIdsJson(seen.passedOver)}};
    }
    return writeRecord(folder.projectRoot(), lastRecord,
                       {{"revision", pack.revision},
                        {"repository", pack.repository},
                        {"files", files},
                        {"task", pack.task},
                        {"token_cap", pack.tokenCap},
                        {"code_room", pack.codeRoom},
                        {"parts", QJsonArray::fromStringList(pack.parts)}});
}

Result<void> rememberSent(const memory::Folder &folder, const ChatPack &pack)
{
    CAIRN_TRY(rememberPack(folder, pack));
    CAIRN_TRY(rememberAsLast(folder, pack));
    return recordMeasurement(folder.projectRoot(), pack);
}

bool isRevision(const QString &text)
{
    static const QRegularExpression shape(R"(\A[0-9a-f]{16}\z)");
    return shape.match(text).hasMatch();
}

Result<void> startSession(const memory::Folder &folder, const ChatPack &pack)
{
    JsonWriter json;
    json.beginObject()
        .member("sessionId", QUuid::createUuid().toString(QUuid::WithoutBraces))
        .member("sessionStartedAt", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs))
        .member("baseRevision", pack.revision)
        .member("packTokenEstimate", pack.tokens())
        .member("modelName", "unknown")
        .member("currentTurn", 0)
        .endObject();
    return memory::writeSessionFile(folder, memory::sessionsFolder + "/current.json",
                                    indentJson(json.take()));
}

} // namespace

Result<void> recordSent(const memory::Folder &folder, const ChatPack &pack)
{
    const Result<void> remembered = rememberSent(folder, pack);
    if (!pack.isFollowUp)
        CAIRN_TRY(startSession(folder, pack));
    return remembered;
}

std::optional<SentPack> findSent(const memory::Folder &folder, const QString &revision)
{
    if (!isRevision(revision))
        return {};
    const QFileInfo file(recordPath(folder.projectRoot(), revision + ".md"));
    const Result<QByteArray> text = readFile(file.filePath(), limits::objectBytes);
    if (!text)
        return {};
    return SentPack{*text, Timestamp::fromUnix(file.lastModified().toSecsSinceEpoch())};
}

std::optional<memory::Memory> findSentMemory(const memory::Folder &folder, const QString &revision)
{
    if (!isRevision(revision))
        return {};
    const QJsonObject texts = readRecord(folder.projectRoot(), revision + memorySuffix)
                                  .valueOr({})
                                  .value("files")
                                  .toObject();
    memory::Files files;
    for (auto text = texts.begin(); text != texts.end(); ++text)
        files.insert(text.key(), text->toString().toUtf8());
    return files.isEmpty() ? std::nullopt : std::optional(memory::Memory::parse(files));
}

Result<std::optional<LastPack>> findLastPack(const memory::Folder &folder)
{
    CAIRN_ASSIGN(const QJsonObject record, readRecord(folder.projectRoot(), lastRecord));
    if (record.isEmpty())
        return std::optional<LastPack>();
    LastPack last{
        .memory = findSentMemory(folder, record["revision"].toString()).value_or(memory::Memory()),
        .repository = record["repository"].toString(),
        .parts = record["parts"].toVariant().toStringList(),
        .task = record["task"].toString(),
        .tokenCap = record["token_cap"].toInteger(),
        .codeRoom = record["code_room"].toInteger()};
    const QJsonObject files = record["files"].toObject();
    for (const QString &path : files.keys()) {
        const QJsonValue file = files[path];
        last.files[path] = {file["blob"].toString(), contentIdsIn(file["content"]),
                            contentIdsIn(file["passed_over"])};
    }
    return std::optional(last);
}

} // namespace cairn::handoff
