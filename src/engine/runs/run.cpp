#include "run.h"

#include <QSet>

#include <algorithm>

namespace cairn {

TokenUsage &TokenUsage::operator+=(const TokenUsage &other)
{
    input += other.input;
    cacheRead += other.cacheRead;
    cacheWrite += other.cacheWrite;
    output += other.output;
    return *this;
}

QString RunDetails::idFor(const QString &format, const QString &session, const QString &subAgent)
{
    return format + ':' + session + (subAgent.isEmpty() ? QString() : '/' + subAgent);
}

QList<Place> Run::places() const
{
    QList<Place> all;
    all.reserve(1 + inputs.size() + prompts.size() + steps.size() + outputs.size());
    if (!systemPrompt.isNull())
        all += Place{Place::Part::SystemPrompt, 0};
    for (int i = 0; i < inputs.size(); ++i)
        all += Place{Place::Part::Input, i};
    for (int step = 0, prompt = 0; step < steps.size() || prompt < prompts.size();) {
        if (prompt < prompts.size() && (step == steps.size() || prompts[prompt].beforeStep <= step))
            all += Place{Place::Part::Prompt, prompt++};
        else
            all += Place{Place::Part::Step, step++};
    }
    for (int i = 0; i < outputs.size(); ++i)
        all += Place{Place::Part::Output, i};
    return all;
}

bool Run::has(Place place) const
{
    const auto within = [place](qsizetype size) {
        return place.position >= 0 && place.position < size;
    };
    switch (place.part) {
    case Place::Part::SystemPrompt:
        return within(systemPrompt.isNull() ? 0 : 1);
    case Place::Part::Input:
        return within(inputs.size());
    case Place::Part::Prompt:
        return within(prompts.size());
    case Place::Part::Step:
        return within(steps.size());
    case Place::Part::Output:
        return within(outputs.size());
    }
    return false;
}

ObjectId Run::contentAt(Place place) const
{
    if (!has(place))
        return {};
    switch (place.part) {
    case Place::Part::SystemPrompt:
        return systemPrompt;
    case Place::Part::Input:
        return inputs[place.position].content;
    case Place::Part::Prompt:
        return prompts[place.position].content;
    case Place::Part::Step:
        return steps[place.position].output;
    case Place::Part::Output:
        return outputs[place.position].content;
    }
    return {};
}

QList<ObjectId> Run::objects() const
{
    QList<ObjectId> ids;
    const auto add = [&ids](const ObjectId &id) {
        if (!id.isNull())
            ids += id;
    };
    for (const Place place : places())
        add(contentAt(place));
    for (const Step &step : steps) {
        add(step.command);
        for (const FileEffect &effect : step.effects) {
            add(effect.before);
            add(effect.after);
            add(effect.change);
        }
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

int Run::toolCalls() const
{
    return int(std::ranges::count_if(steps, &Step::isToolCall));
}

QList<TouchedFile> Run::touchedFiles() const
{
    QList<TouchedFile> files;
    QHash<QString, qsizetype> positions;
    const auto fileAt = [&](const QString &path) -> TouchedFile & {
        if (!positions.contains(path)) {
            positions.insert(path, files.size());
            files += TouchedFile{.path = path};
        }
        return files[positions.value(path)];
    };
    const auto note = [](QList<int> &list, int step) {
        if (!list.endsWith(step))
            list += step;
    };
    const auto noteChange = [&](const QString &path, int step, bool removes) {
        TouchedFile &file = fileAt(path);
        note(file.changedAt, step);
        file.written = file.written || !removes;
        file.deleted = removes;
    };

    for (int i = 0; i < steps.size(); ++i) {
        const bool happened =
            steps[i].outcome != Outcome::Failed && steps[i].outcome != Outcome::Unanswered;
        for (const FileEffect &effect : steps[i].effects) {
            if (effect.kind == FileEffect::Kind::Outside)
                continue;
            if (!happened) {
                note(fileAt(effect.path).failedAt, i);
            } else if (effect.kind == FileEffect::Kind::Read) {
                note(fileAt(effect.path).readAt, i);
            } else {
                if (effect.finalPath() != effect.path)
                    noteChange(effect.path, i, true);
                noteChange(effect.finalPath(), i, !effect.writes());
            }
        }
    }
    return files;
}

int Run::filesWritten() const
{
    return int(std::ranges::count_if(touchedFiles(), &TouchedFile::written));
}

std::optional<TokenUsage> Run::usage() const
{
    if (!details || details->requests.isEmpty())
        return std::nullopt;
    TokenUsage sum;
    for (const Request &request : details->requests) {
        if (!request.standing.copied)
            sum += request.usage;
    }
    return sum;
}

QString Run::relativePath(const QString &path) const
{
    const QString cwd = details ? details->cwd : QString();
    const bool isInside = !cwd.isEmpty() && path.size() > cwd.size() + 1 && path.startsWith(cwd)
                          && (path[cwd.size()] == '/' || path[cwd.size()] == '\\');
    return isInside ? path.sliced(cwd.size() + 1) : path;
}

const char *nameOf(Place::Part part)
{
    return std::array{"system_prompt", "input", "prompt", "step", "output"}.at(size_t(part));
}

const char *nameOf(Action action)
{
    return std::array{"other", "read", "write", "command", "search", "web", "agent"}.at(
        size_t(action));
}

const char *nameOf(Outcome outcome)
{
    return std::array{"not_recorded", "succeeded", "failed", "unanswered"}.at(size_t(outcome));
}

const char *nameOf(FileEffect::Kind kind)
{
    return std::array{"read", "create", "replace", "edit", "delete", "outside"}.at(size_t(kind));
}

} // namespace cairn
