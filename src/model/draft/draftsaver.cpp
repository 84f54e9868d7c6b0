#include "draftsaver.h"

#include "engine/runs/drafts.h"

#include <QMutex>
#include <QThreadPool>

#include <atomic>

namespace cairn {

/// Jobs overtake each other, so the file refuses a revision older than the one it has.
class DraftSaver::File
{
public:
    File(Store store, QString path, const ObjectId &fingerprint)
        : m_store(std::move(store)), m_path(std::move(path)), m_fingerprint(fingerprint)
    {}

    void overwriteOnce() { m_overwrites = true; }

    Result<void> write(const OpenRun &run, int revision)
    {
        const QMutexLocker lock(&m_mutex);
        if (revision > m_revision) {
            if (!m_overwrites.exchange(false))
                CAIRN_TRY(refuseOutsideChange());
            CAIRN_TRY(saveDraft(m_store, m_path, *run.run, *run.content));
            m_fingerprint = fingerprintOfDraft(m_path);
            m_revision = revision;
        }
        return {};
    }

    Result<ObjectId> finalize(const OpenRun &run, int revision)
    {
        CAIRN_TRY(write(run, revision));
        CAIRN_TRY(refuseOutsideChange());
        CAIRN_ASSIGN(const ObjectId pack, finalizeDraft(m_store, m_path, Timestamp::now()));
        CAIRN_TRY(discard());
        return pack;
    }

    Result<void> discard()
    {
        const QMutexLocker lock(&m_mutex);
        CAIRN_TRY(discardDraft(m_store, m_path));
        m_revision = std::numeric_limits<int>::max();
        return {};
    }

private:
    Result<void> refuseOutsideChange()
    {
        const QMutexLocker lock(&m_mutex);
        const ObjectId found = fingerprintOfDraft(m_path);
        if (found.isNull() || found == m_fingerprint)
            return {};
        return Error{ErrorCode::Conflict,
                     DraftSaver::tr("the draft's file was changed outside this editor")};
    }

    Store m_store;
    QString m_path;
    ObjectId m_fingerprint;
    std::atomic<bool> m_overwrites = false;
    QRecursiveMutex m_mutex;
    int m_revision = 0;
};

DraftSaver::DraftSaver(DraftModel &model, const Store &store, const QString &path)
    : m_model(model), m_file(std::make_shared<File>(store, path, model.draft().fingerprint))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &DraftSaver::save);
    connect(&model, &DraftModel::edited, this, [this] {
        ++m_revision;
        // Typing without a pause must not put saving off for ever.
        if (!m_pause.isActive() && !m_saving.isRunning())
            m_pause.start();
    });
    save(); // writes nothing, and finds the changes made before
}

DraftSaver::~DraftSaver()
{
    if (isSaved())
        return;
    QThreadPool::globalInstance()->start(
        [file = m_file, draft = m_model.draft(), revision = m_revision] {
            std::ignore = file->write(draft.toRun(), revision);
        });
}

void DraftSaver::flush(const Done &done)
{
    m_waiting += done;
    if (isSaved())
        answerWaiting({});
    else
        save();
}

void DraftSaver::overwrite()
{
    m_file->overwriteOnce();
    ++m_revision;
    save();
}

void DraftSaver::finalize(const std::function<void(const Result<ObjectId> &)> &done)
{
    m_ending.start([file = m_file, draft = m_model.draft(),
                    revision = m_revision] { return file->finalize(draft.toRun(), revision); },
                   done);
}

void DraftSaver::discard(const Done &done)
{
    m_ending.start([file = m_file] { return file->discard(); }, done);
}

void DraftSaver::save()
{
    m_pause.stop();
    const int revision = m_revision;
    m_saving.start(
        [file = m_file, draft = m_model.draft(), revision]() -> Result<DraftChanges> {
            CAIRN_ASSIGN(const DraftChanges changes, DraftChanges::of(draft));
            CAIRN_TRY(file->write(changes.run, revision));
            return changes;
        },
        [this, revision](const Result<DraftChanges> &changes) {
            if (!changes) {
                emit failed(changes.error());
                answerWaiting(changes.error());
                return;
            }
            m_savedRevision = revision;
            if (!isSaved()) {
                m_pause.start();
                return;
            }
            m_model.setChanges(changes->ofItems);
            emit saved(*changes);
            answerWaiting({});
        });
}

void DraftSaver::answerWaiting(const Result<void> &result)
{
    for (const Done &done : std::exchange(m_waiting, {}))
        done(result);
}

} // namespace cairn
