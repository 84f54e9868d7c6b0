#include "manifest.h"

#include "disk.h"
#include "ledger.h"

#include "engine/base/json.h"
#include "engine/base/jsonreader.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/platform.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace cairn::memory {
namespace {

const QStringList logStatusNames = {"PREPARED",    "APPLYING", "COMMITTED",
                                    "ROLLED_BACK", "FAILED",   "RECOVERY_REQUIRED"};

std::optional<LogStatus> logStatusNamed(const QString &name)
{
    const qsizetype index = logStatusNames.indexOf(name);
    return index < 0 ? std::nullopt : std::optional(LogStatus(index));
}

void writeContent(JsonWriter &json, const std::optional<QByteArray> &content)
{
    json.key("content");
    content ? json.utf8(*content) : json.raw({});
}

void writeFiles(JsonWriter &json, const QList<FileChange> &files)
{
    json.key("snapshot").beginArray();
    for (const FileChange &file : files) {
        json.beginObject().member("path", file.path).member("relativePath", file.path);
        json.member("contentHash", file.before ? ObjectId::of(*file.before).hex() : QString());
        writeContent(json, file.before);
        json.endObject();
    }
    json.endArray().key("createdFiles").beginArray();
    for (const FileChange &file : files) {
        if (!file.before && file.after && isMemoryFile(file.path)) {
            json.beginObject().member("relativePath", file.path);
            json.member("afterHash", ObjectId::of(*file.after).hex()).endObject();
        }
    }
    json.endArray();
}

QJsonValue readJsonValue(JsonReader &json)
{
    return parseJson('[' + json.readRaw().toByteArray() + ']')[0];
}

/// Contents are read as bytes, because a QString would lose a byte order mark.
class ManifestReader
{
public:
    ManifestReader(const Folder &folder, const QByteArray &text) : m_folder(folder), m_json(text) {}

    Result<Manifest> read()
    {
        QJsonObject fields;
        m_json.enterObject();
        for (QByteArray key; m_json.nextMember(key);) {
            if (key == "snapshot")
                m_manifest.files = readContents();
            else if (key == "cairn")
                readOurPart();
            else
                fields.insert(QString::fromUtf8(key), readJsonValue(m_json));
        }
        readFields(fields);
        if (!m_json.atEnd())
            m_json.fail(Tr::tr("it is not a transaction log"));
        CAIRN_TRY(m_json.status());
        for (FileChange &file : m_manifest.files) {
            const auto written = std::ranges::find(m_written, file.path, &FileChange::path);
            file.after = written == m_written.end() ? file.before : written->before;
        }
        return m_manifest;
    }

private:
    QString checkedPath(const QString &recorded)
    {
        const QString path =
            QDir(m_folder.path()).relativeFilePath(QString(recorded).replace('\\', '/'));
        const bool isOrigin = path.section('/', 0, -2) == originsFolder && path.endsWith(".json");
        if (!isMemoryFile(path) && !isOrigin && path != ledgerFile && path != oldLedgerFile)
            m_json.fail(Tr::tr("it names %1, which is not a memory file").arg(recorded),
                        ErrorCode::Unsafe);
        return path;
    }

    FileChange readContent()
    {
        QJsonObject fields;
        FileChange file;
        m_json.enterObject();
        for (QByteArray key; m_json.nextMember(key);) {
            if (key != "content")
                fields.insert(QString::fromUtf8(key), readJsonValue(m_json));
            else if (!m_json.takeNull())
                file.before = m_json.readUtf8();
        }
        file.path =
            checkedPath(fields.value("relativePath").toString(fields.value("path").toString()));
        const QString hash = fields.value("contentHash").toString();
        if (!hash.isEmpty() && (!file.before || ObjectId::of(*file.before).hex() != hash))
            m_json.fail(Tr::tr("its copy of %1 does not match its hash").arg(file.path));
        return file;
    }

    QList<FileChange> readContents()
    {
        QList<FileChange> files;
        for (m_json.enterArray(); m_json.nextElement();)
            files += readContent();
        return files;
    }

    void readOurPart()
    {
        m_json.enterObject();
        for (QByteArray key; m_json.nextMember(key);) {
            if (key == "written")
                m_written = readContents();
            else if (key == "version")
                m_manifest.isOurs = m_json.readInteger() == 1;
            else if (key == "edit")
                m_manifest.isEdit = m_json.readBool();
            else if (key == "pack")
                m_manifest.origin = ObjectId::fromHex(m_json.readUtf8()).value_or(ObjectId());
            else
                m_json.readRaw();
        }
    }

    void readFields(const QJsonObject &fields)
    {
        const std::optional<LogStatus> status = logStatusNamed(fields["status"].toString());
        m_manifest.hash = fields["txHash"].toString();
        if (!status || m_manifest.hash.isEmpty())
            m_json.fail(Tr::tr("it is not a transaction log"));
        m_manifest.status = status.value_or(LogStatus::Failed);
        m_manifest.isRollback = fields["type"] == "ROLLBACK";
        m_manifest.targets = fields["targetTxHashes"].toVariant().toStringList();
        m_manifest.createdAt = timeFrom(fields["createdAt"].toString());
        m_manifest.baseRevision = fields["baseRevision"].toString();
        const QJsonValue source = fields["source"];
        m_manifest.source = {source["type"].toString(), source["model"].toString(),
                             source["sessionTopic"].toString()};
        m_manifest.plan = fields["plan"].toObject();
        for (const QJsonValue created : fields["createdFiles"].toArray()) {
            const QString path = checkedPath(created.toString(created["relativePath"].toString()));
            m_manifest.createdHashes.insert(path, created["afterHash"].toString());
            if (std::ranges::find(m_manifest.files, path, &FileChange::path)
                == m_manifest.files.end())
                m_manifest.files.append({.path = path});
        }
    }

