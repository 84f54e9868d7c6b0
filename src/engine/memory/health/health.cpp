#include "health.h"

#include "engine/base/json.h"
#include "engine/base/tr.h"
#include "engine/memory/log/disk.h"
#include "engine/runs/runtext.h"
#include "engine/tokens/tokens.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace cairn::memory {
namespace {

/// Sub-agents have their own context, and a rewind takes its branch out of this one.
bool isInContext(const Standing &standing)
{
    return !standing.abandoned && standing.thread == 0;
}

Standing standingAt(const Run &run, Place place)
{
    if (place.part == Place::Part::Prompt)
        return run.prompts[place.position].standing;
    return place.part == Place::Part::Step ? run.steps[place.position].standing : Standing();
}

Result<qint64> tokensSinceCompaction(const OpenRun &open)
{
    const Run &run = *open.run;
    const QList<Place> places = run.places();
    qint64 count = 0;
    for (const Place place : std::views::reverse(places)) {
        if (!isInContext(standingAt(run, place)) || place.part == Place::Part::Output)
            continue;
        CAIRN_ASSIGN(const QByteArray text, searchableText(run, place, *open.content));
        count += tokens::countUtf8(text);
        if (place.part == Place::Part::Step
            && run.steps[place.position].type == steptype::compaction)
            break;
    }
    return count;
}

/// Some models have a larger window on request, which their name does not show.
void widenToHold(Health &health, qint64 peak)
{
    constexpr qint64 longContext = 1'000'000;
    if (peak <= health.maxTokens)
        return;
    health.window = Health::Window::Inferred;
    health.maxTokens = qMax(peak, longContext);
}

} // namespace

qint64 Health::reservedTokens() const
{
    return qMin<qint64>(8192, maxTokens / 4);
}

double Health::saturation() const
{
    return qBound(0.0, 100.0 * double(usedTokens) / double(usableTokens()), 100.0);
}

Health::Grade Health::grade() const
{
    constexpr std::array thresholds = {50.0, 70.0, 85.0, 95.0};
    return Grade(std::ranges::upper_bound(thresholds, saturation()) - thresholds.begin());
}

QString Health::gradeLabel() const
{
    return QStringList{Tr::tr("Plenty of room"), Tr::tr("Half full"), Tr::tr("Filling up"),
                       Tr::tr("Nearly full"), Tr::tr("Full")}
        .at(int(grade()));
}

QString Health::advice() const
{
    return QStringList{Tr::tr("Carry on in this chat."),
                       Tr::tr("Carry on, and note what matters as you go."),
                       Tr::tr("Save what has been learned to the memory now."),
                       Tr::tr("Hand off now, and go on in a new chat."),
                       Tr::tr("Hand off at once: the model may already be losing earlier turns.")}
        .at(int(grade()));
}

QString Health::basisText() const
{
    const QString use =
        QStringList{Tr::tr("Measured: the model reported this for its last request."),
                    Tr::tr("Estimated from the text, as the transcript records no usage."),
                    Tr::tr("Estimated from the last chat pack and the time since it was sent."),
                    Tr::tr("Estimated by whoever asked.")}
            .at(int(basis));
    if (window == Window::Listed)
        return use;
    return use + ' '
           + (window == Window::Assumed
                  ? Tr::tr("The model's window is not known, so a common size is assumed.")
                  : Tr::tr(
                        "The run has held more than the listed window, so a larger one is assumed."));
}

