#include "modelwindows.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/base/userfolders.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace cairn::memory {
namespace {

Result<void> checkWindow(const QString &model, qint64 tokens)
{
    if (!model.isEmpty() && tokens >= ModelWindows::smallest && tokens <= ModelWindows::largest)
        return {};
    return Error{ErrorCode::Invalid,
                 Tr::tr("the window of “%1” must be a whole number of tokens from %L2 to %L3")
                     .arg(singleLine(model).remove('%'))
                     .arg(ModelWindows::smallest)
                     .arg(ModelWindows::largest)};
}

Result<QMap<QString, qint64>> readUserWindows()
{
    const QString path = ModelWindows::userFile();
    if (!QFile::exists(path))
        return QMap<QString, qint64>();
    CAIRN_ASSIGN(const QByteArray bytes, readFile(path, limits::MiB));
    const auto faulty = [&path](const QString &cause) {
        return Error{ErrorCode::Invalid, readError(path, cause).message};
    };
    QJsonParseError fault{};
    const QJsonDocument file = parseJson(bytes, &fault);
    if (file.isNull())
        return faulty(fault.errorString());
    if (!file["windows"].isObject() || file["version"].toInt(1) != 1)
        return faulty(Tr::tr("it must hold “version” 1 and the object “windows”"));

    QMap<QString, qint64> windows;
    const QJsonObject listed = file["windows"].toObject();
    for (auto entry = listed.begin(); entry != listed.end(); ++entry) {
        if (const Result<void> sound = checkWindow(entry.key(), entry->toInteger()); !sound)
            return faulty(sound.error().message);
        windows.insert(entry.key().trimmed().toLower(), entry->toInteger());
    }
    return windows;
}

std::optional<qint64> longestEntry(const QMap<QString, qint64> &windows, const QString &model)
{
    const QString name = model.trimmed().toLower();
    constexpr qsizetype longestName = 200;
    for (qsizetype end = qMin(name.size(), longestName); end > 0; --end) {
        if (end < name.size() && name[end].isLetterOrNumber())
            continue;
        if (const auto found = windows.constFind(name.first(end)); found != windows.cend())
            return *found;
    }
    return name.contains('/') ? longestEntry(windows, name.section('/', -1)) : std::nullopt;
}

} // namespace

ModelWindows::ModelWindows()
{
    const QList<std::pair<qint64, QStringList>> builtIn = {
        {32'768, {"qwen2.5", "qwen2.5-coder"}},
        {128'000, {"gpt-4o", "gpt-4-turbo", "llama-3.1", "llama-3.3", "llama3.1", "llama3.3"}},
        {200'000, {"claude", "o1", "o3", "o4-mini"}},
        {272'000, {"gpt-5"}}, // The rest of its 400,000 can hold only the reply.
        {1'000'000,
         {"gemini", "gpt-4.1", "claude-opus-4-6", "claude-opus-4-7", "claude-opus-4-8",
          "claude-opus-5", "claude-sonnet-4-6", "claude-sonnet-5", "claude-fable"}}};
    for (const auto &[tokens, models] : builtIn) {
        for (const QString &model : models)
            m_windows.insert(model, tokens);
    }
}

QString ModelWindows::userFile()
{
    return QFileInfo(userfolders::settingsFile()).dir().filePath("model-windows.json");
}

Result<ModelWindows> ModelWindows::load()
{
    ModelWindows windows;
    CAIRN_ASSIGN(windows.m_users, readUserWindows());
    windows.m_windows.insert(windows.m_users);
    return windows;
}

Result<void> ModelWindows::set(const QString &model, std::optional<qint64> tokens)
{
    const QString name = model.trimmed().toLower();
    CAIRN_ASSIGN(const auto present, readUserWindows());
    QJsonObject listed;
    for (const auto &[entry, size] : present.asKeyValueRange())
        listed.insert(entry, size);
    listed.remove(name);
    if (tokens) {
        CAIRN_TRY(checkWindow(name, *tokens));
        listed.insert(name, *tokens);
    }
    CAIRN_TRY(makePrivateFolder(QFileInfo(userFile()).path()));
    return writeFile(userFile(), QJsonDocument({{"version", 1}, {"windows", listed}}).toJson());
}

std::optional<qint64> ModelWindows::find(const QString &model) const
{
    const std::optional<qint64> own = longestEntry(m_users, model);
    return own ? own : longestEntry(m_windows, model);
}

bool ModelWindows::isSetByUser(const QString &model) const
{
    return longestEntry(m_users, model).has_value();
}

} // namespace cairn::memory
