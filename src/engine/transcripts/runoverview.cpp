#include "runoverview.h"

#include "recordedpath.h"

namespace cairn {
namespace {

bool wasAnswered(const Run &run, qsizetype prompt)
{
    const qsizetype end =
        prompt + 1 < run.prompts.size() ? run.prompts[prompt + 1].beforeStep : run.steps.size();
    return std::any_of(run.steps.begin() + run.prompts[prompt].beforeStep, run.steps.begin() + end,
                       [](const Step &step) { return step.tool != u"system"; });
}

/// The first prompt of the run's own that is no false start and no command like /clear.
QString chooseTitle(const Run &run, const QStringList &headlines)
{
    QString title = run.steps.isEmpty() ? QString() : run.steps.first().subject;
    int fewestFlaws = std::numeric_limits<int>::max();
    for (qsizetype i = 0; i < run.prompts.size() && fewestFlaws > 0; ++i) {
        const Standing standing = run.prompts[i].standing;
        const bool isCommand = headlines[i].startsWith('/') || headlines[i].startsWith('!');
        const bool ledNowhere = (isCommand || standing.abandoned) && !wasAnswered(run, i);
        const int flaws = 4 * (standing.thread != 0) + 2 * ledNowhere + standing.copied;
        if (flaws < fewestFlaws) {
            fewestFlaws = flaws;
            title = headlines[i];
        }
    }
    return title;
}

QString mostUsedModel(const Run &run)
{
    QHash<QString, int> uses;
    QString most = run.model;
    int mostUses = 0;
    for (const Request &request : run.details->requests) {
        if (request.model.isEmpty() || request.standing.copied || request.standing.thread != 0)
            continue;
        if (const int count = ++uses[request.model]; count > mostUses) {
            mostUses = count;
            most = request.model;
        }
    }
    return most;
}

/// The files that the run wrote, where the last word on them is a whole text.
QList<ManifestFile> finalTexts(const Run &run)
{
    QMap<QString, ObjectId> texts;
    for (const Step &step : run.steps) {
        if (step.standing.copied || step.outcome == Outcome::Failed
            || step.outcome == Outcome::Unanswered)
            continue;
        for (const FileEffect &effect : step.effects) {
            const auto known = texts.find(effect.path);
            const bool isWhole = effect.firstLine == 1 && effect.lineCount == effect.totalLines;
            if (known != texts.end() && (effect.kind != FileEffect::Kind::Read || isWhole))
                *known = effect.writes() ? ObjectId() : effect.after;
            if (effect.writes())
                texts[effect.finalPath()] = effect.after;
        }
    }
    QList<ManifestFile> files;
    for (const auto &[path, text] : texts.asKeyValueRange()) {
        if (!text.isNull())
            files += ManifestFile{run.relativePath(path), text};
    }
    return files;
}

} // namespace

void fillOverview(Run &run, const QStringList &promptHeadlines)
{
    RunDetails &details = *run.details;
    if (details.title.isEmpty())
        details.title = chooseTitle(run, promptHeadlines);
    run.model = mostUsedModel(run);
    run.outputs = finalTexts(run);
    run.environment.os = systemOfPath(details.cwd);
    run.environment.runtime = details.format;
    if (!details.agentVersion.isEmpty())
        run.environment.toolVersions.emplace().insert(details.format, details.agentVersion);
}

} // namespace cairn
