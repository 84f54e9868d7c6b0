#pragma once

#include "engine/runs/run.h"

#include <QJsonObject>

namespace cairn {

/// Which session a Codex file belongs to, and how much of it is a copy of another's history.
///
/// A fork opens with its parent's records, stamped with new times. Turn ids keep the old ones: they
/// are UUIDs of version 7, so the fork's own turns are those that are younger than the fork.
class CodexLineage
{
public:
    /// Takes the file's own header into `details`; `written` is the time of its line.
    void readOwnHeader(const QJsonObject &header, const Timestamp &written, RunDetails &details);
    void readLaterHeader(const QJsonObject &header, RunDetails &details);
    /// Call these for every line, and for every turn that starts.
    void readLine(const QJsonValue &ordinal, const Timestamp &written);
    void readTurn(const QString &turnId);

    bool isCopying() const { return m_isCopying; }
    /// The same here and in every copy of this part of the history, but in no unrelated session.
    QString landmark() const { return m_turn.isEmpty() ? m_oldestSession : m_turn; }

private:
    QString m_oldestSession;
    QString m_turn;
    std::optional<qint64> m_bornAt; ///< In milliseconds, like the next.
    std::optional<qint64> m_lastWritten;
    qint64 m_firstOwnOrdinal = 0;
    bool m_mayCopy = false;
    bool m_isCopying = false;
    bool m_hasOwnTurn = false;
};

} // namespace cairn
