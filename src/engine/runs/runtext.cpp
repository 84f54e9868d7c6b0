#include "runtext.h"

#include "engine/base/jsonreader.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace cairn {
namespace {

/// The strings and numbers in a JSON value, one to a line, without its keys.
QByteArray valuesIn(const QByteArray &parameters)
{
    QByteArray values;
    JsonReader json(parameters);
    QByteArray open;
    QByteArray key;
    while (!json.atEnd() && !json.hasFailed()) {
        if (!open.isEmpty() && !(open.back() == '{' ? json.nextMember(key) : json.nextElement())) {
            open.chop(1);
        } else if (const char c = json.peek(); c == '{' || c == '[') {
            c == '{' ? json.enterObject() : json.enterArray();
            open += c;
        } else if (c == '"') {
            values += json.readUtf8() + '\n';
        } else if (const QByteArrayView word = json.readRaw(); c != 't' && c != 'f' && c != 'n') {
            values.append(word).append('\n');
        }
    }
    return values;
}

} // namespace

Result<QByteArray> searchableText(const Run &run, Place place, const ContentSource &content)
{
    QByteArray text;
    if (place.part == Place::Part::Step && run.has(place)) {
        const Step &step = run.steps[place.position];
        CAIRN_ASSIGN(const QByteArray parameters, content.parameters(step));
        if (step.isToolCall() || !run.details)
            text = step.tool.toUtf8() + '\n';
        text += valuesIn(parameters);
    } else if (place.part == Place::Part::Input || place.part == Place::Part::Output) {
        text = (place.part == Place::Part::Input ? run.inputs : run.outputs)
                   .value(place.position)
                   .name.toUtf8()
               + '\n';
    }
    CAIRN_ASSIGN(const QByteArray body, content.read(run.contentAt(place)));
    return text + body;
}

QString subjectOf(const Step &step)
{
    if (!step.subject.isEmpty())
        return step.subject;
    constexpr qsizetype enoughBytes = 4096;
    // Cut JSON yields the values before the cut, which is all that a line has room for.
    return singleLine(QString::fromUtf8(valuesIn(step.parameters.left(enoughBytes))),
                      Step::subjectLength);
}

QString titleOf(const Run &run, const ContentSource &content)
{
    if (run.details && !run.details->title.isEmpty())
        return run.details->title;
    const QByteArray prompt = content.read(run.contentAt({Place::Part::Prompt, 0})).valueOr({});
    return singleLine(QString::fromUtf8(prompt), Step::subjectLength);
}

QString placeLabel(const Run &run, Place place)
{
    switch (place.part) {
    case Place::Part::SystemPrompt:
        return Tr::tr("system prompt");
    case Place::Part::Input:
        return Tr::tr("input %1").arg(singleLine(run.inputs.value(place.position).name));
    case Place::Part::Prompt:
        return Tr::tr("prompt %1").arg(place.position);
    case Place::Part::Step:
        return Tr::tr("step %1").arg(place.position);
    case Place::Part::Output:
        return Tr::tr("output %1").arg(singleLine(run.outputs.value(place.position).name));
    }
    return {};
}

} // namespace cairn
