#pragma once

#include "support/program.h"
#include "support/testing.h"

#include "engine/select/selection.h"

namespace cairn::testing {

/// A folder of made-up code, which may be a git repository.
class SampleProject
{
public:
    enum Git { WithGit, WithoutGit };

    explicit SampleProject(Git kind = WithGit);

    QString root() const { return m_folder.path(); }
    /// Dates the file in the past, so that the index trusts its time and size.
    void write(const QString &path, const QByteArray &text);
    /// Files of `functions` each, whose words recur but have nothing to do with any test's task.
    void writeFiller(int files, int functions = 8);
    /// Trimmed standard output. Ends the test run if git fails.
    QString git(const QStringList &arguments) const;
    void commit(const QString &subject) const;

    /// These end the test run on failure.
    select::Index::Shared index(const select::Index::Shared &earlier = {}) const;
    select::Selection choose(const select::Request &request) const;

private:
    QTemporaryDir m_folder;
    int m_writes = 0;
};

/// A Python function of `lines` lines and a blank one; `statement` is its first.
QByteArray pythonFunction(const QByteArray &name, const QByteArray &statement = "pass",
                          int lines = 12);
/// Functions that match no task.
QByteArray fillerFunctions(int count, quint32 seed = 0);

} // namespace cairn::testing
