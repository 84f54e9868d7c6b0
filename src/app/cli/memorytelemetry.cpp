#include "memorytelemetry.h"

#include "chatinput.h"
#include "packaccess.h"

#include "engine/base/text.h"
#include "engine/handoff/roundtrip.h"
#include "engine/memory/health/health.h"
#include "engine/memory/recordedanchors.h"
#include "engine/runs/catalog.h"
#include "engine/runs/pack.h"
#include "engine/runs/runtext.h"

#include <QJsonArray>

namespace cairn::cli {
namespace {

/// The project's latest chat, unless a chat pack has started another since.
Result<std::optional<OpenRun>> latestStoredChat(const Call &call,
                                                const std::optional<QJsonObject> &session)
{
    const Result<Store> store = currentStore(call);
    if (!store)
        return std::optional<OpenRun>();
    CAIRN_ASSIGN(Catalog catalog, Catalog::open(*store));
    const QByteArray started =
        session.value_or(QJsonObject())["sessionStartedAt"].toString().toUtf8();
    CAIRN_ASSIGN(const PackList list,
                 catalog.list({.since = Timestamp::parse(started).value_or(Timestamp())}));
    for (const PackSummary &pack : list.packs) {
        if (!pack.run.isEmpty() && pack.parentRun.isEmpty() && !pack.edited
            && pack.format != handoff::roundTripFormat) {
            CAIRN_ASSIGN(const OpenRun open, openPack(*store, pack.pack));
            return std::optional(open);
        }
    }
    return std::optional<OpenRun>();
}

QStringList healthLines(const memory::Health &health)
{
    constexpr int cells = 30;
    const int filled = qRound(health.saturation() * cells / 100);
    const QLocale locale;
    const bool isNamed = !health.model.isEmpty() && health.model != u"unknown";
    return {'[' + QString(filled, u'█') + QString(cells - filled, u'░') + "] "
                + QString::number(int(health.saturation())) + "% " + health.gradeLabel(),
            Tr::tr("%1 of %2 usable tokens (%3)")
                .arg(locale.toString(health.usedTokens), locale.toString(health.usableTokens()),
                     isNamed ? singleLine(health.model) : Tr::tr("model not known")),
            health.basisText(), health.advice()};
}

Result<void> addRecordedAnchors(const memory::Folder &folder, Telemetry &telemetry)
{
    CAIRN_ASSIGN(const QList<memory::RecordedAnchor> recorded, memory::recordedAnchors(folder));
    QJsonArray anchors;
    QMap<QString, int> counts;
    for (const memory::RecordedAnchor &entry : recorded) {
        QJsonObject json = entry.anchor.toJson();
        json.insert("capturedAt", entry.time.toUTC().toString(Qt::ISODateWithMs));
        anchors += json;
        ++counts[nameOf(entry.anchor.type)];
    }
    QStringList byType;
    for (const auto &[type, count] : counts.asKeyValueRange())
        byType += type + ' ' + QString::number(count);
    telemetry.json.insert("anchors", anchors);
    telemetry.lines +=
        Tr::tr("Anchors that await review: %1").arg(byType.isEmpty() ? "0" : byType.join(", "));
    return {};
}

Result<int> runMemoryWindows(const Call &call)
{
    const QString model = call.arguments.value(0);
    if (call.has("remove") && call.arguments.size() != 1)
        return Error{ErrorCode::Invalid, Tr::tr("--remove takes a model's name and nothing else")};
    if (call.has("remove"))
        CAIRN_TRY(memory::ModelWindows::set(model, std::nullopt));
    else if (call.arguments.size() == 2)
        CAIRN_TRY(memory::ModelWindows::set(model, call.arguments.last().toLongLong()));

    CAIRN_ASSIGN(const memory::ModelWindows windows, memory::ModelWindows::load());
    QJsonArray json;
    for (const QString &name : model.isEmpty() ? windows.all().keys() : QStringList{model}) {
        const std::optional<qint64> listed = windows.find(name);
        const qint64 size = listed.value_or(memory::ModelWindows::assumed);
        const int source = windows.isSetByUser(name) ? 0 : listed ? 1 : 2;
        json += QJsonObject{{"model", name},
                            {"tokens", size},
                            {"source", QStringList{"user", "built_in", "assumed"}.at(source)}};
        if (!call.has("json")) {
            call.console.line(
                singleLine(name).leftJustified(24) + QLocale().toString(size).rightJustified(12)
                + "  "
                + QStringList{Tr::tr("yours"), Tr::tr("built in"), Tr::tr("assumed")}.at(source));
        }
    }
    if (call.has("json"))
        call.console.json(
            QJsonObject{{"file", memory::ModelWindows::userFile()}, {"windows", json}});
    return 0;
}

} // namespace

QList<QCommandLineOption> telemetryOptions()
{
    return QList<QCommandLineOption>{
               {"telemetry", Tr::tr("Also show how full the latest chat's context is")},
               {"model", Tr::tr("Measure against this model's window"), "NAME"},
               {"transcript", Tr::tr("Measure the chat in this file"), "PATH"}}
           + transcriptOptions();
}

bool wantsTelemetry(const Call &call)
{
    return call.has("telemetry") || call.has("model") || call.has("transcript") || call.has("pack");
}

Result<Telemetry> telemetryFor(const Call &call, const memory::Folder &folder)
{
    CAIRN_ASSIGN(const memory::ModelWindows windows, memory::ModelWindows::load());
    const std::optional<QJsonObject> session = memory::currentSession(folder);
    std::optional<OpenRun> open;
    if (call.has("pack") || call.has("transcript")) {
        CAIRN_ASSIGN(open, runInPackOrFile(call, call.value("transcript")));
    } else {
        CAIRN_ASSIGN(open, latestStoredChat(call, session));
    }

    Telemetry telemetry;
    std::optional<memory::Health> health;
    if (open) {
        CAIRN_ASSIGN(health, memory::healthOf(*open, windows, call.value("model")));
        telemetry.lines += Tr::tr("Context of the run “%1”")
                               .arg(singleLine(titleOf(*open->run, *open->content), 80))
                           + (open->pack.isNull() ? QString() : " ctx://" + open->pack.shortHex());
    } else if (session) {
        health = memory::healthOf(*session, windows, call.value("model"));
        telemetry.lines += Tr::tr("Context of the chat that got the last chat pack");
    }
    telemetry.lines +=
        health ? healthLines(*health)
               : QStringList{Tr::tr("No chat is known yet: send a chat pack, or import a run.")};
    telemetry.json = {{"session", session ? QJsonValue(*session) : QJsonValue()},
                      {"pack", open && !open->pack.isNull() ? open->pack.hex() : QJsonValue()},
                      {"healthReport", health ? QJsonValue(health->toJson()) : QJsonValue()}};
    CAIRN_TRY(addRecordedAnchors(folder, telemetry));
    return telemetry;
}

Command memoryWindowsCommand()
{
    return {.name = "windows",
            .usage = "[model [tokens]]",
            .summary = Tr::tr("List how many tokens each model can hold, or set it for one"),
            .maxArguments = 2,
            .options = {{"remove", Tr::tr("Remove your own entry for the model")}, jsonOption()},
            .run = runMemoryWindows};
}

} // namespace cairn::cli
