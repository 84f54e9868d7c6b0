#pragma once

#include "engine/base/result.h"

#include <QTemporaryDir>

namespace cairn {

/// A temporary folder for commands to run in, removed with this object. They may leave links in it,
/// so nothing here follows one. Change it only while no command is running.
class ScratchWorkspace
{
public:
    ScratchWorkspace();
    ~ScratchWorkspace();

    /// The folder that commands see. Its parent stays out of their reach.
    QString path() const { return m_folder.filePath("files"); }

    // A path that does not stay inside is refused with Unsafe. Whatever is in the way is replaced.
    Result<void> makeFolder(const QString &path) const;
    /// Unless told, a file stays as executable as it was.
    Result<void> write(const QString &path, const QByteArray &bytes,
                       std::optional<bool> executable = {}) const;
    Result<void> remove(const QString &path) const;

private:
    QTemporaryDir m_folder;
};

} // namespace cairn
