#pragma once

#include "engine/memory/memory.h"

namespace cairn::memory {

inline const QString ledgerFile = QStringLiteral(".pactx/ledger.json");
inline const QString oldLedgerFile = QStringLiteral(".pactx-history.json"); ///< Until pactx 0.2.

/// The list of applied updates. Entries keep their own text, and so the keys that we do not know.
class Ledger
{
public:
    static Result<Ledger> parse(const QString &path, const QByteArray &json);
    /// The ledger among `files`, merged with the old one.
    static Result<Ledger> of(const Files &files);
    /// Every sound entry in a damaged text, such as one with the marks of a merge conflict.
    static Ledger salvage(const QByteArray &text);

    QList<LedgerEntry> entries() const;
    void append(QByteArrayView compactEntry);
    void remove(const QStringList &hashes);
    /// Adds the entries that this one lacks, and sorts by time.
    void merge(const Ledger &other);

    /// Puts it in `files`, in place of the old one too.
    void storeIn(Files &files) const;

private:
    QByteArray m_opening = "{\n  \"version\": \"1.0\",\n  \"applied_updates\": ";
    QByteArrayList m_rows;
    QByteArray m_closing = "\n}";
};

/// As JavaScript writes a time.
QString timeText(const QDateTime &time);
QDateTime timeFrom(const QString &text);

} // namespace cairn::memory
