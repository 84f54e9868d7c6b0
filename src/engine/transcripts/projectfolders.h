#pragma once

#include <QHash>
#include <QStringList>

namespace cairn {

/// The folders that count as the project, under every name that an agent may have recorded.
class ProjectFolders
{
public:
    explicit ProjectFolders(const QString &projectRoot);

    const QStringList &folders() const { return m_folders; }
    /// Whether `cwd` is one of them, or lies below one.
    bool contain(const QString &cwd);

private:
    void add(const QString &folder);
    bool holds(const QString &folder) const;

    QStringList m_folders;
    QHash<QString, bool> m_answers;
};

} // namespace cairn
