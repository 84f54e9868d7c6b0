#include "madeuprun.h"

#include "engine/base/jsonwriter.h"

#include <QJsonObject>

namespace cairn::testing {

MadeUpRun::MadeUpRun(const QString &session, qint64 startedAt)
{
    run.created = Timestamp::fromUnix(startedAt);
    run.model = "made-up-1";
    run.details = RunDetails{.format = "made-up", .session = session, .started = run.created};
}

MadeUpRun &MadeUpRun::prompt(const QByteArray &text)
{
    run.prompts += Prompt{{"user", content->keep(text)}, int(run.steps.size())};
    ++run.details->source.size;
    return *this;
}

MadeUpRun &MadeUpRun::call(const QString &tool, const QString &argument, const QByteArray &output)
{
    Step step;
    step.index = run.steps.size();
    step.type = steptype::toolCall;
    step.tool = tool;
    step.parameters = canonicalJson(QJsonObject{{"argument", argument}});
    step.output = output.isEmpty() ? ObjectId() : content->keep(output);
    step.callId = "call-" + QByteArray::number(step.index);
    step.subject = argument;
    run.steps += step;
    run.details->requests += Request{.id = argument.toUtf8(),
                                     .stepsSoFar = int(run.steps.size()),
                                     .usage = {.input = 100, .output = 10}};
    ++run.details->source.size;
    return *this;
}

ObjectId MadeUpRun::storeIn(const Store &store) const
{
    return storeRun(store, run, *content).valueOr({});
}

} // namespace cairn::testing
