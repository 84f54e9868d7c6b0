#pragma once

#include "engine/base/result.h"

#include <QMap>
#include <QStringList>

namespace cairn::handoff {

enum class Choice { None, Pinned, Excluded };

/// The files and folders that the user wants in every chat pack of a project, or in none. Paths
/// are relative to the project and use "/".
class Choices
{
public:
    static Result<Choices> load(const QString &projectRoot);
    /// Fails with Unsafe if `path` is not inside the project.
    static Result<void> set(const QString &projectRoot, const QString &path, Choice choice);

    /// What was chosen for this very path.
    Choice at(const QString &path) const { return m_chosen.value(path, Choice::None); }
    /// That, or else the choice for the nearest folder above it.
    Choice covering(const QString &path) const;
    QStringList paths(Choice choice) const { return m_chosen.keys(choice); }

private:
    QMap<QString, Choice> m_chosen;
};

} // namespace cairn::handoff
