#include "connection.h"

#include "entries.h"

#include "engine/base/files.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/objectid.h"
#include "engine/base/tr.h"
#include "engine/base/userfolders.h"
#include "engine/serve/servelimits.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>
#include <QStandardPaths>

namespace cairn::serve {
namespace {

/// A user's file lists the servers of all projects, so there the name tells them apart. It stays
/// short, since clients put it before each tool's name, within 64 characters.
QString entryNameFor(const ConnectRequest &request)
{
    static const QRegularExpression unfit("[^a-z0-9]+");
    const QString folder =
        QDir(request.projectRoot).dirName().toLower().replace(unfit, "-").left(16);
    return request.inProject
               ? "cairn"
               : "cairn-" + folder + '-' + ObjectId::of(request.projectRoot.toUtf8()).hex().left(4);
}

/// Empty if it is not beside the running program.
QString stdioProgram()
{
    return QDir::toNativeSeparators(
        QStandardPaths::findExecutable("cairn", {QCoreApplication::applicationDirPath()}));
}

Result<QJsonObject> stdioEntry(const ConnectRequest &request)
{
    const QString folder = QCoreApplication::applicationDirPath();
    const QString program = stdioProgram();
    if (program.isEmpty())
        return Error{
            ErrorCode::NotFound,
            Tr::tr("the program cairn is not in %1").arg(QDir::toNativeSeparators(folder))};
    return QJsonObject{{"command", program},
                       {"args", QJsonArray{"serve", "--mcp", "--project",
                                           QDir::toNativeSeparators(request.projectRoot)}}};
}

Result<QJsonObject> httpEntry(const Client &client, const QUrl &address)
{
    if (client.addressKey.isEmpty())
        return Error{ErrorCode::Unsupported,
                     Tr::tr("%1 can be connected on standard input only").arg(client.name)};
    QJsonObject entry{{client.addressKey, address.toString(QUrl::FullyEncoded)}};
    if (client.usesToml())
        entry["bearer_token_env_var"] = keyVariable;
    else
        entry["headers"] =
            QJsonObject{{"Authorization", "Bearer " + client.variableForm.arg(keyVariable)}};
    return entry;
}

Result<QString> settingsFileFor(const ConnectRequest &request)
{
    if (!request.inProject)
        return request.client.userFile;
    if (request.client.projectFile.isEmpty())
        return Error{ErrorCode::Unsupported,
                     Tr::tr("%1 reads no settings from a project").arg(request.client.name)};
    QString path = request.projectRoot;
    for (const QString &segment : request.client.projectFile.split('/'))
        CAIRN_TRY(refuseLink(path += '/' + segment));
    return path;
}

Result<QByteArray> readClientSettings(const QString &file)
{
    const Result<QByteArray> text = readFile(file, limits::clientSettingsBytes);
    return !text && text.error().code == ErrorCode::NotFound ? QByteArray() : text;
}

} // namespace

Result<SettingsChange> planConnection(const ConnectRequest &request)
{
    const Client &client = request.client;
    ServerEntry entry{client.topKey, entryNameFor(request)};
    if (!request.removes) {
        CAIRN_ASSIGN(entry.value, request.address.isEmpty() ? stdioEntry(request)
                                                            : httpEntry(client, request.address));
        if (client.namesTransport)
            entry.value->insert("type", request.address.isEmpty() ? "stdio" : "http");
    }
    SettingsChange change{.entryName = entry.name};
    CAIRN_ASSIGN(change.file, settingsFileFor(request));
    CAIRN_ASSIGN(change.before, readClientSettings(change.file));
    const Result<QByteArray> after = client.usesToml() ? withTomlEntry(change.before, entry)
                                                       : withJsonEntry(change.before, entry);
    if (!after)
        return Error{after.error().code,
                     Tr::tr("%1 is left as it is, since it cannot be edited safely: %2")
                         .arg(QDir::toNativeSeparators(change.file), after.error().message)};
    change.after = *after;
    // Little context, since a neighbouring entry may hold a token.
    CAIRN_ASSIGN(change.diff, diffTexts(change.before, change.after, 1));
    return change;
}

Result<QString> applyConnection(const SettingsChange &change)
{
    CAIRN_ASSIGN(const QByteArray present, readClientSettings(change.file));
    if (present != change.before)
        return Error{
            ErrorCode::Conflict,
            Tr::tr("%1 has changed since it was read").arg(QDir::toNativeSeparators(change.file))};
    QString backup;
    if (!present.isEmpty()) {
        // Not beside the file, where a copy of its tokens could be committed.
        const QString folder = userfolders::data() + "/client-settings";
        backup = folder + QDateTime::currentDateTimeUtc().toString("/yyyyMMdd-HHmmss-zzz-")
                 + QFileInfo(change.file).fileName();
        CAIRN_TRY(makePrivateFolder(folder));
        CAIRN_TRY(writeFile(backup, present));
    }
    CAIRN_TRY(makePrivateFolder(QFileInfo(change.file).absolutePath()));
    CAIRN_TRY(writeFile(change.file, change.after));
    return backup;
}

bool isConnected(const Client &client, const QString &projectRoot)
{
    return std::ranges::any_of(std::array{false, true}, [&](bool inProject) {
        const Result<SettingsChange> removal =
            planConnection({client, projectRoot, inProject, {}, true});
        const auto entryNames = [&removal](const QByteArray &text) {
            return removal->before.count(text) > removal->after.count(text);
        };
        // An entry of our name may be a teammate's, or date from before the program was moved.
        return removal
               && (entryNames(keyVariable.toUtf8())
                   || (entryNames(canonicalJson(QDir::toNativeSeparators(projectRoot)))
                       && entryNames(canonicalJson(stdioProgram()))));
    });
}

} // namespace cairn::serve
