#pragma once

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cairn::testing {

/// A Claude.ai export with a conversation on each topic: id "id-pears", title "About pears".
inline QByteArray madeUpExport(const QStringList &topics)
{
    QJsonArray conversations;
    for (const QString &topic : topics) {
        const QString time =
            QDateTime::fromSecsSinceEpoch(1'770'000'000 + 90'000 * conversations.size(), Qt::UTC)
                .toString(Qt::ISODate);
        const QJsonArray messages{
            QJsonObject{{"sender", "human"}, {"text", QString("How do I grow " + topic + '?')}},
            QJsonObject{{"sender", "assistant"}, {"text", QString("Water the " + topic + '.')}}};
        conversations += QJsonObject{{"uuid", QString("id-" + topic)},
                                     {"name", QString("About " + topic)},
                                     {"created_at", time},
                                     {"chat_messages", messages}};
    }
    return QJsonDocument(conversations).toJson();
}

} // namespace cairn::testing
