#pragma once

#include "engine/base/progress.h"
#include "engine/base/timestamp.h"
#include "engine/store/store.h"

#include <QSet>

#include <memory>

namespace cairn {

/// The step that introduced some lines. Every text in it is untrusted.
struct Credit
{
    ObjectId pack;
    int step = 0;       ///< Its position in the run.
    int prompt = -1;    ///< The position of the prompt that it answered; -1 if there is none.
    QString promptText; ///< The start of that prompt, on one line.
    QString tool;
    Timestamp time;
    QString run; ///< Its id; empty for a pack made from a log.
    QString title;
    QString agent;
    QString model;
};

struct FileBlame
{
    static constexpr int unknown = -1;

    QString path;    ///< Relative to the project.
    QByteArray text; ///< The file as it was read.
    QList<Credit> credits;
    /// For each line, its position in `credits`, or `unknown`, which never means "by a person".
    QList<int> lines;
    QSet<int> reformatted;   ///< The lines, from 0, that the step wrote in another layout.
    int unreadablePacks = 0; ///< Damaged ones, which could earn nothing.
    /// Why the repository could not be read, so that old lines could not be ruled out; or empty.
    QString gitProblem;

    int creditedLines() const { return int(lines.size() - lines.count(unknown)); }
};

/// How much of a file agents are known to have written.
struct FileShare
{
    QString path;
    int lines = 0; ///< 0 for a file that is binary, too large or unreadable.
    int creditedLines = 0;
};

/// Credits the lines of a project's files, as they are on disk, to the steps that introduced them.
///
/// The first question catches a cache in the user's own folders up with the store and with git,
/// which is where `progress` goes; make a new Blamer to see later packs and commits. Making one
/// costs nothing. For one thread at a time; any number can be open.
class Blamer
{
public:
    explicit Blamer(const Store &store);
    ~Blamer();

    /// `path` is absolute, or relative to the project. Fails with NotFound, TooLarge, Unsupported
    /// for a binary file, and Unsafe for a link or a path that leaves the project.
    Result<FileBlame> blame(const QString &path, const Progress &progress = {});

    /// Every file that git tracks or would track (without git, every file that is not hidden),
    /// in order of path.
    Result<QList<FileShare>> shares(const Progress &progress = {});

private:
    class Session;

    Store m_store;
    std::unique_ptr<Session> m_session;
};

} // namespace cairn
