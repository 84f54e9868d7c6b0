#pragma once

#include "packfiltermodel.h"

#include "model/common/projectsession.h"

namespace cairn {

/// Keeps a PackListModel in step with the project's store, whoever changes it, and with the runs
/// that are followed. Get it from ProjectSession::shared().
class PackListing final : public QObject
{
    Q_OBJECT

public:
    explicit PackListing(ProjectSession &session);

    PackListModel &model() { return m_model; }
    /// False until the first listing has ended.
    bool isLoaded() const { return m_loaded; }
    /// Why the last listing failed.
    const std::optional<Error> &error() const { return m_error; }
    Job &job() { return m_listing; }

    /// Lists the store again. An updated() follows that shows all that it holds now.
    void refresh();
    /// Whether that is still to come.
    bool isRefreshing() const { return m_listing.isRunning(); }

signals:
    void updated();
    /// Packs have come or gone, as opposed to a followed run having grown.
    void storedChanged();

private:
    void lookForChanges();
    void publish();

    ProjectSession &m_session;
    PackListModel m_model;
    QList<PackEntry> m_stored;
    std::optional<Error> m_error;
    bool m_loaded = false;
    bool m_listAgain = false;
    QList<QDateTime> m_folderTimes;
    QTimer m_watch;
    Job m_looking;
    Job m_listing;
};

/// Fails with Cancelled, or if the catalog cannot be used.
Result<SearchHits> searchPacks(const Store &store, const SearchQuery &query,
                               const Progress &progress);

} // namespace cairn
