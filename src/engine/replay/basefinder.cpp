#include "basefinder.h"

#include "textedit.h"

#include <QRegularExpression>

namespace cairn {
namespace {

constexpr int versionsTried = 40;
constexpr int versionsReapplied = 4;

FileText borrowed(const QByteArray &bytes)
{
    return {.bytes = bytes, .fromRecordAlone = false};
}

} // namespace

GitId recordedCommitOf(const Run &run, const ProjectFiles &files)
{
    static const QRegularExpression hash(R"(\A[0-9a-fA-F]{7,40}\z)");
    if (!files.git() || !run.details || !run.details->commit.contains(hash))
        return {};
    return files.git()->resolve(run.details->commit).valueOr({});
}

BaseFinder::BaseFinder(const Run &run, ProjectFiles &files, bool usesWorkingTree,
                       OtherRuns otherRuns)
    : m_files(files),
      m_usesWorkingTree(usesWorkingTree),
      m_otherRuns(std::move(otherRuns)),
      m_recordedCommit(recordedCommitOf(run, files))
{
    if (!m_recordedCommit.isNull())
        m_recordedTree = files.git()->commit(m_recordedCommit).value_or(GitCommit()).tree;
}

bool BaseFinder::offerCommitted(const QString &path, qint64 time, const Accept &accept)
{
    if (path.isEmpty() || !m_files.git())
        return false;
    const GitId recorded = m_files.git()->blobAt(m_recordedTree, path);
    if (const std::optional<QByteArray> text = m_files.blob(recorded);
        text && accept({borrowed(*text), {Base::Source::RecordedCommit, m_recordedCommit.hex()}}))
        return true;
    return std::ranges::any_of(
        m_files.versionsAround(path, time, versionsTried), [&](const GitVersion &version) {
            const std::optional<QByteArray> text =
                version.blob == recorded ? std::nullopt : m_files.blob(version.blob);
            return text
                   && accept({borrowed(*text),
                              {Base::Source::GitHistory, version.commit.hex()},
                              version.time > time});
        });
}

bool BaseFinder::offerOtherRuns(const QString &path, qint64 time, const Accept &accept) const
{
    return m_otherRuns && !path.isEmpty() && m_otherRuns(path, time, accept);
}

bool BaseFinder::offerWorkingTree(const QString &path, const Accept &accept)
{
    if (!m_usesWorkingTree || !m_files.isOnDisk(path))
        return false;
    const Result<QByteArray> text = m_files.readOnDisk(path);
    return text && accept({borrowed(*text), {Base::Source::WorkingTree}, true});
}

bool BaseFinder::offerReapplied(const QString &path, qint64 time, const QList<FileChange> &edits,
                                const Accept &accept)
{
    if (edits.isEmpty())
        return false;
    return std::ranges::any_of(
        m_files.versionsAround(path, time, versionsReapplied), [&](const GitVersion &version) {
            std::optional<QByteArray> text =
                version.time > time ? std::nullopt : m_files.blob(version.blob);
            if (!text)
                return false;
            for (const FileChange &edit : edits) {
                if (!isApplied(edit, *text))
                    text = applyChange(edit, *text).value_or(*text);
            }
            return accept({borrowed(*text), {Base::Source::Reapplied, version.commit.hex()}});
        });
}

std::optional<Base> BaseFinder::commitWith(const QString &path, const QByteArray &text) const
{
    const GitId commit = m_files.commitWith(path, text);
    return commit.isNull() ? std::nullopt
                           : std::optional(Base{Base::Source::GitHistory, commit.hex()});
}

} // namespace cairn
