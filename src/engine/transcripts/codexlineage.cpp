#include "codexlineage.h"

#include <QUuid>

namespace cairn {
namespace {

/// A copy is written in one burst, and a session's first header as soon as it has an id.
constexpr qint64 longestPauseInCopyMs = 1000;
constexpr qint64 longestStartMs = 5000;

std::optional<qint64> millisecondsOf(const Timestamp &time)
{
    if (time.isNull())
        return std::nullopt;
    return time.unixSeconds() * 1000 + time.nanoseconds() / 1'000'000;
}

std::optional<qint64> birthOfId(const QString &id)
{
    const QUuid uuid = QUuid::fromString(id);
    if (uuid.data3 >> 12 != 7)
        return std::nullopt;
    return qint64(uuid.data1) << 16 | uuid.data2;
}

} // namespace

void CodexLineage::readOwnHeader(const QJsonObject &header, const Timestamp &written,
                                 RunDetails &details)
{
    const QString id = header[u"id"].toString();
    const QString origin = header[u"forked_from_id"].toString();
    const QString parent = header[u"parent_thread_id"].toString(
        header[u"source"][u"subagent"][u"thread_spawn"][u"parent_thread_id"].toString());
    details.session = id;
    if (!parent.isEmpty())
        details.parentRun = RunDetails::idFor(details.format, parent);
    if (!origin.isEmpty())
        details.forkedFrom = RunDetails::idFor(details.format, origin);

    const std::optional<qint64> opened = millisecondsOf(
        Timestamp::parse(header[u"timestamp"].toString().toLatin1()).value_or(written));
    m_bornAt = birthOfId(id) ? birthOfId(id) : opened;
    m_oldestSession = origin.isEmpty() ? id : origin;
    m_mayCopy = !origin.isEmpty() || !parent.isEmpty();
    m_firstOwnOrdinal = header[u"subagent_history_start_ordinal"].toInteger();
    m_isCopying = m_firstOwnOrdinal > 0;

    // A later page repeats the session's id and refers to the earlier pages instead of copying
    // them. It is a run of its own, or it would pass for a newer pack of the first.
    const QJsonValue base = header[u"history_base"];
    const bool isPaged = base.isObject() || header[u"history_mode"] == "paginated";
    const bool openedLater = opened && *opened - *m_bornAt > longestStartMs;
    if ((isPaged && openedLater) || (base.isObject() && (!m_mayCopy || base[u"thread_id"] == id))) {
        details.forkedFrom = details.id();
        details.subAgent = QStringLiteral("page-%1-%2")
                               .arg(base[u"end_ordinal_exclusive"].toInteger())
                               .arg(millisecondsOf(written).value_or(0));
    }
}

void CodexLineage::readLaterHeader(const QJsonObject &header, RunDetails &details)
{
    const QString id = header[u"id"].toString();
    if (m_hasOwnTurn || id.isEmpty() || id == details.session)
        return;
    m_oldestSession = id;
    m_mayCopy = m_isCopying = true;
    if (details.forkedFrom.isEmpty())
        details.forkedFrom = RunDetails::idFor(details.format, id);
}

void CodexLineage::readLine(const QJsonValue &ordinal, const Timestamp &written)
{
    const std::optional<qint64> now = millisecondsOf(written);
    const std::optional<qint64> before = std::exchange(m_lastWritten, now);
    const bool paused = now && before && *now - *before > longestPauseInCopyMs;
    const bool isPastCopy = m_firstOwnOrdinal > 0 && ordinal.toInteger() >= m_firstOwnOrdinal;
    if (isPastCopy || (paused && !birthOfId(m_turn))) {
        m_hasOwnTurn = true;
        m_isCopying = false;
    }
}

void CodexLineage::readTurn(const QString &turnId)
{
    // Early versions merely numbered their turns.
    if (QUuid::fromString(turnId).isNull())
        return;
    m_turn = turnId;
    const std::optional<qint64> born = birthOfId(turnId);
    if (m_hasOwnTurn || !born || !m_bornAt)
        return;
    m_isCopying = m_mayCopy && *born < *m_bornAt;
    m_hasOwnTurn = !m_isCopying;
}

} // namespace cairn
