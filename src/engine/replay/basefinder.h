#pragma once

#include "projectfiles.h"
#include "statesbuilder.h"

namespace cairn {

/// A text that a file may have had when a step found it.
struct Candidate
{
    FileText text;
    Base base;
    bool isLater = false; ///< It was seen only after the step, so it may hold the step's own work.
};

/// Offers candidates until `accept` takes one, and says whether it did.
using Accept = std::function<bool(const Candidate &)>;
/// Offers the texts that other runs had left at a project path by some time, newest first.
using OtherRuns = std::function<bool(const QString &path, qint64 time, const Accept &accept)>;

/// The places outside a run's own record where the text of a file can be found.
class BaseFinder
{
public:
    BaseFinder(const Run &run, ProjectFiles &files, bool usesWorkingTree, OtherRuns otherRuns);

    /// The recorded commit, then versions from before `time`, newest first, then later ones.
    bool offerCommitted(const QString &path, qint64 time, const Accept &accept);
    bool offerOtherRuns(const QString &path, qint64 time, const Accept &accept) const;
    bool offerWorkingTree(const QString &path, const Accept &accept);
    /// The newest commits before `time`, with those of `edits` that they lack applied again.
    bool offerReapplied(const QString &path, qint64 time, const QList<FileChange> &edits,
                        const Accept &accept);

    /// A commit that holds exactly this text.
    std::optional<Base> commitWith(const QString &path, const QByteArray &text) const;

private:
    ProjectFiles &m_files;
    bool m_usesWorkingTree;
    OtherRuns m_otherRuns;
    GitId m_recordedCommit;
    GitId m_recordedTree;
};

/// The commit that a run started on; null if it names none, or the repository lacks it.
GitId recordedCommitOf(const Run &run, const ProjectFiles &files);

} // namespace cairn
