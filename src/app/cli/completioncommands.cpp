#include "packcommands.h"

#include "commands.h"
#include "dispatch.h"

#include "engine/base/text.h"
#include "engine/runs/catalog.h"

#include <QDir>

namespace cairn::cli {
namespace {

// Each script hands the words typed so far to `__complete`, so none goes stale. The word under the
// cursor comes last, behind a "=" because PowerShell drops empty arguments. The answer is a line
// "candidate<tab>description" each, or ":files".

constexpr auto bashScript = R"(# bash completion for @NAME@
_@NAME@_complete() {
    local line
    COMPREPLY=()
    while IFS= read -r line; do
        if [[ $line == :files ]]; then
            compopt -o default 2>/dev/null
        else
            COMPREPLY+=("${line%%$'\t'*}")
        fi
    done < <("${COMP_WORDS[0]}" __complete -- "${COMP_WORDS[@]:1:COMP_CWORD-1}" "=${COMP_WORDS[COMP_CWORD]}" 2>/dev/null)
}
complete -F _@NAME@_complete @NAME@)";

constexpr auto zshScript = R"zsh(#compdef @NAME@
_@NAME@() {
    local -a lines
    lines=(${(f)"$("${words[1]}" __complete -- "${(@)words[2,CURRENT-1]}" "=${words[CURRENT]}" 2>/dev/null)"})
    if [[ ${lines[1]} == :files ]]; then
        _files
    else
        lines=("${(@)lines/$'\t'/:}")
        _describe -V @NAME@ lines
    fi
}
if [[ ${funcstack[1]} == _@NAME@ ]]; then _@NAME@ "$@"; else compdef _@NAME@ @NAME@; fi)zsh";

constexpr auto fishScript = R"(# fish completion for @NAME@
function __@NAME@_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l lines (command $words[1] __complete -- $words[2..] "=$current" 2>/dev/null)
    if test "$lines[1]" = :files
        __fish_complete_path "$current"
    else
        string join \n -- $lines
    end
end
complete -c @NAME@ -f -k -a '(__@NAME@_complete)')";

constexpr auto powerShellScript = R"(# PowerShell completion for @NAME@
Register-ArgumentCompleter -Native -CommandName '@NAME@' -ScriptBlock {
    param($current, $command, $cursor)
    $words = @($command.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
    & $words[0] __complete '--' @($words | Select-Object -Skip 1) "=$current" 2>$null |
        Where-Object { $_ -ne ':files' } |
        ForEach-Object {
            $candidate, $description = $_ -split "`t", 2
            [System.Management.Automation.CompletionResult]::new($candidate, $candidate, 'ParameterValue', "$candidate $description")
        }
})";

Result<int> runCompletion(const Call &call)
{
    const QMap<QString, QString> scripts = {{"bash", bashScript},
                                            {"zsh", zshScript},
                                            {"fish", fishScript},
                                            {"powershell", powerShellScript}};
    call.console.line(scripts[call.arguments.first()].replace("@NAME@", call.console.program()));
    return 0;
}

using Candidates = QList<std::pair<QString, QString>>;

Candidates packCandidates()
{
    const Result<Store> store = Store::find(QDir::currentPath());
    Result<Catalog> catalog = store ? Catalog::open(*store) : store.error();
    Candidates candidates;
    for (const PackSummary &pack :
         catalog ? catalog->list().valueOr({}).packs : QList<PackSummary>())
        candidates += {pack.pack.shortHex(), singleLine(pack.title, 60)};
    return candidates;
}

Candidates argumentCandidates(const Command &command)
{
    Candidates candidates =
        command.completes == Command::Completes::Packs ? packCandidates() : Candidates();
    for (const QString &choice : command.choices)
        candidates += {choice, {}};
    for (const Command &subcommand : command.subcommands) {
        if (!subcommand.hidden)
            candidates += {subcommand.name, subcommand.summary};
    }
    return candidates;
}

Result<int> runComplete(const Call &call)
{
    QStringList words = call.arguments;
    const QString current = words.takeLast().mid(1);
    const Command root = rootCommand();
    const Command *command = &root;
    for (const QString &word : std::as_const(words))
        command = command->subcommand(word) ? command->subcommand(word) : command;

    Candidates flags;
    QString valueWanted;
    for (const QCommandLineOption &option : command->options + globalOptions()) {
        flags += {"--" + option.names().last(), option.description()};
        if (words.endsWith(flags.last().first))
            valueWanted = option.valueName().toUpper();
    }
    const bool wantsFlag = valueWanted.isEmpty() && current.startsWith('-');
    if (valueWanted == "FILE"
        || (valueWanted.isEmpty() && !wantsFlag
            && command->completes == Command::Completes::Files)) {
        call.console.line(":files");
        return 0;
    }

    const Candidates candidates = wantsFlag               ? flags
                                  : valueWanted.isEmpty() ? argumentCandidates(*command)
                                  : valueWanted == "ID"   ? packCandidates()
                                                          : Candidates();
    for (const auto &[candidate, description] : candidates) {
        if (candidate.startsWith(current))
            call.console.line(candidate + '\t' + description);
    }
    return 0;
}

} // namespace

Command completionCommand()
{
    return {.name = "completion",
            .usage = "bash|zsh|fish|powershell",
            .summary = Tr::tr("Print a completion script for a shell"),
            .minArguments = 1,
            .maxArguments = 1,
            .completes = Command::Completes::Choices,
            .choices = {"bash", "zsh", "fish", "powershell"},
            .run = runCompletion};
}

Command completeCommand()
{
    return {.name = "__complete",
            .minArguments = 1,
            .maxArguments = Command::unlimited,
            .run = runComplete,
            .hidden = true};
}

} // namespace cairn::cli
