#pragma once

#include "engine/base/result.h"

#include <QMap>

namespace cairn {

/// A folder on the machine where a run took place, which may be a checkout of this project.
struct RecordedRoot
{
    enum class Basis : quint8 {
        Content,    ///< Judged by how many of the lines seen under it the project has held.
        Location,   ///< It is the project's own folder, or one of its git working trees.
        Correction, ///< The user said so.
    };

    QString root;
    Basis basis = Basis::Content;
    bool isProject = false;
    QString folder; ///< The project folder that it stands for; empty for the top.
    qint64 linesSeen = 0;
    qint64 linesFound = 0;
};

const char *nameOf(RecordedRoot::Basis basis);

/// Turns recorded paths into project paths, by their longest root. A plain value.
class PathMap
{
public:
    /// Adds to what is known of a root. A correction outranks a location, and that outranks
    /// content, whose counts add up.
    void add(const RecordedRoot &root);

    /// Relative to the project, with forward slashes; empty if the path lies outside it.
    /// A relative path is taken to start at the project's top.
    QString projectPath(const QString &recorded) const;
    /// The same, were `root` the project, unless the user said that it is not.
    QString projectPathUnder(const QString &root, const QString &recorded) const;
    /// Whether the user has said what some folder above `recorded` is.
    bool isCorrected(const QString &recorded) const;
    /// In order of name, the rejected ones included.
    QList<RecordedRoot> roots() const { return m_roots.values(); }

private:
    QMap<QString, RecordedRoot> m_roots;
};

// Corrections are kept in the user's own folders, where no project can supply them.

Result<QList<RecordedRoot>> pathCorrections(const QString &projectRoot);
/// Says that `root` is the project's `folder` (empty for its top) or, given none, that it is not
/// the project. Fails with Unsafe if the folder leads outside the project.
Result<void> correctPath(const QString &projectRoot, const QString &root,
                         const std::optional<QString> &folder);
/// Fails with NotFound.
Result<void> removePathCorrection(const QString &projectRoot, const QString &root);

} // namespace cairn
