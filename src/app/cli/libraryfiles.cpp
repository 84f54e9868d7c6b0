#include "librarycommands.h"

#include "engine/base/text.h"
#include "engine/library/locallibrary.h"
#include "engine/library/tracker/folders.h"

#include <QJsonArray>

namespace cairn::cli {
namespace {

using library::Operation;
using library::Parameter;

QString inUsersLanguage(const QString &english)
{
    return Tr::tr(english.toUtf8().constData());
}

/// A tracked folder's name stands for its prefix, unless the library has a folder of that name.
QString withoutAlias(const Call &call, const library::Library &store, const QString &path)
{
    const QString name = path.section('/', 0, 0);
    const Result<library::TrackedFolder> folder = library::FolderList(libraryRoot(call)).find(name);
    if (!folder)
        return path;
    const Result<library::Listing> literal = store.ls(name, {.limit = 1});
    return literal && !literal->items.isEmpty() ? path
                                                : QString(folder->prefix + path.mid(name.size()));
}

Result<QJsonObject> typedArguments(const Call &call, const Operation &operation,
                                   const library::Library &store)
{
    QList<std::pair<QString, QString>> texts;
    for (const Parameter &parameter : operation.parameters) {
        const bool isFirst = parameter.name == operation.parameters.first().name;
        QStringList values =
            parameter.flag.isEmpty() ? QStringList() : call.parser.values(parameter.flag);
        for (QString &value : values += isFirst ? call.arguments : QStringList()) {
            const bool isPlace = parameter.name == "path" || parameter.name == "prefix";
            if (isPlace && value.size() > 1 && value.endsWith('/'))
                value.chop(1);
            const bool mayBeAlias = isPlace || (isFirst && operation.name == "glob");
            texts.emplaceBack(parameter.name,
                              mayBeAlias ? withoutAlias(call, store, value) : value);
        }
    }
    return operation.argumentsFrom(texts);
}

void printFilesResult(Console &console, const Operation &operation, const QJsonObject &result)
{
    if (operation.name == "read") {
        console.bytes(result["text"].toString().toUtf8());
    } else if (operation.name == "read_lines") {
        for (const QString &line : result["lines"].toVariant().toStringList())
            console.bytes(line.toUtf8() + '\n');
    } else if (operation.name == "stat") {
        for (auto field = result.begin(); field != result.end(); ++field) {
            const QVariant value = field->toVariant();
            if (field.key().endsWith("_at"))
                console.line(field.key() + ": "
                             + libraryTime(QDateTime::fromSecsSinceEpoch(value.toLongLong())));
            else if (!field->isObject() && !field->isNull())
                console.line(field.key() + ": "
                             + singleLine(value.toString(), limits::libraryLabelBytes));
        }
        if (const auto origin = library::Origin::fromJson(result["origin"]); !origin.isNull())
            console.line(singleLine("origin: " + origin.remote + ' ' + origin.commit,
                                    limits::libraryLabelBytes));
    }
    const QJsonArray items = result["items"].toArray();
    for (const auto &item : items) {
        const QString path = item[u"path"].toString();
        if (operation.name == "grep")
            console.line(path + ':' + QString::number(item[u"line_number"].toInteger()) + ':'
                         + item[u"line"].toString());
        else
            console.line(item[u"kind"].toString() == "directory" ? QString(path + '/') : path);
    }
}

Result<int> runFilesOperation(const Call &call, const Operation &operation)
{
    CAIRN_ASSIGN(const auto store, currentLibrary(call));
    CAIRN_ASSIGN(const QJsonObject arguments, typedArguments(call, operation, *store));
    CAIRN_ASSIGN(const QJsonObject result, store->call(operation, arguments, {}));
    if (call.has("json")) {
        call.console.json(result);
        return 0;
    }
    printFilesResult(call.console, operation, result);
    call.console.detail(Tr::tr("read at revision %1").arg(result["revision"].toInteger()));
    if (const QString reason = result["stopped_by"].toString();
        !reason.isEmpty() && reason != "eof")
        call.console.notice(Tr::tr("this is not all: stopped by %1").arg(singleLine(reason)));
    if (result["revision"] == 0)
        call.console.notice(Tr::tr("nothing is published yet; see “cairn folders add”"));
    return 0;
}

Command commandOf(const Operation &operation)
{
    const Parameter &first = operation.parameters.first();
    Command command{
        .name = operation.slug(),
        .usage = QString(first.isRequired ? "<%1>" : "[%1]").arg(first.name),
        .summary = inUsersLanguage(operation.title),
        .description = QString("<%1>: %2.").arg(first.name, inUsersLanguage(first.description)),
        .minArguments = first.isRequired ? 1 : 0,
        .maxArguments = 1,
        .run = [&operation](const Call &call) { return runFilesOperation(call, operation); }};
    for (const Parameter &parameter : operation.parameters) {
        if (!parameter.flag.isEmpty()) {
            command.options.emplaceBack(parameter.flag, inUsersLanguage(parameter.description),
                                        parameter.type == Parameter::Type::Text ? "PATH" : "N");
        }
    }
    command.options << libraryOptions() << jsonOption();
    return command;
}

Result<int> runFilesRevisions(const Call &call)
{
    CAIRN_ASSIGN(const library::Endpoint endpoint,
                 library::findEndpoint(libraryRoot(call), call.value("endpoint")));
    if (!endpoint.isLocal()) {
        return Error{
            ErrorCode::Unsupported,
            Tr::tr(
                "the library is kept at %1, so run this there; “--endpoint local” means this machine's own")
                .arg(endpoint.url.toString())};
    }
    const library::LocalLibrary store(libraryRoot(call));
    if (call.has("prune"))
        CAIRN_TRY(store.dropHistory());
    CAIRN_ASSIGN(const QList<library::Revision> revisions, store.revisions());
    QJsonArray list;
    for (const library::Revision &revision : revisions) {
        list += QJsonObject{{"revision", revision.number},
                            {"created_at", revision.created.toString(Qt::ISODate)},
                            {"writer", revision.writer},
                            {"prefix", revision.prefix},
                            {"operation_count", revision.operationCount}};
        if (!call.has("json")) {
            call.console.line(
                QString("%1  %2  %3  %4  %5")
                    .arg(QString::number(revision.number).rightJustified(5),
                         libraryTime(revision.created), revision.writer, revision.prefix,
                         Tr::tr("%n operation(s)", nullptr, int(revision.operationCount))));
        }
    }
    if (call.has("json"))
        call.console.json(QJsonObject{{"revisions", list}});
    else if (revisions.isEmpty())
        call.console.notice(Tr::tr("nothing is published yet; see “cairn folders add”"));
    return 0;
}

} // namespace

Command filesCommand()
{
    Command group{.name = "files", .summary = Tr::tr("List, read and search the library")};
    for (const Operation &operation : library::operations())
        group.subcommands.push_back(commandOf(operation));
    group.subcommands.push_back(
        {.name = "revisions",
         .summary = Tr::tr("List the revisions that can be pinned in this machine's library"),
         .options = {{"prune", Tr::tr("First erase all but the newest")},
                     {"endpoint", Tr::tr("\"local\", if a server is the saved endpoint"), "local"},
                     libraryRootOption(),
                     jsonOption()},
         .run = runFilesRevisions});
    return withLibraryExits(group);
}

} // namespace cairn::cli
