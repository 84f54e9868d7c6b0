#include "sent.h"

#include "engine/base/files.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/limits.h"
#include "engine/base/userfolders.h"
#include "engine/memory/log/disk.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUuid>

namespace cairn::handoff {
namespace {

constexpr qsizetype rememberedPacks = 50;
const QString memorySuffix = QStringLiteral(".memory.json");

QString sentFolder(const memory::Folder &folder)
{
    return userfolders::projectData(folder.projectRoot()) + "/chat-packs";
}

Result<void> rememberPack(const memory::Folder &folder, const ChatPack &pack)
{
    const QDir sent(sentFolder(folder));
    CAIRN_TRY(makePrivateFolder(sent.path()));
    CAIRN_TRY(writeFile(sent.filePath(pack.revision + ".md"), pack.text().toUtf8()));
    QJsonObject files;
    for (const auto &[path, bytes] : pack.memoryFiles.asKeyValueRange())
        files[path] = QString::fromUtf8(bytes);
    CAIRN_TRY(writeFile(sent.filePath(pack.revision + memorySuffix),
                        canonicalJson(QJsonObject{{"version", 1}, {"files", files}})));
    for (const QString &name :
         sent.entryList({"*.md"}, QDir::Files, QDir::Time).mid(rememberedPacks)) {
        QFile::remove(sent.filePath(name));
        QFile::remove(sent.filePath(name.chopped(3) + memorySuffix));
    }
    return {};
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
    QList<memory::FileChange> files = {
        {.path = ".pactx/sessions/current.json", .after = indentJson(json.take())}};
    // A session belongs to one machine, and a folder made by pactx has no rule that says so.
    if (const QString rule = ".pactx/sessions/.gitignore";
        !QFile::exists(folder.path() + '/' + rule))
        files += {.path = rule, .after = "*\n"};
    return memory::writeIn(folder, files);
}

} // namespace

Result<void> recordSent(const memory::Folder &folder, const ChatPack &pack)
{
    const Result<void> remembered = rememberPack(folder, pack);
    CAIRN_TRY(startSession(folder, pack));
    return remembered;
}

std::optional<SentPack> findSent(const memory::Folder &folder, const QString &revision)
{
    if (!isRevision(revision))
        return {};
    const QFileInfo file(sentFolder(folder) + '/' + revision + ".md");
    const Result<QByteArray> text = readFile(file.filePath(), limits::objectBytes);
    if (!text)
        return {};
    return SentPack{*text, Timestamp::fromUnix(file.lastModified().toSecsSinceEpoch())};
}

std::optional<memory::Memory> findSentMemory(const memory::Folder &folder, const QString &revision)
{
    if (!isRevision(revision))
        return {};
    const Result<QByteArray> json =
        readFile(sentFolder(folder) + '/' + revision + memorySuffix, limits::objectBytes);
    const QJsonObject texts = QJsonDocument::fromJson(json.valueOr({}))["files"].toObject();
    memory::Files files;
    for (auto text = texts.begin(); text != texts.end(); ++text)
        files.insert(text.key(), text->toString().toUtf8());
    return files.isEmpty() ? std::nullopt : std::optional(memory::Memory::parse(files));
}

} // namespace cairn::handoff
