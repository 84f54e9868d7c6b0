#pragma once

#include "fileaction.h"
#include "filestates.h"
#include "pathmap.h"

#include <QSet>

namespace cairn {

/// What is known of a file at one moment.
struct FileText
{
    std::optional<QByteArray> bytes; ///< None if they are unknown, or the file is absent.
    bool isAbsent = false;
    bool fromRecordAlone = true;
    ObjectId stored; ///< The object that holds `bytes`, if the run has one.

    static FileText absent() { return {.isAbsent = true}; }
};

/// What came of executing one FileAction.
struct Execution
{
    Reason reason = Reason::NoContent;
    Base base;
    bool followsGap = false;
    FileText before;
    FileText after;
};

/// The scratch workspace that steps are executed in. It lives in memory, where no path can lead
/// anywhere, and keeps each state that its files pass through.
class StatesBuilder
{
public:
    StatesBuilder(const OpenRun &run, PathMap paths);

    /// The position of a file, which is added if it is new.
    int fileFor(const QString &recordedPath, int step);
    const RunFile &file(int position) const { return m_states->m_files[position]; }
    const FileText &current(int file) const { return m_current[file].text; }

    /// Returns the position of the touch that now holds the file's text.
    int record(const FileAction &action, const Execution &execution);
    FileTouch &touch(int position) { return m_states->m_touches[position]; }

    std::shared_ptr<const FileStates> finish() { return std::move(m_states); }

private:
    struct Current
    {
        FileText text;
        int number = FileTouch::unknown;
        bool existedAtFirst = true;
    };

    int numberFor(const FileText &text, const Current &earlier);
    void addTouch(FileTouch touch, const Execution &execution);

    std::shared_ptr<FileStates> m_states;
    PathMap m_paths;
    QHash<QString, int> m_positions;
    QSet<QString> m_names;
    QList<Current> m_current;
};

} // namespace cairn