QJsonObject Health::toJson() const
{
    static const QStringList grades = {"SAFE", "WATCH", "CAUTION", "WARNING", "CRITICAL"};
    static const QStringList actions = {"CONTINUE", "WATCH", "CHECKPOINT", "HANDOFF",
                                        "CRITICAL_RESET"};
    static const QStringList bases = {"usage", "text", "clock", "caller"};
    static const QStringList windows = {"listed", "assumed", "inferred"};
    return {{"model", QJsonObject{{"name", model.isEmpty() ? "unknown" : model},
                                  {"maxTokens", maxTokens},
                                  {"reservedOutputTokens", reservedTokens()},
                                  {"usableTokens", usableTokens()},
                                  {"window", windows.at(int(window))}}},
            {"consumption",
             QJsonObject{{"estimatedTokens", usedTokens},
                         {"saturationPercent", saturation()},
                         {"turnsCount", turns},
                         {"remainingTokens", qMax<qint64>(0, usableTokens() - usedTokens)},
                         {"basis", bases.at(int(basis))}}},
            {"health", QJsonObject{{"grade", grades.at(int(grade()))},
                                   {"confidence", basis == Basis::Usage ? "measured" : "estimated"},
                                   {"score", qRound(100 - saturation())}}},
            {"recommendation",
             QJsonObject{{"action", actions.at(int(grade()))}, {"message", advice()}}}};
}

Health healthAt(qint64 usedTokens, const QString &model, const ModelWindows &windows)
{
    const std::optional<qint64> listed = windows.find(model);
    return {.model = model,
            .maxTokens = listed.value_or(ModelWindows::assumed),
            .window = listed ? Health::Window::Listed : Health::Window::Assumed,
            .usedTokens = qMax<qint64>(0, usedTokens)};
}

Result<Health> healthOf(const OpenRun &open, const ModelWindows &windows, const QString &model)
{
    const Run &run = *open.run;
    QList<Request> requests = run.details ? run.details->requests : QList<Request>();
    requests.removeIf(
        [](const Request &at) { return !isInContext(at.standing) || at.usage.total() <= 0; });
    const QString own =
        requests.isEmpty() || requests.last().model.isEmpty() ? run.model : requests.last().model;
    Health health = healthAt(0, model.isEmpty() ? own : model, windows);
    health.turns = std::ranges::count_if(run.prompts, isInContext, &Prompt::standing);

    const bool isCompactedSince =
        !requests.isEmpty()
        && std::ranges::any_of(run.steps.mid(requests.last().stepsSoFar), [](const Step &step) {
               return step.type == steptype::compaction && isInContext(step.standing);
           });
    if (requests.isEmpty() || isCompactedSince) {
        health.basis = Health::Basis::Text;
        CAIRN_ASSIGN(health.usedTokens, tokensSinceCompaction(open));
    } else {
        health.basis = Health::Basis::Usage;
        health.usedTokens = requests.last().usage.total();
    }
    for (const Request &request : std::as_const(requests)) {
        if (model.isEmpty() && request.model == requests.last().model)
            widenToHold(health, request.usage.total() - request.usage.output);
    }
    return health;
}

std::optional<QJsonObject> currentSession(const Folder &folder)
{
    const std::optional<QByteArray> bytes =
        readIn(folder, workFolder + "/sessions/current.json", limits::MiB).valueOr({});
    const QJsonObject session = parseJson(bytes.value_or(QByteArray())).object();
    if (!QDateTime::fromString(session["sessionStartedAt"].toString(), Qt::ISODate).isValid())
        return std::nullopt;
    return session;
}

Health healthOf(const QJsonObject &session, const ModelWindows &windows, const QString &model,
                const QDateTime &now)
{
    constexpr qint64 tokensPerTurn = 800;
    constexpr double minutesPerTurn = 3;
    const QDateTime started =
        QDateTime::fromString(session["sessionStartedAt"].toString(), Qt::ISODate);
    const qint64 minutes = qRound64(double(started.secsTo(now)) / 60);
    const qint64 turns = qMax<qint64>(1, qRound64(double(minutes) / minutesPerTurn));
    const qint64 pack =
        qBound<qint64>(0, session["packTokenEstimate"].toInteger(), ModelWindows::largest);
    Health health = healthAt(pack + tokensPerTurn * turns,
                             model.isEmpty() ? session["modelName"].toString() : model, windows);
    health.turns = turns;
    health.basis = Health::Basis::Clock;
    return health;
}

} // namespace cairn::memory
