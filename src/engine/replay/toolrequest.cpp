#include "toolrequest.h"

#include "engine/base/json.h"

#include <QJsonArray>
#include <QJsonObject>

namespace cairn {
namespace {

/// "ReadFile", "read-file" and "read_file" are one tool.
QString plainToolName(const QString &tool)
{
    return tool.toLower().remove('_').remove('-');
}

Action actionOfToolName(const QString &tool)
{
    static const QHash<QString, Action> actions = [] {
        const std::pair<Action, QString> names[] = {
            {Action::Read, "read readfile readtextfile view viewfile"},
            {Action::Write,
             "write writefile writetofile create createfile edit editfile multiedit replace "
             "replaceinfile searchreplace strreplace deletefile removefile"},
            {Action::Command, "bash sh shell shellcommand execcommand executecommand runcommand "
                              "runshellcommand runterminalcmd"},
            {Action::Search,
             "grep glob find ls listfiles listdir listdirectory search searchfiles"},
            {Action::Web, "websearch webfetch fetch"},
        };
        QHash<QString, Action> table;
        for (const auto &[action, list] : names) {
            for (const QString &name : list.split(' '))
                table.insert(name, action);
        }
        return table;
    }();
    return actions.value(plainToolName(tool), Action::Other);
}

std::optional<QString> textUnder(const QJsonObject &object, std::initializer_list<QStringView> keys)
{
    const auto *key =
        std::ranges::find_if(keys, [&object](QStringView name) { return object[name].isString(); });
    return key == keys.end() ? std::nullopt : std::optional(object[*key].toString());
}

void readWriteRequest(ToolRequest &request, const QJsonObject &parameters)
{
    FileChange change;
    for (const auto &value : parameters[u"edits"].toArray({parameters})) {
        const QJsonObject edit = value.toObject();
        const auto oldText = textUnder(
            edit, {u"old_string", u"old_str", u"old_text", u"oldText", u"old", u"search"});
        const auto newText = textUnder(
            edit, {u"new_string", u"new_str", u"new_text", u"newText", u"new", u"replace"});
        if (oldText && newText)
            change.replacements += {*oldText, *newText, edit[u"replace_all"].toBool()};
    }
    if (change.replacements.isEmpty()) {
        request.content = textUnder(parameters, {u"content", u"contents", u"file_text", u"text"});
    } else if (change.replacements.first().oldText.isEmpty()) {
        const QString start = change.replacements.takeFirst().newText;
        request.content = change.replacedIn(start);
    } else {
        request.change = change;
    }
}

} // namespace

ToolRequest requestOf(const Step &step)
{
    ToolRequest request{actionOfToolName(step.tool)};
    if (request.action != Action::Read && request.action != Action::Write
        && request.action != Action::Command)
        return request;
    const QJsonObject parameters = parseJson(step.parameters).object();
    if (request.action == Action::Command) {
        request.command = textUnder(parameters, {u"command", u"cmd"}).value_or(QString());
        return request;
    }
    request.path = textUnder(parameters, {u"path", u"file_path", u"filename", u"target_file"})
                       .value_or(QString());
    if (request.action == Action::Read) {
        request.readsPart = std::ranges::any_of(
            std::array{u"offset", u"limit", u"start_line", u"end_line", u"view_range", u"head",
                       u"tail"},
            [&parameters](QStringView key) { return parameters.contains(key); });
        return request;
    }
    const QString name = plainToolName(step.tool);
    request.deletes = name == u"deletefile" || name == u"removefile";
    // What is appended is not the whole file, so the text is unknown from then on.
    if (!parameters[u"append"].toBool() && parameters[u"mode"].toString() != u"append")
        readWriteRequest(request, parameters);
    return request;
}

bool standsOnRequest(const Run &run, const Step &step)
{
    return !run.details || (run.details->edited && step.isToolCall() && step.effects.isEmpty());
}

Action actionOf(const Run &run, const Step &step)
{
    const Action named = standsOnRequest(run, step) ? actionOfToolName(step.tool) : Action::Other;
    return named == Action::Other ? step.action : named;
}

} // namespace cairn
