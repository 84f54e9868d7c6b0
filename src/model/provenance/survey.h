#pragma once

#include "filetreemodel.h"

#include "engine/provenance/blame.h"
#include "model/common/projectsession.h"

namespace cairn {

/// Keeps a tree of the project's verdicts and shares up to date with the disk. The verdicts come
/// first, and the shares follow, since they may have to wait for blame's cache.
class Survey : public QObject
{
    Q_OBJECT

public:
    explicit Survey(ProjectSession &session, QObject *parent = nullptr);

    FileTreeModel &model() { return m_model; }
    const FileFilter &filter() const { return m_filter; }
    void setFilter(const FileFilter &filter);

    /// While it is on, the disk is looked at every few seconds.
    void setWatching(bool watching);
    /// Checks everything again, whether or not anything seems to have changed.
    void refresh();
    /// The same, if the survey has another verdict for this file.
    void refreshUnless(const QString &path, FileVerdict verdict);

    bool isLoaded() const { return m_loaded; }
    Job &counting() { return m_counting; }
    /// Why the files, the trust list or the shares could not be read.
    const std::optional<Error> &error() const { return m_error; }

signals:
    /// The model has a new tree.
    void updated();
    /// Whatever was read from the project before may be out of date.
    void projectChanged();

private:
    void look();
    void countShares();
    void rebuildTree();

    ProjectSession &m_session;
    FileTreeModel m_model;
    FileFilter m_filter;
    QList<FileStanding> m_files;
    QList<FileShare> m_shares;
    ObjectId m_stamp; ///< Of the disk as `m_files` saw it.
    std::optional<Error> m_error;
    bool m_loaded = false;
    bool m_watching = false;
    bool m_sharesOutdated = false;
    QTimer m_nextLook;
    Job m_looking;
    Job m_counting;
    Job m_building;
};

} // namespace cairn
