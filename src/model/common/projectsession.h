#pragma once

#include "job.h"

#include "engine/store/store.h"

namespace cairn {

struct Project
{
    QString root;
    std::optional<Store> store;
    std::optional<Error> storeError; ///< Why a store that is there cannot be used.

    /// The project that `folder` is part of. It reads the disk, so call it in a Job; it writes
    /// nothing.
    static Result<Project> locate(const QString &folder);
};

/// The open project, shared by the pages of a window. It outlives them. For the UI thread.
class ProjectSession : public QObject
{
    Q_OBJECT

public:
    explicit ProjectSession(Project project, QObject *parent = nullptr);

    const QString &root() const { return m_project.root; }
    QString name() const;
    /// Absent until something is stored: opening a project creates nothing.
    const std::optional<Store> &store() const { return m_project.store; }
    /// For whoever creates the store.
    void setStore(const Store &store);
    /// Looks, in the background, for a store that another program has created since.
    void lookForStore();

    /// The project's one T, made from this session when first asked for. It is for what pages
    /// share, or what must go on while they are rebuilt in another language.
    template <typename T>
    T &shared()
    {
        T *found = findChild<T *>(QString(), Qt::FindDirectChildrenOnly);
        if (!found) {
            found = new T(*this);
            found->setParent(this);
        }
        return *found;
    }

signals:
    void storeChanged();
    /// Emit it after adding or removing packs, so that other pages catch up.
    void packsChanged();

private:
    Project m_project;
    Job m_lookup;
};

} // namespace cairn
