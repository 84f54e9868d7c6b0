#pragma once

#include "engine/memory/folder.h"
#include "model/common/projectsession.h"

namespace cairn {

/// The open project's memory, kept in step with the disk whoever edits it. Pages get it from
/// ProjectSession::shared().
class LiveMemory : public QObject
{
    Q_OBJECT

public:
    struct Loaded
    {
        memory::Folder folder;
        memory::Memory memory;
    };

    explicit LiveMemory(ProjectSession &session);

    /// Looks now, and from then on every second. Nothing is read before the first call.
    void refresh();
    /// Writes a first memory. A failure shows in error().
    void create();

    /// Both are empty until the first look has ended. NotFound means that there is no memory yet.
    const std::optional<Loaded> &loaded() const { return m_loaded; }
    const std::optional<Error> &error() const { return m_error; }

signals:
    void changed();

private:
    void take(const Result<Loaded> &result);

    QString m_root;
    std::optional<Loaded> m_loaded;
    std::optional<Error> m_error;
    std::optional<size_t> m_stamp;
    QTimer m_timer;
    Job m_looking;
    Job m_creating;
};

} // namespace cairn
