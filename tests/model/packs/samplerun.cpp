#include "samplerun.h"

#include "engine/base/jsonwriter.h"
#include "engine/runs/filechange.h"
#include "engine/runs/pack.h"

namespace cairn::testing {

SampleRun::SampleRun(const QString &title, const QString &session)
{
    m_run.created = Timestamp::fromUnix(1'780'000'000);
    m_run.model = "model-1";
    m_run.details = RunDetails{.format = "test",
                               .readerVersion = 1,
                               .session = session,
                               .agent = "Test Agent",
                               .title = title,
                               .cwd = "/project",
                               .branch = "main",
                               .started = m_run.created};
}

SampleRun &SampleRun::prompt(const QByteArray &text)
{
    m_run.prompts << Prompt{
        {"user", m_content->keep(text)}, int(m_run.steps.size()), m_run.created};
    return *this;
}

SampleRun &SampleRun::say(const QString &type, const QByteArray &text)
{
    addStep(type, text).subject = QString::fromUtf8(text).section('\n', 0, 0).left(100);
    return *this;
}

SampleRun &SampleRun::command(const QString &command, const QByteArray &output, int exitCode)
{
    Step &step = addCall("Bash", Action::Command, command, output);
    step.exitCode = exitCode;
    step.outcome = exitCode == 0 ? Outcome::Succeeded : Outcome::Failed;
    return *this;
}

SampleRun &SampleRun::read(const QString &name, const QByteArray &text)
{
    Step &step = addCall("Read", Action::Read, "/project/" + name, text);
    step.effects << FileEffect{.path = step.subject, .after = step.output};
    return *this;
}

SampleRun &SampleRun::edit(const QString &name, const QString &oldText, const QString &newText)
{
    Step &step = addCall("Edit", Action::Write, "/project/" + name, "Edited.");
    const FileChange change{.replacements = {{oldText, newText}}};
    step.effects << FileEffect{.kind = FileEffect::Kind::Edit,
                               .path = step.subject,
                               .change = m_content->keep(change.encode())};
    return *this;
}

SampleRun &SampleRun::delegate(const QString &task, const QString &childSession)
{
    addCall("Agent", Action::Agent, task, "Done.").childRun = idOf(childSession);
    return *this;
}

ObjectId SampleRun::storeIn(const Store &store) const
{
    return storeRun(store, m_run, *m_content).valueOr({});
}

Step &SampleRun::addStep(const QString &type, const QByteArray &output)
{
    m_run.created = Timestamp::fromUnix(m_run.created.unixSeconds() + 1);
    // A longer source is what makes a pack the newer one of its run.
    ++details().source.size;
    Step step;
    step.index = m_run.steps.size();
    step.type = type;
    step.tool = "model";
    step.time = m_run.created;
    step.output = output.isEmpty() ? ObjectId() : m_content->keep(output);
    return m_run.steps.emplace_back(step);
}

Step &SampleRun::addCall(const QString &tool, Action action, const QString &subject,
                         const QByteArray &output)
{
    Step &step = addStep(steptype::toolCall, output);
    step.tool = tool;
    step.action = action;
    step.subject = subject;
    step.outcome = Outcome::Succeeded;
    step.parameters = JsonWriter().beginObject().member("subject", subject).endObject().take();
    return step;
}

} // namespace cairn::testing
