#pragma once

#include "tracker.h"

namespace cairn::library {

/// The submission that brings one prefix up to date with a source, sent in as many parts as it
/// takes. Files that another producer put there are left alone.
class Publication
{
public:
    Publication(const Library &target, const QString &prefix);

    /// Learns what the library holds. `held` is what an earlier call left there, or empty.
    Result<void> start(Receipt &held);
    /// Deletes the files that have become folders, and those in folders that have become files.
    Result<void> prepareFor(const SourceScan &scan);
    Survey::Receiver receiver();
    /// Deletes what the report's preview lacks, if it is complete; makes the revision; and fills in
    /// the report's figures.
    Result<void> finish(SyncReport &report);

private:
    Result<void> put(const Publishable &file, const QByteArray &text);
    Result<void> remove(const QString &path);
    Result<void> queue(const Change &change);

    const Library &m_target;
    Submission m_submission;
    qint64 m_partBytes = 0;
    QHash<QString, QString> m_held; ///< Versions by relative path, before this.
    qint64 m_revision = 0;
    qint64 m_added = 0;
    qint64 m_changed = 0;
    qint64 m_deleted = 0;
};

} // namespace cairn::library
