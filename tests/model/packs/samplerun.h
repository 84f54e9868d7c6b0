#pragma once

#include "engine/runs/content.h"

namespace cairn::testing {

/// Makes a run, a turn at a time, that is held in memory and can be stored.
class SampleRun
{
public:
    explicit SampleRun(const QString &title, const QString &session = "session");

    SampleRun &prompt(const QByteArray &text);
    SampleRun &say(const QString &type, const QByteArray &text);
    SampleRun &reply(const QByteArray &text) { return say(steptype::reply, text); }
    SampleRun &command(const QString &command, const QByteArray &output, int exitCode = 0);
    SampleRun &read(const QString &name, const QByteArray &text);
    SampleRun &edit(const QString &name, const QString &oldText, const QString &newText);
    SampleRun &delegate(const QString &task, const QString &childSession);

    Run &run() { return m_run; }
    RunDetails &details() { return *m_run.details; }
    Step &lastStep() { return m_run.steps.last(); }

    OpenRun open() const { return {{}, std::make_shared<const Run>(m_run), m_content}; }
    /// The null id if it cannot be stored.
    ObjectId storeIn(const Store &store) const;

    static QString idOf(const QString &session) { return RunDetails::idFor("test", session); }

private:
    Step &addStep(const QString &type, const QByteArray &output);
    Step &addCall(const QString &tool, Action action, const QString &subject,
                  const QByteArray &output);

    Run m_run;
    std::shared_ptr<MemoryContent> m_content = std::make_shared<MemoryContent>();
};

} // namespace cairn::testing
