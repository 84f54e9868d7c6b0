#include "plaintools.h"

#include "codexpatch.h"
#include "codexshell.h"
#include "messagetext.h"
#include "recordedpath.h"

#include "engine/base/json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cairn {
namespace {

bool isOneOf(const QString &tool, std::initializer_list<QStringView> names)
{
    return std::ranges::any_of(
        names, [&tool](QStringView name) { return name.compare(tool, Qt::CaseInsensitive) == 0; });
}

bool writesWholeFile(const QString &tool)
{
    return isOneOf(tool, {u"write", u"write_file", u"write_to_file", u"create", u"create_file"});
}

bool appliesPatch(const QString &tool)
{
    return isOneOf(tool, {u"apply_patch", u"applypatch"});
}

Action actionOfPlainTool(const QString &tool)
{
    if (writesWholeFile(tool) || appliesPatch(tool)
        || isOneOf(tool, {u"edit", u"edit_file", u"replace", u"replace_in_file", u"search_replace",
                          u"str_replace", u"strreplace"}))
        return Action::Write;
    if (isOneOf(tool, {u"read", u"read_file", u"readfile", u"get_file", u"view_file"}))
        return Action::Read;
    if (isOneOf(tool, {u"bash", u"shell", u"run_shell_command", u"run_terminal_cmd",
                       u"run_in_terminal", u"execute_command", u"run_command"}))
        return Action::Command;
    if (isOneOf(tool, {u"grep", u"glob", u"ls", u"grep_search", u"search_file_content",
                       u"list_directory", u"list_dir", u"find_file", u"codebase_search"}))
        return Action::Search;
    if (isOneOf(tool, {u"websearch", u"webfetch", u"web_search", u"web_fetch", u"google_web_search",
                       u"browser", u"web", u"web.run"}))
        return Action::Web;
    if (isOneOf(tool, {u"task", u"invoke_agent", u"delegate_to_agent"}))
        return Action::Agent;
    return Action::Other;
}

void addPlainPatch(RunBuilder &builder, int position, const QJsonObject &input)
{
    const QString patch = firstStringOf(input, {u"patch", u"input", u"diff"}).toString();
    const QString &cwd = builder.context().cwd;
    // Some applications leave out the line that opens a patch.
    for (const PatchedFile &file : parseCodexPatch(QString("*** Begin Patch\n" + patch))) {
        FileEffect &effect = builder.addEffect(position, file.kind, recordedPath(file.path, cwd));
        effect.movedTo = recordedPath(file.movedTo, cwd);
        if (file.wholeText)
            effect.after = builder.keep(*file.wholeText);
        if (!file.hunks.isEmpty()) {
            builder.setChange(position, int(builder.step(position).effects.size() - 1),
                              {.patch = file.hunks});
        }
    }
}

void addPlainEffect(RunBuilder &builder, int position, const QJsonObject &input)
{
    const QString path = recordedPath(
        firstStringOf(input, {u"file_path", u"path", u"filename", u"absolute_path"}).toString(),
        builder.context().cwd);
    if (path.isEmpty())
        return;
    const QJsonValue text = firstStringOf(input, {u"content", u"contents", u"file_text", u"text"});
    const QString oldText = firstStringOf(input, {u"old_string", u"old_str"}).toString();
    const QJsonValue newText = firstStringOf(input, {u"new_string", u"new_str"});

    if (builder.step(position).action == Action::Read) {
        builder.addEffect(position, FileEffect::Kind::Read, path);
    } else if (writesWholeFile(builder.step(position).tool)) {
        builder.addEffect(position, FileEffect::Kind::Replace, path).after =
            text.isString() ? builder.keep(text.toString()) : ObjectId();
    } else {
        builder.addEffect(position, FileEffect::Kind::Edit, path);
        const bool everywhere = input[u"replace_all"].toBool() || input[u"allow_multiple"].toBool()
                                || input[u"expected_replacements"].toInt() > 1;
        if (!oldText.isEmpty() && newText.isString())
            builder.setChange(position, 0,
                              {.replacements = {{oldText, newText.toString(), everywhere}}});
    }
}

} // namespace

QJsonObject toolInputOf(const QJsonValue &arguments)
{
    if (arguments.isObject() || arguments.isNull() || arguments.isUndefined())
        return arguments.toObject();
    const QJsonDocument parsed = parseJson(arguments.toString().toUtf8());
    return parsed.isObject() ? parsed.object() : QJsonObject{{"input", arguments}};
}

void describePlainCall(RunBuilder &builder, int position, const QJsonObject &input)
{
    Step &call = builder.step(position);
    call.action = actionOfPlainTool(call.tool);
    if (call.action == Action::Command) {
        if (const QString command = shellCommandOf(input[u"command"]); !command.isEmpty()) {
            const QString folder =
                firstStringOf(input, {u"working_directory", u"dir_path", u"directory"}).toString();
            if (!folder.isEmpty())
                call.cwd = recordedPath(folder, builder.context().cwd);
            return builder.setCommand(position, command);
        }
        call.action = Action::Other;
    }
    if (appliesPatch(call.tool))
        addPlainPatch(builder, position, input);
    else if (call.action == Action::Read || call.action == Action::Write)
        addPlainEffect(builder, position, input);

    QStringList paths;
    for (const FileEffect &effect : std::as_const(call.effects))
        paths += builder.run().relativePath(effect.path);
    call.deterministic = !paths.isEmpty();
    builder.setSubject(position, paths.isEmpty() ? tellingValueOf(input) : paths.join(", "));
}

int addPlainCall(RunBuilder &builder, const QString &tool, const QJsonObject &input)
{
    const int position = builder.addCall({}, tool, input).value_or(0);
    describePlainCall(builder, position, input);
    return position;
}

void answerPlainCall(RunBuilder &builder, int position, const QString &output, bool failed)
{
    builder.setOutput(position, output);
    builder.step(position).outcome = failed ? Outcome::Failed : Outcome::Succeeded;
    builder.findCommit(position, output);
}

} // namespace cairn
