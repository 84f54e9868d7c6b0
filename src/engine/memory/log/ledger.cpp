#include "ledger.h"

#include "engine/base/json.h"
#include "engine/base/jsonreader.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/timestamp.h"
#include "engine/base/tr.h"
#include "engine/memory/format/document.h"

#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace cairn::memory {
namespace {

LedgerEntry ledgerEntryIn(const QByteArray &json)
{
    const QJsonObject row = parseJson(json).object();
    return {.hash = row[u"hash"].toString(),
            .appliedAt = timeFrom(row[u"applied_at"].toString()),
            .forced = row[u"forced"].toBool(),
            .task = row[u"task"].toString(),
            .createdDecisions = row[u"created_adrs"].toVariant().toStringList(),
            .supersededDecisions = row[u"superseded_adrs"].toVariant().toStringList()};
}

/// Qt also reads control characters in a string, which Ledger::parse() would refuse.
bool isSoundRow(const QByteArray &row)
{
    JsonReader reader(row);
    reader.readRaw();
    return reader.status() && !ledgerEntryIn(row).hash.isEmpty();
}

} // namespace

Result<Ledger> Ledger::parse(const QString &path, const QByteArray &json)
{
    JsonReader reader(json);
    QByteArrayView list;
    reader.enterObject();
    for (QByteArray key; reader.nextMember(key);) {
        const QByteArrayView value = reader.readRaw();
        if (key == "applied_updates" && value.startsWith('['))
            list = value;
    }
    if (!reader.atEnd() || list.isEmpty())
        reader.fail(Tr::tr("it is not one object with an applied_updates list"));
    if (const Result<void> status = reader.status(); !status)
        return Error{ErrorCode::Damaged,
                     Tr::tr("%1 is damaged: %2; 'cairn memory doctor --fix' repairs it")
                         .arg(path, status.error().message)};

    Ledger ledger;
    ledger.m_opening = json.first(list.data() - json.constData());
    ledger.m_closing = json.sliced(ledger.m_opening.size() + list.size());
    JsonReader rows(list);
    for (rows.enterArray(); rows.nextElement();)
        ledger.m_rows += rows.readRaw().toByteArray();
    return ledger;
}

Result<Ledger> Ledger::of(const Files &files)
{
    Ledger ledger;
    if (files.contains(ledgerFile)) {
        CAIRN_ASSIGN(ledger, parse(ledgerFile, files.value(ledgerFile)));
    }
    if (files.contains(oldLedgerFile)) {
        CAIRN_ASSIGN(const Ledger old, parse(oldLedgerFile, files.value(oldLedgerFile)));
        ledger.merge(old);
    }
    return ledger;
}

Ledger Ledger::salvage(const QByteArray &text)
{
    // A merge conflict shares the braces between two entries, so each is taken from its hash on.
    static const QRegularExpression entry(
        R"("hash"\s*+:\s*+"[0-9a-fA-F]{64}"(?:\s*+,\s*+"(?!hash")\w++"\s*+:\s*+)"
        R"((?:"(?:[^"\\\x00-\x1f]|\\.)*+"|\[[\s\w",-]*+\]|\w++))*+)");
    Ledger found;
    for (const QRegularExpressionMatch &match : entry.globalMatch(QString::fromUtf8(text)))
        found.m_rows += "{\n      " + match.captured().toUtf8() + "\n    }";
    found.m_rows.removeIf(std::not_fn(isSoundRow));
    Ledger ledger;
    ledger.merge(found);
    return ledger;
}

QList<LedgerEntry> Ledger::entries() const
{
    QList<LedgerEntry> all;
    for (const QByteArray &row : m_rows)
        all += ledgerEntryIn(row);
    return all;
}

void Ledger::append(QByteArrayView compactEntry)
{
    m_rows += indentJson(compactEntry).replace("\n", lineEndingOf(m_opening) + "    ");
}

void Ledger::remove(const QStringList &hashes)
{
    m_rows.removeIf(
        [&hashes](const QByteArray &row) { return hashes.contains(ledgerEntryIn(row).hash); });
}

void Ledger::merge(const Ledger &other)
{
    QSet<QString> known;
    QList<std::pair<QDateTime, QByteArray>> dated;
    for (const QByteArray &row : m_rows + other.m_rows) {
        if (const LedgerEntry entry = ledgerEntryIn(row); !known.contains(entry.hash)) {
            known += entry.hash;
            dated.append({entry.appliedAt, row});
        }
    }
    std::ranges::stable_sort(dated, std::less(), [](const auto &at) { return at.first; });
    m_rows.clear();
    for (const auto &[time, row] : std::as_const(dated))
        m_rows += row;
}

void Ledger::storeIn(Files &files) const
{
    constexpr qsizetype mostEntries = 500;
    const QByteArray ending = lineEndingOf(m_opening);
    QByteArrayList rows;
    for (const QByteArray &row : m_rows.last(qMin(mostEntries, m_rows.size())))
        rows += ending + "    " + row;
    const QByteArray list = rows.isEmpty() ? "[]" : '[' + rows.join(',') + ending + "  ]";
    files.insert(ledgerFile, m_opening + list + m_closing);
    files.remove(oldLedgerFile);
}

QString timeText(const QDateTime &time)
{
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QDateTime timeFrom(const QString &text)
{
    return Timestamp::parse(text.toUtf8()).value_or(Timestamp()).toDateTime();
}

} // namespace cairn::memory
