#include "roundtriprun.h"

#include "roundtrip.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QUuid>

namespace cairn::handoff {
namespace {

using memory::Item;

QString gistOf(const Item &item)
{
    return !item.title.isEmpty() ? item.title : !item.text.isEmpty() ? item.text : item.id;
}

/// The chat's own topic, else the weightiest thing that it brought.
QString topicOf(const memory::Plan &plan)
{
    using Kind = Item::Kind;
    if (!plan.update.source.topic.isEmpty())
        return plan.update.source.topic;
    for (const Kind kind : {Kind::Decision, Kind::Task, Kind::Requirement, Kind::Completed,
                            Kind::Fact, Kind::Rejected, Kind::NextAction, Kind::Term,
                            Kind::Supersession, Kind::Status, Kind::Model}) {
        for (const memory::Change &change : plan.changes) {
            if (change.isWritten() && change.item.kind == kind)
                return gistOf(change.item);
        }
    }
    return plan.update.hash.shortHex();
}

QList<Item> itemsAsReplied(const RoundTrip &trip)
{
    for (const memory::Candidate &candidate : memory::readReply(trip.reply).candidates) {
        if (candidate.update && candidate.update->hash == trip.plan.update.hash)
            return candidate.update->items;
    }
    return {};
}

/// Why the writes may differ from the reply, so that a person's words are not taken for a model's.
QStringList reviewNotes(const RoundTrip &trip)
{
    QStringList notes;
    if (trip.plan.isStale)
        notes += Tr::tr("Applied although the memory had changed since the chat pack was made.");
    const QList<Item> replied = itemsAsReplied(trip);
    const QList<Item> &reviewed = trip.plan.update.items;
    for (qsizetype i = 0; i < reviewed.size(); ++i) {
        const QString name =
            labelOf(reviewed[i].kind) + " “" + singleLine(gistOf(reviewed[i])) + "”";
        if (!reviewed[i].included)
            notes += Tr::tr("Left out in the review: %1").arg(name);
        else if (i < replied.size() && replied[i] != reviewed[i])
            notes += Tr::tr("Corrected in the review: %1").arg(name);
    }
    return notes;
}

Step messageStep(const QString &type, const QString &text, ContentSink &content)
{
    Step step;
    step.type = type;
    step.output = content.keep(toValidUtf8(text));
    step.subject = singleLine(text, Step::subjectLength);
    return step;
}

void addWrite(Run &run, const QString &path, const memory::FileChange &file, ContentSink &content)
{
    FileEffect effect{.kind = file.before ? FileEffect::Kind::Replace : FileEffect::Kind::Create,
                      .path = path,
                      .before = file.before ? content.keep(*file.before) : ObjectId(),
                      .after = content.keep(file.after.value_or(QByteArray()))};
    Step &step = run.steps.emplace_back();
    step.type = steptype::toolCall;
    step.tool = "memory_update";
    step.subject = QDir(run.details->cwd).relativeFilePath(path);
    step.parameters = canonicalJson(QJsonObject{{"path", step.subject}});
    step.action = Action::Write;
    step.outcome = Outcome::Succeeded;
    step.effects = {effect};
    run.outputs += {step.subject, effect.after};
}

} // namespace

Run runOf(const RoundTrip &trip, ContentSink &content)
{
    Run run;
    run.created = trip.applied;
    run.model = singleLine(trip.plan.update.source.model);
    run.details = {.format = roundTripFormat,
                   .readerVersion = 1,
                   .session = QUuid::createUuid().toString(QUuid::WithoutBraces),
                   .agent = "Handoff",
                   .title = singleLine(topicOf(trip.plan), Step::subjectLength),
                   .cwd = trip.folder.projectRoot(),
                   .started = trip.sent ? trip.sent->time : trip.applied};
    if (trip.sent) {
        Prompt &prompt = run.prompts.emplace_back();
        prompt.role = "user";
        prompt.content = content.keep(trip.sent->text);
        prompt.time = trip.sent->time;
    }

    run.steps += messageStep(steptype::reply, trip.reply, content);
    if (const QStringList notes = reviewNotes(trip); !notes.isEmpty())
        run.steps += messageStep(steptype::notice, notes.join('\n'), content);
    for (const memory::FileChange &file : trip.plan.files)
        addWrite(run, trip.folder.path() + '/' + file.path, file, content);
    for (qsizetype i = 0; i < run.steps.size(); ++i) {
        run.steps[i].index = i;
        run.steps[i].time = trip.applied;
    }
    return run;
}

} // namespace cairn::handoff
