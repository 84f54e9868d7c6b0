#pragma once

#include "engine/base/result.h"

#include <QJsonObject>
#include <QMap>

#include <functional>

namespace cairn {

/// One span of OTLP JSON, with its attributes as plain values.
struct OtlpSpan
{
    QJsonObject recorded;
    QJsonObject resource; ///< As recorded.
    QJsonObject attributes;
    QString trace;
    QString id;
    QString parent;
    qint64 start = 0; ///< In nanoseconds.
    qint64 end = 0;
};

bool isOtlpRecord(const QJsonObject &record);
QList<OtlpSpan> spansOfRecord(const QJsonObject &record);
/// The attributes of a span or resource.
QJsonObject attributesOf(const QJsonObject &holder);

/// Sorts the spans of any number of records by conversation or, where none is named, by trace.
class SpanGroups
{
public:
    /// Fails with TooLarge.
    Result<void> add(const QJsonObject &record);
    /// Gives each conversation as one record, which is the same however its spans were ordered and
    /// batched. Traces that have nothing to do with a model are left out; Invalid if that is all.
    Result<void>
    forEachConversation(const std::function<Result<void>(const QByteArray &)> &take) const;

private:
    struct Trace
    {
        bool involvesModel = false;
        std::pair<qint64, QString> conversation;            ///< As its earliest span names it.
        QMap<std::pair<qint64, QString>, QByteArray> spans; ///< By start and id.
    };

    QMap<QString, Trace> m_traces;
    qint64 m_heldBytes = 0;
};

} // namespace cairn
