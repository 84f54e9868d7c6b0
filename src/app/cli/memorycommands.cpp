#include "memorycommands.h"

#include "memorytelemetry.h"
#include "servecommands.h"

#include "engine/base/platform.h"
#include "engine/base/text.h"
#include "engine/memory/apply.h"
#include "engine/memory/doctor.h"

#include <QDir>
#include <QJsonArray>

namespace cairn::cli {
namespace {

Result<int> runMemoryInit(const Call &call)
{
    const Result<memory::Folder> folder = memory::Folder::init(QDir::currentPath());
    if (!folder && folder.error().code != ErrorCode::AlreadyExists)
        return folder.error();
    const QString path = QDir::toNativeSeparators(QDir::current().filePath(".ai-context"));
    if (!folder)
        call.console.notice(Tr::tr("warning: %1").arg(folder.error().message));
    if (call.has("json")) {
        call.console.json(QJsonObject{{"folder", path}, {"created", bool(folder)}});
    } else if (folder) {
        call.console.line(Tr::tr("Created %1").arg(path));
        call.console.line(
            Tr::tr("Describe the project in project.md, then run “%1” to copy a chat pack.")
                .arg(memoryCommandLine(call, "pack")));
    }
    return 0;
}

QString severityName(memory::Severity severity)
{
    return QStringList{"pass", "warn", "fail"}.at(int(severity));
}

QJsonObject diagnosisJson(const memory::Diagnosis &diagnosis, const QStringList &repairs)
{
    QJsonArray checks;
    for (const memory::Check &check : diagnosis.checks) {
        QJsonArray findings;
        for (const memory::Finding &finding : check.findings) {
            findings += QJsonObject{{"level", severityName(finding.severity)},
                                    {"path", finding.path},
                                    {"message", finding.message},
                                    {"repairable", !finding.repair.isEmpty()}};
        }
        checks += QJsonObject{{"rule", checks.size() + 1},
                              {"key", check.key},
                              {"level", severityName(check.severity())},
                              {"findings", findings}};
    }
    return {{"level", severityName(diagnosis.severity())},
            {"checks", checks},
            {"repairs", QJsonArray::fromStringList(repairs)}};
}

void printDiagnosis(const Call &call, const memory::Diagnosis &diagnosis,
                    const QStringList &repairs)
{
    constexpr qsizetype longestFinding = 500;
    const QStringList marks = {Tr::tr("ok"), Tr::tr("warning"), Tr::tr("FAILED")};
    for (const QString &repair : repairs)
        call.console.line(Tr::tr("Repaired: %1").arg(singleLine(repair, longestFinding)));
    for (const memory::Check &check : diagnosis.checks) {
        call.console.line(marks.at(int(check.severity())).leftJustified(9) + check.name);
        for (const memory::Finding &finding : check.findings)
            call.console.line(QString(9, ' ') + "- " + singleLine(finding.message, longestFinding));
    }
    if (diagnosis.canRepair())
        call.console.line('\n'
                          + Tr::tr("Run “%1” to repair what can be repaired.")
                                .arg(memoryCommandLine(call, "doctor --fix")));
}

Result<int> runMemoryDoctor(const Call &call)
{
    CAIRN_ASSIGN(const memory::Folder folder, currentMemory(call));
    const Result<QStringList> repairs = call.has("fix") ? memory::repair(folder) : QStringList();
    CAIRN_ASSIGN(const memory::Diagnosis diagnosis, memory::diagnose(folder));
    if (call.has("json"))
        call.console.json(diagnosisJson(diagnosis, repairs.valueOr({})));
    else
        printDiagnosis(call, diagnosis, repairs.valueOr({}));
    CAIRN_TRY(repairs);
    return int(diagnosis.severity());
}

Command memoryInitCommand()
{
    return {.name = "init",
            .summary = Tr::tr("Create a project memory in the current folder"),
            .options = {jsonOption()},
            .run = runMemoryInit};
}

Command memoryDoctorCommand()
{
    return {.name = "doctor",
            .summary = Tr::tr("Check the memory, and repair it on request"),
            .description = Tr::tr(
                "Exits with 0 if all is well, 1 if only warnings remain, and 2 if a check fails."),
            .options = {{"fix",
                         Tr::tr("Unblock the memory, rebuild its ledger and clear away leftovers")},
                        jsonOption()},
            .run = runMemoryDoctor,
            .errorExit = 2};
}

} // namespace

Command memoryCommand()
{
    return {.name = "memory",
            .summary = Tr::tr("Carry the project's memory to a chat and back"),
            .subcommands =
                {
                    memoryInitCommand(),
                    memoryPackCommand(),
                    memoryPinCommand(),
                    memoryExcludeCommand(),
                    memoryUpdateCommand(),
                    memoryDiffCommand(),
                    memoryExtractCommand(),
                    memoryStatusCommand(),
                    memoryWindowsCommand(),
                    memoryListCommand(),
                    memorySaveCommand(),
                    memoryHistoryCommand(),
                    memoryOriginCommand(),
                    memoryRollbackCommand(),
                    memoryDoctorCommand(),
                    memoryInboxCommand(),
                    serveCommand(),
                },
            .defaultSubcommand = "pack"};
}

Result<memory::Folder> currentMemory(const Call &call)
{
    Result<memory::Folder> folder = memory::Folder::find(QDir::currentPath());
    if (folder || folder.error().code != ErrorCode::NotFound)
        return folder;
    return Error{ErrorCode::NotFound,
                 Tr::tr("%1; “%2” creates one")
                     .arg(folder.error().message, memoryCommandLine(call, "init"))};
}

Result<memory::Folder> recoveredMemory(const Call &call)
{
    CAIRN_ASSIGN(const memory::Folder folder, currentMemory(call));
    CAIRN_ASSIGN(const QStringList steps, memory::recover(folder));
    for (const QString &step : steps)
        call.console.notice(step);
    return folder;
}

QString memoryCommandLine(const Call &call, const QString &words)
{
    const QString &program = call.console.program();
    return program + (program == u"pactx" ? " " : " memory ") + words;
}

QCommandLineOption yesOption()
{
    return {{"y", "yes"}, Tr::tr("Go ahead without asking")};
}

QCommandLineOption dryRunOption()
{
    return {"dry-run", Tr::tr("Show what would be done, and write nothing")};
}

Result<bool> isConfirmed(const Call &call, const QString &question)
{
    if (call.has("yes"))
        return true;
    if (call.has("json"))
        return Error{ErrorCode::Invalid, Tr::tr("--json needs --yes or --dry-run")};
    const std::optional<QString> answer = call.console.ask(Tr::tr("%1 (y/N)").arg(question));
    if (answer && QStringList{"y", "yes", "s", "sim"}.contains(*answer, Qt::CaseInsensitive))
        return true;
    call.console.line(
        answer
            ? Tr::tr("Nothing was changed.")
            : Tr::tr("No answer could be read, so nothing was changed. Pass --yes to go ahead."));
    return false;
}

Progress cancelledByInterrupt()
{
    platform::catchInterrupt();
    return {.isCancelled = platform::wasInterrupted};
}

Result<int> failedWrite(const Call &call, const Error &error)
{
    constexpr int interruptedExit = 130;
    if (error.code != ErrorCode::Cancelled)
        return error;
    call.console.notice(Tr::tr("Nothing was changed."));
    return interruptedExit;
}

} // namespace cairn::cli
