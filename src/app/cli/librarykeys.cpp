#include "librarycommands.h"

#include "engine/base/text.h"
#include "engine/library/keyring.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace cairn::cli {
namespace {

using library::AccessKey;
using library::KeyRing;

/// Invalid if the flag is not given.
Result<QDateTime> expiryAsTyped(const Call &call)
{
    if (!call.has("expires-at"))
        return QDateTime();
    const QString text = call.value("expires-at").trimmed().toUpper();
    static const QRegularExpression span(R"(\A(\d{1,5})([HD])\z)");
    if (const QRegularExpressionMatch match = span.match(text); match.hasMatch()) {
        return QDateTime::currentDateTimeUtc().addSecs(
            match.captured(1).toLongLong() * (match.captured(2) == "H" ? 3600 : 86'400));
    }
    if (const QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs); time.isValid())
        return time;
    return Error{
        ErrorCode::Invalid,
        Tr::tr("\"%1\" is not an expiry such as 2027-03-01, 2027-03-01T09:00:00Z, 12h or 90d")
            .arg(singleLine(call.value("expires-at")))};
}

QString accessKeyLine(const AccessKey &key)
{
    QStringList scopes;
    for (const library::Scope scope : key.grant.scopes)
        scopes += library::scopeName(scope);
    QStringList fields{key.id, key.grant.name, scopes.join(',')};
    if (!key.grant.prefixes.isEmpty())
        fields += Tr::tr("only in %1").arg(key.grant.prefixes.join(", "));
    if (key.revoked.isValid())
        fields += Tr::tr("revoked on %1").arg(libraryTime(key.revoked));
    else if (key.expires.isValid())
        fields += (key.hasExpired() ? Tr::tr("expired on %1") : Tr::tr("expires on %1"))
                      .arg(libraryTime(key.expires));
    return fields.join("  ");
}

Result<int> printIssued(const Call &call, const Result<library::IssuedKey> &issued)
{
    CAIRN_TRY(issued);
    if (call.has("json")) {
        QJsonObject json = issued->key.toJson();
        json["token"] = issued->token;
        call.console.json(json);
        return 0;
    }
    call.console.notice(accessKeyLine(issued->key));
    call.console.notice(Tr::tr("copy the key now; it is not shown again"));
    call.console.line(issued->token);
    return 0;
}

Result<int> runKeysCreate(const Call &call)
{
    library::Grant grant{.name = call.value("name").trimmed(),
                         .prefixes = call.parser.values("prefix")};
    for (const QString &name :
         call.parser.values("scope").join(',').split(',', Qt::SkipEmptyParts)) {
        CAIRN_ASSIGN(const library::Scope scope, library::parseScope(name));
        grant.scopes += scope;
    }
    CAIRN_ASSIGN(const QDateTime expires, expiryAsTyped(call));
    return printIssued(call, KeyRing(libraryRoot(call)).create(grant, expires));
}

Result<int> runKeysRotate(const Call &call)
{
    CAIRN_ASSIGN(const QDateTime expires, expiryAsTyped(call));
    return printIssued(call, KeyRing(libraryRoot(call)).rotate(call.arguments.first(), expires));
}

Result<int> runKeysRevoke(const Call &call)
{
    CAIRN_ASSIGN(const AccessKey key, KeyRing(libraryRoot(call)).revoke(call.arguments.first()));
    if (call.has("json"))
        call.console.json(key.toJson());
    else
        call.console.line(accessKeyLine(key));
    return 0;
}

Result<int> runKeysList(const Call &call)
{
    CAIRN_ASSIGN(const QList<AccessKey> keys, KeyRing(libraryRoot(call)).list());
    QJsonArray list;
    for (const AccessKey &key : keys) {
        if (call.has("json"))
            list += key.toJson();
        else
            call.console.line(accessKeyLine(key));
    }
    if (call.has("json"))
        call.console.json(QJsonObject{{"keys", list}});
    else if (keys.isEmpty())
        call.console.line(Tr::tr("The server has no keys. “cairn keys create” makes one."));
    return 0;
}

} // namespace

Command keysCommand()
{
    const QCommandLineOption expiry("expires-at",
                                    Tr::tr("A date or time, or a span such as 12h or 90d"), "WHEN");
    return withLibraryExits(
        {.name = "keys",
         .summary = Tr::tr("Manage the keys that open this machine's server"),
         .subcommands =
             {{.name = "create",
               .summary = Tr::tr("Make a key, and show it once"),
               .options = {{"name", Tr::tr("Who or what the key is for"), "NAME"},
                           {"scope",
                            Tr::tr("What it may do; may be repeated: %1")
                                .arg(library::scopeNames().join(", ")),
                            "SCOPE"},
                           {"prefix",
                            Tr::tr("Keep it to this part of the library; may be repeated"), "PATH"},
                           expiry,
                           libraryRootOption(),
                           jsonOption()},
               .run = runKeysCreate},
              {.name = "list",
               .summary = Tr::tr("List the keys"),
               .options = {libraryRootOption(), jsonOption()},
               .run = runKeysList},
              {.name = "rotate",
               .usage = "<id or name>",
               .summary = Tr::tr("Give a key a new secret, and end the old one at once"),
               .minArguments = 1,
               .maxArguments = 1,
               .options = {expiry, libraryRootOption(), jsonOption()},
               .run = runKeysRotate},
              {.name = "revoke",
               .usage = "<id or name>",
               .summary = Tr::tr("End a key at once"),
               .minArguments = 1,
               .maxArguments = 1,
               .options = {libraryRootOption(), jsonOption()},
               .run = runKeysRevoke}},
         .defaultSubcommand = "list"});
}

} // namespace cairn::cli
