#include "placeline.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/runs/runtext.h"

namespace cairn {

Previews previewsOf(const OpenRun &run)
{
    Previews previews;
    const auto add = [&](const ObjectId &id) {
        if (!previews.contains(id))
            previews.insert(id, previewOf(run.content->read(id).valueOr({})));
    };
    add(run.run->systemPrompt);
    for (const Prompt &prompt : run.run->prompts)
        add(prompt.content);
    return previews;
}

QString previewOf(QByteArrayView text)
{
    const qsizetype enough = std::min(text.size(), 16 * Step::subjectLength);
    return singleLine(QString::fromUtf8(text.first(enough)), Step::subjectLength);
}

PlaceLine lineOfPart(Place::Part part, const QString &name)
{
    switch (part) {
    case Place::Part::SystemPrompt:
        return {.icon = "gear", .label = Tr::tr("System prompt")};
    case Place::Part::Input:
        return {"file-earmark-arrow-down", {}, Tr::tr("Input"), singleLine(name)};
    case Place::Part::Output:
        return {"file-earmark-arrow-up", {}, Tr::tr("Output"), singleLine(name)};
    case Place::Part::Prompt:
    case Place::Part::Step:
        break;
    }
    return {.icon = "person",
            .label = name == "user" || name.isEmpty()
                         ? Tr::tr("Prompt")
                         : Tr::tr("Prompt (%1)").arg(singleLine(name, 20))};
}

PlaceLine lineOfStep(const Step &step, int position)
{
    const auto line = [&](const QString &icon, const QString &label) {
        return PlaceLine{icon, position, singleLine(label, 40), singleLine(subjectOf(step)),
                         step.outcome == Outcome::Failed};
    };
    if (step.type == steptype::reply)
        return line("stars", Tr::tr("Reply"));
    if (step.type == steptype::reasoning)
        return line("lightbulb", Tr::tr("Reasoning"));
    if (step.type == steptype::notice)
        return line("info-circle", Tr::tr("Notice"));
    if (step.type == steptype::compaction)
        return line("arrows-collapse", Tr::tr("Summary"));
    return line(iconNameOfCall(step.action, step.outcome == Outcome::Failed),
                step.tool.isEmpty() ? step.type : step.tool);
}

PlaceLine lineOfPlace(const Run &run, Place place, const Previews &previews)
{
    if (place.part == Place::Part::Step)
        return lineOfStep(run.steps.at(place.position), place.position);
    PlaceLine line = lineOfPart(place.part, nameAt(run, place));
    if (line.subject.isEmpty())
        line.subject = previews.value(run.contentAt(place));
    return line;
}

QString iconNameOfCall(Action action, bool failed)
{
    static const QHash<Action, QString> names{
        {Action::Read, "eye"},      {Action::Write, "pencil"}, {Action::Command, "terminal"},
        {Action::Search, "search"}, {Action::Web, "globe"},    {Action::Agent, "diagram-2"}};
    return failed ? "x-octagon" : names.value(action, "wrench");
}

QString nameAt(const Run &run, Place place)
{
    switch (place.part) {
    case Place::Part::SystemPrompt:
        break;
    case Place::Part::Input:
        return run.inputs.at(place.position).name;
    case Place::Part::Prompt:
        return run.prompts.at(place.position).role;
    case Place::Part::Step:
        return run.steps.at(place.position).tool;
    case Place::Part::Output:
        return run.outputs.at(place.position).name;
    }
    return {};
}

} // namespace cairn
