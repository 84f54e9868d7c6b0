#pragma once

#include "engine/base/language.h"
#include "engine/memory/doctor.h"
#include "engine/memory/history.h"
#include "engine/memory/origins.h"
#include "model/common/projectsession.h"

#include <QPointer>

namespace cairn {

class LiveMemory;

/// The memory at one moment, with all that the Memory page shows about it.
struct MemorySnapshot
{
    memory::Folder folder;
    memory::Memory memory;
    memory::Origins origins;
    Result<QList<memory::HistoryEntry>> history;
    Result<memory::Diagnosis> diagnosis;

    /// The chat that brought an item; its pack is null if none did.
    memory::Origin originOf(memory::Item::Kind kind, const QString &key) const;
    /// The doctor's findings of this severity.
    int findings(memory::Severity severity) const;
};

using SharedMemory = std::shared_ptr<const MemorySnapshot>;

/// Reads and writes the memory for the Memory page, which gets it from ProjectSession::shared().
class MemoryDesk : public QObject
{
    Q_OBJECT

public:
    explicit MemoryDesk(ProjectSession &session);

    /// Starts to follow the disk.
    void follow();
    void create();

    /// Null until it is read, and while there is an error().
    const SharedMemory &snapshot() const { return m_snapshot; }
    /// NotFound means that there is no memory yet.
    const std::optional<Error> &error() const;

    bool isWriting() const { return m_writing.isRunning(); }
    /// Runs `work` on the folder in the background, unless another write is under way. `done` gets
    /// its result if `context` is still there.
    template <typename Work, typename Done>
    void write(const Work &work, QObject *context, const Done &done)
    {
        if (!m_snapshot || isWriting())
            return;
        m_writing.start([work, folder = m_snapshot->folder](
                            const Progress &progress) { return work(folder, progress); },
                        [this, asker = QPointer(context), done](const auto &result) {
                            follow();
                            if (asker)
                                done(result);
                        });
        emit writeStarted();
    }
    Job &writing() { return m_writing; }

signals:
    void changed();
    void writeStarted();

private:
    void readDetails();

    LiveMemory &m_live;
    SharedMemory m_snapshot;
    Language m_language = currentLanguage(); ///< Of the sentences in the snapshot.
    Job m_reading;
    Job m_writing;
};

} // namespace cairn
