#include "endpoint.h"

#include "locallibrary.h"
#include "remotelibrary.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/objectid.h"
#include "engine/base/text.h"
#include "engine/base/userfolders.h"

#include <QDir>
#include <QFile>
#include <QHostAddress>
#include <QJsonDocument>

namespace cairn::library {
namespace {

constexpr int settingVersion = 1;

QString endpointFile(const QString &root)
{
    return root + "/endpoint.json";
}

QString loginFile(const QUrl &url)
{
    return userfolders::data() + "/logins/" + ObjectId::of(url.toEncoded()).hex() + ".json";
}

/// Empty if the file is not there.
Result<QJsonObject> readSetting(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::keyFileBytes);
    if (!bytes)
        return bytes.error().code == ErrorCode::NotFound ? Result(QJsonObject()) : bytes.error();
    const QJsonObject setting = parseJson(*bytes).object();
    if (setting["version"] == settingVersion)
        return setting;
    return Error{ErrorCode::Damaged, Tr::tr("%1 is damaged, or from a newer version of Cairn")
                                         .arg(QDir::toNativeSeparators(path))};
}

Result<void> writeSetting(const QString &path, QJsonObject setting)
{
    setting["version"] = settingVersion;
    CAIRN_TRY(makePrivateFolder(QFileInfo(path).absolutePath()));
    CAIRN_TRY(writeFile(path, QJsonDocument(setting).toJson()));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    return {};
}

QString firstGiven(QStringList choices)
{
    choices.removeAll(QString());
    return choices.value(0).trimmed();
}

} // namespace

bool Endpoint::isLoopback() const
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

Result<QUrl> Endpoint::parseUrl(const QString &text)
{
    QUrl parsed = QUrl(text.trimmed(), QUrl::StrictMode).adjusted(QUrl::StripTrailingSlash);
    if (parsed.path() == "/")
        parsed.setPath({});
    if (!parsed.userInfo().isEmpty() || parsed.hasQuery() || parsed.hasFragment()) {
        return Error{
            ErrorCode::Invalid,
            Tr::tr(
                "an endpoint's address takes no user, password or query; give the key to “cairn login”")};
    }
    if (!parsed.isValid() || parsed.host().isEmpty()
        || (parsed.scheme() != "http" && parsed.scheme() != "https")) {
        return Error{
            ErrorCode::Invalid,
            Tr::tr("\"%1\" is not an address such as https://host:8765").arg(singleLine(text))};
    }
    if (parsed.scheme() == "http" && !Endpoint{.url = parsed}.isLoopback()) {
        return Error{ErrorCode::Unsafe,
                     Tr::tr("a key would cross the network in the clear; use https for %1")
                         .arg(parsed.host())};
    }
    return parsed;
}

Result<Endpoint> findEndpoint(const QString &root, const QString &url, const QString &caFile)
{
    QString address = firstGiven(
        {url, qEnvironmentVariable("CAIRN_ENDPOINT"), qEnvironmentVariable("CTXD_CTXFS_URL")});
    const Result<QJsonObject> setting = readSetting(endpointFile(root));
    if (address.isEmpty()) {
        CAIRN_TRY(setting);
        address = setting->value("url").toString();
    }
    Endpoint endpoint;
    if (address.isEmpty() || address == "local")
        return endpoint;
    CAIRN_ASSIGN(endpoint.url, Endpoint::parseUrl(address));

    const bool isSaved = setting && setting->value("url") == endpoint.url.toString();
    endpoint.caFile = firstGiven({caFile, qEnvironmentVariable("CAIRN_CA_FILE"),
                                  isSaved ? setting->value("ca_file").toString() : QString()});
    endpoint.token = firstGiven(
        {qEnvironmentVariable("CAIRN_API_KEY"), qEnvironmentVariable("CTXD_CTXFS_API_KEY")});
    if (endpoint.token.isEmpty()) {
        CAIRN_ASSIGN(const QJsonObject login, readSetting(loginFile(endpoint.url)));
        endpoint.token = login["token"].toString();
    }
    return endpoint;
}

Result<void> saveEndpoint(const QString &root, const Endpoint &endpoint)
{
    const QString caFile =
        endpoint.caFile.isEmpty() ? QString() : QFileInfo(endpoint.caFile).absoluteFilePath();
    return writeSetting(endpointFile(root),
                        {{"url", endpoint.url.toString()}, {"ca_file", caFile}});
}

Result<void> saveToken(const QUrl &url, const QString &token)
{
    return writeSetting(loginFile(url), {{"url", url.toString()}, {"token", token}});
}

Result<void> forgetToken(const QUrl &url)
{
    QFile file(loginFile(url));
    if (!file.exists())
        return Error{ErrorCode::NotFound, Tr::tr("no key is saved for %1").arg(url.toString())};
    return file.remove() ? Result<void>() : writeError(file.fileName(), file.errorString());
}

std::shared_ptr<const Library> openLibrary(const QString &root, const Endpoint &endpoint)
{
    if (endpoint.isLocal())
        return std::make_shared<LocalLibrary>(root);
    return std::make_shared<RemoteLibrary>(endpoint);
}

} // namespace cairn::library
