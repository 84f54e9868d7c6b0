#include "conversationmodel.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

#include <QDeadlineTimer>

namespace cairn {

void ConversationModel::setConversation(SharedConversation conversation)
{
    beginResetModel();
    m_reading.cancel();
    m_bodies.clear();
    m_chosenFolds.clear();
    m_allOpen = false;
    m_conversation = std::move(conversation);
    m_rows = m_conversation ? int(m_conversation->places().size()) : 0;
    endResetModel();
}

void ConversationModel::grow(SharedConversation conversation)
{
    const QList<Place> places = conversation->places();
    const QList<Place> before = m_conversation ? m_conversation->places() : QList<Place>();
    const int kept = int(std::ranges::mismatch(before, places).in1 - before.begin());
    if (kept < m_rows) {
        beginRemoveRows({}, kept, m_rows - 1);
        m_rows = kept;
        m_reading.cancel();
        keepBodies(0, kept - 1);
        m_chosenFolds.removeIf([kept](const auto &fold) { return fold.key() >= kept; });
        endRemoveRows();
    }
    m_conversation = std::move(conversation);
    if (kept < places.size()) {
        beginInsertRows({}, kept, int(places.size()) - 1);
        m_rows = int(places.size());
        endInsertRows();
    }
    announce(0, kept - 1);
}

void ConversationModel::setQuery(const SearchQuery &query)
{
    m_query = query;
    announce(0, m_rows - 1);
}

bool ConversationModel::isOpen(int row) const
{
    const Turn::Kind kind = m_conversation->kindAt(row);
    if (kind == Turn::Kind::Prompt || kind == Turn::Kind::Reply)
        return true;
    const bool isChange = !m_conversation->onlyFile().isEmpty() && m_conversation->changesAt(row);
    return m_chosenFolds.value(row, isChange || (m_allOpen && kind == Turn::Kind::ToolCall));
}

void ConversationModel::setOpen(int row, bool open)
{
    m_chosenFolds.insert(row, open);
    announce(row, row);
}

void ConversationModel::setAllOpen(bool open)
{
    m_allOpen = open;
    m_chosenFolds.clear();
    announce(0, m_rows - 1);
}

void ConversationModel::fetchBodies(const QList<int> &rows)
{
    if (m_reading.isRunning())
        return;
    QList<std::pair<int, Fetched>> lacking;
    for (const int row : rows) {
        // A folded edit still shows how many lines it changed.
        const bool needed = isOpen(row) || m_conversation->changesAt(row);
        if (needed && m_bodies.value(row).revision != revisionAt(row))
            lacking.emplace_back(row, Fetched{revisionAt(row)});
    }
    if (lacking.isEmpty())
        return;
    m_reading.start(
        [conversation = m_conversation, query = m_query, lacking]() mutable {
            // The view may have moved on by then; it asks again for what it still lacks.
            const QDeadlineTimer enough(30);
            qsizetype count = 0;
            for (; count < lacking.size() && (count == 0 || !enough.hasExpired()); ++count) {
                TurnBody body = readTurnBody(*conversation, lacking[count].first);
                body.shorten(query);
                lacking[count].second.body = std::make_shared<const TurnBody>(std::move(body));
            }
            return lacking.first(count);
        },
        [this](const QList<std::pair<int, Fetched>> &read) {
            for (const auto &[row, fetched] : read)
                m_bodies.insert(row, fetched);
            emit bodiesArrived();
        });
}

void ConversationModel::refetchBodies()
{
    for (Fetched &fetched : m_bodies)
        fetched.revision = 0;
    announce(0, m_rows - 1);
}

void ConversationModel::keepBodies(int first, int last)
{
    m_bodies.removeIf([=](const auto &held) { return held.key() < first || held.key() > last; });
}

int ConversationModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

QVariant ConversationModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::ToolTipRole)
        return toolTipAt(index.row());
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    const Turn turn = m_conversation->turnAt(index.row());
    const auto body = isOpen(index.row()) ? bodyAt(index.row()) : nullptr;
    QStringList parts{turn.label, body && turn.isMessage() ? QString() : turn.subject, turn.failure,
                      turn.standingName(), body ? visibleText(body->toPlainText()) : QString()};
    parts.removeAll(QString());
    return parts.join(", ");
}

QString ConversationModel::toolTipAt(int row) const
{
    const Turn turn = m_conversation->turnAt(row);
    QStringList lines{turn.isMessage() ? QString() : turn.subject};
    if (turn.place.part == Place::Part::Step)
        lines << tr("Step %1").arg(m_conversation->run().steps.at(turn.place.position).index);
    lines << formats::fullTime(turn.time.toDateTime()) << turn.standingExplanation();
    lines.removeAll(QString());
    return formats::plainToolTip(lines.join('\n'));
}

size_t ConversationModel::revisionAt(int row) const
{
    return qHash(m_query.expression(), m_conversation->revisionAt(row));
}

void ConversationModel::announce(int first, int last)
{
    if (first <= last)
        emit dataChanged(index(first), index(last));
}

} // namespace cairn
