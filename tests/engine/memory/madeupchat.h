#pragma once

#include "engine/runs/content.h"

namespace cairn::testing {

/// A run built turn by turn, with its texts in memory.
class MadeUpChat
{
public:
    MadeUpChat() { run.details = RunDetails{.format = "messages", .session = "made-up"}; }

    Prompt &user(const QString &text)
    {
        Prompt prompt;
        prompt.role = "user";
        prompt.content = m_content->keep(text.toUtf8());
        prompt.beforeStep = int(run.steps.size());
        return run.prompts.emplace_back(prompt);
    }

    Step &step(const QString &type, const QString &text)
    {
        Step added;
        added.index = run.steps.size();
        added.type = type;
        added.output = m_content->keep(text.toUtf8());
        return run.steps.emplace_back(added);
    }

    Step &reply(const QString &text) { return step(steptype::reply, text); }

    Step &tool(const QString &name, const QByteArray &parameters, const QString &output)
    {
        Step &call = step(steptype::toolCall, output);
        call.tool = name;
        call.parameters = parameters;
        call.outcome = Outcome::Succeeded;
        return call;
    }

    Request &request(const QString &model, TokenUsage usage)
    {
        return run.details->requests.emplace_back(
            Request{.model = model, .stepsSoFar = int(run.steps.size()), .usage = usage});
    }

    OpenRun open() const { return {{}, std::make_shared<const Run>(run), m_content}; }

    Run run;

private:
    std::shared_ptr<MemoryContent> m_content = std::make_shared<MemoryContent>();
};

} // namespace cairn::testing
