#pragma once

#include "engine/memory/plan.h"
#include "model/common/projectsession.h"

namespace cairn {

/// What was typed on the Memory page and is not in the memory yet. It is kept with the user's
/// settings, so it is still there after the project or the program is closed.
class UnsavedMemory : public QObject
{
    Q_OBJECT

public:
    explicit UnsavedMemory(ProjectSession &session);
    ~UnsavedMemory() override;

    /// `before` is the file as it was when the typing began.
    std::optional<memory::FileChange> edit(const QString &path) const;
    QStringList editedPaths() const { return m_edits.keys(); }
    /// An edit that changes nothing is dropped.
    void keepEdit(const memory::FileChange &edit);
    void dropEdit(const QString &path);
    /// Once these bytes are on the disk, only what was typed after them counts as unsaved.
    void markSaving(const memory::FileChange &edit) { m_saving.insert(edit.path, edit.after); }
    /// Takes note of what has reached the disk.
    void settle(const memory::Files &files);

    /// The form of one kind; an empty item if nothing was typed in it.
    memory::Item form(memory::Item::Kind kind) const;
    void keepForm(const memory::Item &item);

signals:
    void editedPathsChanged();

private:
    void store();

    QString m_key;
    QVariantMap m_edits;
    QVariantMap m_forms;
    QHash<QString, std::optional<QByteArray>> m_saving;
    QTimer m_pause;
};

} // namespace cairn
