#pragma once

#include "draftmodel.h"

#include "model/common/job.h"

namespace cairn {

/// Keeps a draft's file in step with its model, in the background. The model must outlive it.
class DraftSaver : public QObject
{
    Q_OBJECT

public:
    using Done = std::function<void(const Result<void> &)>;

    DraftSaver(DraftModel &model, const Store &store, const QString &path);
    /// What is still unsaved is written afterwards, with nobody to tell of a failure.
    ~DraftSaver() override;

    bool isSaved() const { return m_savedRevision == m_revision; }
    /// Saves without the usual pause, and calls `done` once nothing is left to save.
    void flush(const Done &done);
    /// Saving and finalizing fail with Conflict once something else has changed the file. This
    /// saves over that change.
    void overwrite();
    /// Once either has succeeded, the file is gone and nothing more is saved.
    void finalize(const std::function<void(const Result<ObjectId> &)> &done);
    void discard(const Done &done);

signals:
    /// The file holds all that has been typed.
    void saved(const cairn::DraftChanges &changes);
    void failed(const cairn::Error &error);

private:
    class File;
    void save();
    void answerWaiting(const Result<void> &result);

    DraftModel &m_model;
    std::shared_ptr<File> m_file;
    int m_revision = 0;
    int m_savedRevision = 0;
    QList<Done> m_waiting;
    QTimer m_pause;
    Job m_saving;
    Job m_ending;
};

} // namespace cairn
