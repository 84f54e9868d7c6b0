#include "operations.h"

#include "view.h"

#include "engine/base/text.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace cairn::library {
namespace {

constexpr double largestWholeNumber = 9'007'199'254'740'991;

QJsonObject typed(const char *type)
{
    return {{"type", type}};
}

QJsonObject nullable(const QJsonObject &schema)
{
    return {{"anyOf", QJsonArray{schema, typed("null")}}};
}

QJsonObject arrayOf(const QJsonObject &schema)
{
    return {{"type", "array"}, {"items", schema}};
}

QJsonObject objectOf(const QJsonObject &properties)
{
    return {{"type", "object"},
            {"properties", properties},
            {"required", QJsonArray::fromStringList(properties.keys())}};
}

/// A result that may be cut short.
QJsonObject partialOf(QJsonObject properties)
{
    properties["complete"] = typed("boolean");
    properties["stopped_by"] = nullable(typed("string"));
    properties["revision"] = typed("integer");
    return objectOf(properties);
}

Parameter pathParameter(const char *name, const char *description, bool isRequired,
                        const QString &flag = {})
{
    return {.name = name,
            .description = description,
            .isRequired = isRequired,
            .maximum = limits::libraryPathBytes,
            .flag = flag};
}

Parameter patternParameter(const char *description)
{
    return {.name = "pattern",
            .description = description,
            .isRequired = true,
            .maximum = limits::libraryPatternBytes};
}

Parameter wholeParameter(const char *name, const char *flag, const char *description,
                         double minimum, double maximum = largestWholeNumber,
                         const QJsonValue &fallback = {})
{
    return {.name = name,
            .type = Parameter::Type::Integer,
            .description = description,
            .minimum = minimum,
            .maximum = maximum,
            .fallback = fallback,
            .flag = flag};
}

Parameter mandatory(Parameter parameter)
{
    parameter.isRequired = true;
    return parameter;
}

QList<Operation> defineOperations()
{
    const char *const folder = QT_TRANSLATE_NOOP("cairn::Tr", "The folder; the top if left out");
    const Parameter file =
        pathParameter("path", QT_TRANSLATE_NOOP("cairn::Tr", "The file's full path"), true);
    const Parameter prefix = pathParameter(
        "prefix", QT_TRANSLATE_NOOP("cairn::Tr", "Only this folder or file"), false, "prefix");
    const Parameter limit =
        wholeParameter("limit", "limit", QT_TRANSLATE_NOOP("cairn::Tr", "The most items to return"),
                       1, 5000, 1000);
    const Parameter revision = wholeParameter(
        "revision", "revision",
        QT_TRANSLATE_NOOP("cairn::Tr",
                          "Read this revision, named by an earlier result, instead of the newest"),
        0);

    const QJsonObject string = typed("string");
    const QJsonObject integer = typed("integer");
    const QJsonObject origin =
        nullable(objectOf({{"remote", string}, {"commit", string}, {"path", string}}));
    const QJsonObject listing =
        partialOf({{"items", arrayOf(objectOf({{"path", string},
                                               {"kind", string},
                                               {"size_bytes", nullable(integer)},
                                               {"line_count", nullable(integer)},
                                               {"content_hash", nullable(string)}}))}});
    const auto aboutFile = [&](QJsonObject properties) {
        properties["path"] = string;
        properties["content_hash"] = string;
        properties["size_bytes"] = integer;
        properties["line_count"] = integer;
        properties["origin"] = origin;
        properties["revision"] = integer;
        return properties;
    };

    return {
        {"ls",
         QT_TRANSLATE_NOOP("cairn::Tr", "List a folder of the library"),
         "List the files and folders directly inside a folder of the library of published "
         "documents. Start here, with no path. If `complete` is false, more exist.",
         {pathParameter("path", folder, false), limit, revision},
         listing,
         runLs},
        {"tree",
         QT_TRANSLATE_NOOP("cairn::Tr", "List everything below a folder of the library"),
         "List the library's files and folders below a prefix, as one flat list of full paths.",
         {pathParameter("prefix", folder, false, "prefix"),
          wholeParameter(
              "depth", "depth",
              QT_TRANSLATE_NOOP("cairn::Tr", "How many levels to list; 1 is the direct children"),
              0),
          limit, revision},
         listing,
         runTree},
        {"glob",
         QT_TRANSLATE_NOOP("cairn::Tr", "Find files of the library by name"),
         "Find the library's files whose full path fits a glob. `*`, `?` and `[...]` stay within "
         "one segment and `**` spans any number, so `**/*.md` finds all Markdown. Case counts.",
         {patternParameter(
              QT_TRANSLATE_NOOP("cairn::Tr", "A glob for the full path, such as **/*.md")),
          prefix, limit, revision},
         listing,
         runGlob},
        {"stat",
         QT_TRANSLATE_NOOP("cairn::Tr", "Describe a file of the library"),
         "Give a library file's hash, size, line count, times and source, without its text.",
         {file, revision},
         objectOf(aboutFile({{"source_key", string},
                             {"source_version", string},
                             {"doc_class", string},
                             {"file_format", string},
                             {"object_id", string},
                             {"provenance", typed("object")},
                             {"created_at", typed("number")},
                             {"updated_at", typed("number")}})),
         runStat},
        {"read",
         QT_TRANSLATE_NOOP("cairn::Tr", "Read a file of the library"),
         "Read a library file from its start. `content_hash` is always that of the whole file. To "
         "read several files as they stood together, pass the first result's `revision` on.",
         {file,
          wholeParameter("max_bytes", "max-bytes",
                         QT_TRANSLATE_NOOP("cairn::Tr", "The most bytes to return"), 1,
                         limits::libraryFileBytes, 1'000'000),
          revision},
         partialOf(aboutFile({{"text", string}})),
         runRead},
        {"read_lines",
         QT_TRANSLATE_NOOP("cairn::Tr", "Read some lines of a file of the library"),
         "Read a range of lines of a library file; both ends are included. `stopped_by: \"eof\"` "
         "only means that the file ends before `end_line`.",
         {file,
          mandatory(wholeParameter("start_line", "start",
                                   QT_TRANSLATE_NOOP("cairn::Tr", "The first line, counted from 1"),
                                   1)),
          mandatory(wholeParameter("end_line", "end",
                                   QT_TRANSLATE_NOOP("cairn::Tr", "The last line"), 1)),
          revision},
         partialOf(aboutFile(
             {{"start_line", integer}, {"end_line", integer}, {"lines", arrayOf(string)}})),
         runReadLines},
        {"grep",
         QT_TRANSLATE_NOOP("cairn::Tr", "Search the text of the library"),
         "Find the lines of the library that fit a regular expression, in path and line order. If "
         "`complete` is false, more may exist: narrow the pattern or the prefix.",
         {patternParameter(QT_TRANSLATE_NOOP(
              "cairn::Tr", "A regular expression as in ripgrep; (?i) ignores case")),
          prefix,
          limit,
          {.name = "timeout_seconds",
           .type = Parameter::Type::Number,
           .description =
               QT_TRANSLATE_NOOP("cairn::Tr", "After this long, return what has been found"),
           .minimum = 0.1,
           .maximum = 60,
           .fallback = 2,
           .flag = "timeout-seconds"},
          revision,
          {.name = "cursor", .maximum = 4096, .isRestOnly = true}},
         partialOf({{"items", arrayOf(objectOf({{"path", string},
                                                {"line_number", integer},
                                                {"line", string},
                                                {"match_start", integer},
                                                {"match_end", integer},
                                                {"content_hash", string}}))}}),
         runGrep},
    };
}

Result<void> checkArgument(const Parameter &parameter, const QJsonValue &value)
{
    const auto refuse = [](const QString &message) { return Error{ErrorCode::Invalid, message}; };
    const auto figure = [](double number) { return QString::number(number, 'g', 16); };
    if (parameter.type == Parameter::Type::Text) {
        if (!value.isString())
            return refuse(Tr::tr("\"%1\" must be text").arg(parameter.name));
        if (parameter.isRequired && value.toString().isEmpty())
            return refuse(Tr::tr("\"%1\" is required").arg(parameter.name));
        if (double(value.toString().toUtf8().size()) > parameter.maximum)
            return refuse(Tr::tr("\"%1\" is longer than %2 bytes")
                              .arg(parameter.name, figure(parameter.maximum)));
        return {};
    }
    const double number = value.toDouble();
    if (parameter.type == Parameter::Type::Integer
        && (!value.isDouble() || number != std::floor(number)))
        return refuse(Tr::tr("\"%1\" must be a whole number").arg(parameter.name));
    if (value.isDouble() && number >= parameter.minimum && number <= parameter.maximum)
        return {};
    if (number < parameter.minimum && parameter.maximum == largestWholeNumber)
        return refuse(
            Tr::tr("\"%1\" must be at least %2").arg(parameter.name, figure(parameter.minimum)));
    return refuse(Tr::tr("\"%1\" must be from %2 to %3")
                      .arg(parameter.name, figure(parameter.minimum), figure(parameter.maximum)));
}

} // namespace

