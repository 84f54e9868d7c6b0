#include "turns.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/memory/anchors.h"
#include "engine/runs/runtext.h"

#include <QJsonArray>

namespace cairn::memory {
namespace {

std::optional<Turn::Role> roleAt(const Run &run, Place place)
{
    if (place.part == Place::Part::Prompt) {
        const Prompt &prompt = run.prompts[place.position];
        if (prompt.standing.abandoned || prompt.role == u"system")
            return std::nullopt;
        // What a sub-agent is told was written by a model.
        const bool isFromModel = prompt.role == u"assistant" || prompt.standing.thread > 0;
        return isFromModel ? Turn::Role::Assistant : Turn::Role::User;
    }
    if (place.part != Place::Part::Step)
        return std::nullopt;
    const Step &step = run.steps[place.position];
    if (step.standing.abandoned || step.type == steptype::reasoning
        || step.type == steptype::notice)
        return std::nullopt;
    return step.isToolCall() ? Turn::Role::Tool : Turn::Role::Assistant;
}

QString addedLines(const QString &patch)
{
    QString added;
    for (const QStringView line : patch.tokenize(u'\n')) {
        if (line.startsWith('+'))
            added.append(line.sliced(1)).append('\n');
    }
    return added;
}

void collectNewText(const QJsonValue &value, QString &text)
{
    if (const QString string = value.toString(); !string.isEmpty())
        text += (string.contains("*** Begin Patch") ? addedLines(string) : string) + '\n';
    const QJsonArray elements = value.toArray();
    for (const QJsonValue element : elements)
        collectNewText(element, text);
    const QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        if (!member.key().startsWith("old"))
            collectNewText(member.value(), text);
    }
}

} // namespace

Result<void> forEachTurn(const OpenRun &open, bool withTools, const Progress &progress,
                         const std::function<Result<void>(const Turn &)> &visit)
{
    const Run &run = *open.run;
    for (const Place place : run.places()) {
        CAIRN_TRY(progress.check());
        const std::optional<Turn::Role> role = roleAt(run, place);
        if (!role)
            continue;
        Turn turn{place, *role};
        if (*role != Turn::Role::Tool || withTools) {
            CAIRN_ASSIGN(const QByteArray bytes, *role == Turn::Role::Tool
                                                     ? searchableText(run, place, *open.content)
                                                     : open.content->read(run.contentAt(place)));
            turn.text = withoutChatPacks(fromValidUtf8(bytes));
        }
        CAIRN_TRY(visit(turn));
    }
    return {};
}

Result<QString> textWrittenBy(const Step &step, const ContentSource &content)
{
    QString text;
    if (step.action != Action::Write || step.outcome == Outcome::Failed)
        return text;
    CAIRN_ASSIGN(const QByteArray parameters, content.parameters(step));
    collectNewText(parseJson(parameters).object(), text);
    return text;
}

} // namespace cairn::memory
