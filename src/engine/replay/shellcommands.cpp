#include "shellcommands.h"

#include "toolrequest.h"

namespace cairn {

QList<ShellCommand> shellCommandsOf(const OpenRun &run)
{
    QList<ShellCommand> commands;
    const Run &record = *run.run;
    for (int i = 0; i < record.steps.size(); ++i) {
        const Step &step = record.steps[i];
        // A call that failed without an exit code was refused or interrupted.
        const bool ran = step.outcome != Outcome::Unanswered
                         && (step.outcome != Outcome::Failed || step.exitCode);
        if (!ran || actionOf(record, step) != Action::Command)
            continue;
        QString text = step.command.isNull()
                           ? step.subject
                           : QString::fromUtf8(run.content->read(step.command).valueOr({}));
        if (standsOnRequest(record, step))
            text = requestOf(step).command;
        if (!text.trimmed().isEmpty())
            commands +=
                {i, text, step.cwd.isEmpty() && record.details ? record.details->cwd : step.cwd};
    }
    return commands;
}

} // namespace cairn