    const Folder &m_folder;
    JsonReader m_json;
    Manifest m_manifest;
    QList<FileChange> m_written;
};

/// With `isWhole` false, `text` is only the start of the file, and may end anywhere.
LogEntry logEntryFrom(const QString &path, const QByteArray &text, bool isWhole)
{
    LogEntry entry{.path = path};
    bool hasType = false;
    JsonReader json(text);
    json.enterObject();
    for (QByteArray key; json.nextMember(key);) {
        if (key == "status")
            entry.status = logStatusNamed(json.readString());
        else if (key == "type")
            entry.isRollback = json.readRaw() == QByteArrayView("\"ROLLBACK\"");
        else if (key == "createdAt")
            entry.createdAt = timeFrom(json.readString());
        else
            json.readRaw();
        hasType |= key == "type";
        if (!isWhole && hasType && entry.isSettled() && entry.createdAt.isValid())
            return entry;
    }
    return json.hasFailed() || !json.atEnd() ? LogEntry{.path = path} : entry;
}

} // namespace

QByteArray Manifest::toJson() const
{
    JsonWriter json;
    json.beginObject().member("txHash", hash).member("type", isRollback ? "ROLLBACK" : "APPLY");
    if (isRollback)
        json.key("targetTxHashes").raw(canonicalJson(QJsonArray::fromStringList(targets)));
    json.member("status", logStatusNames.at(int(status))).member("recoveryAttempts", 0);
    json.member("createdAt", timeText(createdAt));
    if (plan.contains("source"))
        json.key("source").raw(canonicalJson(plan["source"]));
    json.member("baseRevision", baseRevision);
    writeFiles(json, files);
    json.key("plan").raw(canonicalJson(plan));

    json.key("cairn").beginObject().member("version", 1).member("edit", isEdit);
    if (!origin.isNull())
        json.member("pack", origin.hex());
    json.key("written").beginArray();
    for (const FileChange &file : files) {
        if (file.after == file.before)
            continue;
        writeContent(json.beginObject().member("relativePath", file.path), file.after);
        json.endObject();
    }
    return indentJson(json.endArray().endObject().endObject().take());
}

QString manifestPath(const QString &hash)
{
    static const QRegularExpression unsafe("[^A-Za-z0-9_-]");
    return logFolder + "/TX-" + QString(hash).remove(unsafe) + ".json";
}

Result<Manifest> readManifest(const Folder &folder, const QString &path)
{
    CAIRN_ASSIGN(const std::optional<QByteArray> bytes,
                 readIn(folder, path, limits::memoryLogBytes));
    const QByteArray text = bytes.value_or(QByteArray());
    Result<Manifest> manifest = ManifestReader(folder, text).read();
    if (manifest)
        return manifest;
    const Error &fault = manifest.error();
    return Error{fault.code == ErrorCode::Unsafe ? fault.code : ErrorCode::Damaged,
                 Tr::tr("%1 is damaged: %2").arg(path, fault.message)};
}

std::optional<QByteArray> withStatus(QByteArray manifest, LogStatus status)
{
    JsonReader json(manifest);
    json.enterObject();
    for (QByteArray key; json.nextMember(key);) {
        const QByteArrayView value = json.readRaw();
        if (key == "status" && !value.isEmpty()) {
            const QByteArray name = '"' + logStatusNames.at(int(status)).toUtf8() + '"';
            return manifest.replace(value.data() - manifest.constData(), value.size(), name);
        }
    }
    return std::nullopt;
}

Result<FileChange> statusChange(const Folder &folder, const QString &path, LogStatus status)
{
    CAIRN_ASSIGN(const std::optional<QByteArray> bytes,
                 readIn(folder, path, limits::memoryLogBytes));
    if (const std::optional<QByteArray> changed = withStatus(bytes.value_or(QByteArray()), status))
        return FileChange{path, bytes, changed};
    return Error{ErrorCode::Damaged,
                 Tr::tr("%1 is damaged: %2").arg(path, Tr::tr("it is not a transaction log"))};
}

QList<LogEntry> readLog(const Folder &folder)
{
    constexpr qint64 headBytes = 1024;
    QList<LogEntry> log;
    for (const QString &path : listIn(folder, logFolder, ".json")) {
        QFile file(folder.path() + '/' + path);
        if (!path.startsWith(logFolder + "/TX-")
            || platform::statusOf(file.fileName()).kind != platform::FileKind::Regular
            || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            continue;
        QByteArray text = file.read(headBytes);
        LogEntry entry = logEntryFrom(path, text, file.size() <= headBytes);
        if (!entry.status && file.size() <= limits::memoryLogBytes)
            entry = logEntryFrom(path, text + file.readAll(), true);
        log += entry;
    }
    std::ranges::stable_sort(log, std::less(), &LogEntry::createdAt);
    return log;
}

int pruneLog(const Folder &folder, const QList<LogEntry> &log)
{
    constexpr int mostKept = 50;
    constexpr int daysKept = 30;
    const QDateTime oldest = QDateTime::currentDateTimeUtc().addDays(-daysKept);
    qsizetype left = std::ranges::count_if(log, &LogEntry::isSettled);
    int removed = 0;
    for (const LogEntry &entry : log) {
        if (entry.isSettled() && (left-- > mostKept || entry.createdAt < oldest))
            removed += QFile::remove(folder.path() + '/' + entry.path) ? 1 : 0;
    }
    return removed;
}

} // namespace cairn::memory
