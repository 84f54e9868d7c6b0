#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cairn::testing {

/// A Claude Code transcript of one prompt and two replies, with a directive and an anchor, whose
/// context ends at 150,000 tokens of a window of 200,000.
inline QByteArray markedSession(const QString &folder)
{
    const QStringList texts = {
        "Why do holds leak?\n/remember rej: Longer time-outs did not help",
        "A kiosk that restarts forgets its holds.",
        "Fixed.\n<!-- pactx:v1 dec {\"title\": \"Write holds to disk\"} -->"};
    QByteArray lines;
    for (int i = 0; i < texts.size(); ++i) {
        const QString role = i == 0 ? "user" : "assistant";
        const QJsonObject message{
            {"id", "m" + QString::number(i)},
            {"role", role},
            {"model", "claude-haiku-4-5"},
            {"content", QJsonArray{QJsonObject{{"type", "text"}, {"text", texts[i]}}}},
            {"usage", QJsonObject{{"input_tokens", 75'000 * i}}}};
        const QJsonObject record{{"type", role},
                                 {"uuid", "u" + QString::number(i)},
                                 {"parentUuid", i == 0 ? QJsonValue() : QString("u%1").arg(i - 1)},
                                 {"sessionId", "marked"},
                                 {"timestamp", QString("2026-03-03T09:30:0%1.000Z").arg(i)},
                                 {"cwd", folder},
                                 {"message", message}};
        lines += QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
    }
    return lines;
}

/// A model's reply to it: one fact that the run bears out, and one that it does not.
inline const QString replyToMarkedSession =
    "```pactx-update\nversion: \"1.1\"\nstate:\n  new_facts:\n"
    "    - \"Restarts lose holds (evidence: turn 1 - 'that restarts forgets its holds')\"\n"
    "    - \"Kiosks run on batteries (evidence: turn 1 - 'they run on batteries')\"\n```";

} // namespace cairn::testing