QJsonObject Operation::inputSchema() const
{
    QJsonObject properties;
    QJsonArray required;
    for (const Parameter &parameter : parameters) {
        if (parameter.isRestOnly)
            continue;
        QJsonObject schema = typed("string");
        if (parameter.type != Parameter::Type::Text) {
            schema = typed(parameter.type == Parameter::Type::Integer ? "integer" : "number");
            schema["minimum"] = parameter.minimum;
            if (parameter.maximum < largestWholeNumber)
                schema["maximum"] = parameter.maximum;
        }
        if (!parameter.fallback.isNull())
            schema["default"] = parameter.fallback;
        schema["description"] = parameter.description;
        properties[parameter.name] = schema;
        if (parameter.isRequired)
            required += parameter.name;
    }
    return {{"type", "object"},
            {"properties", properties},
            {"required", required},
            {"additionalProperties", false}};
}

Result<QJsonObject> Operation::check(const QJsonObject &arguments, bool withCursors) const
{
    QJsonObject unknown = arguments;
    QJsonObject checked;
    for (const Parameter &parameter : parameters) {
        if (parameter.isRestOnly && !withCursors)
            continue;
        const QJsonValue value = unknown.take(parameter.name);
        if (!value.isUndefined() && !value.isNull()) {
            CAIRN_TRY(checkArgument(parameter, value));
            checked[parameter.name] = value;
        } else if (parameter.isRequired) {
            return Error{ErrorCode::Invalid, Tr::tr("\"%1\" is required").arg(parameter.name)};
        } else if (!parameter.fallback.isNull()) {
            checked[parameter.name] = parameter.fallback;
        }
    }
    if (!unknown.isEmpty()) {
        return Error{
            ErrorCode::Invalid,
            Tr::tr("%1 takes no argument \"%2\"").arg(name, singleLine(unknown.begin().key(), 60))};
    }
    return checked;
}

Result<QJsonObject> Operation::argumentsFrom(const QList<std::pair<QString, QString>> &texts) const
{
    QJsonObject arguments;
    for (const auto &[key, text] : texts) {
        if (arguments.contains(key))
            return Error{ErrorCode::Invalid,
                         Tr::tr("\"%1\" is given twice").arg(singleLine(key, 60))};
        const auto parameter = std::ranges::find(parameters, key, &Parameter::name);
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        const bool takesNumber =
            parameter != parameters.end() && parameter->type != Parameter::Type::Text;
        arguments[key] = takesNumber && isNumber ? QJsonValue(number) : QJsonValue(text);
    }
    return arguments;
}

const QList<Operation> &operations()
{
    static const QList<Operation> table = defineOperations();
    return table;
}

const Operation *findOperation(const QString &name)
{
    const auto found = std::ranges::find_if(operations(), [&name](const Operation &operation) {
        return operation.name == name || operation.slug() == name;
    });
    return found == operations().end() ? nullptr : &*found;
}

} // namespace cairn::library
