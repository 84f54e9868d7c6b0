#pragma once

#include "support/testing.h"

#include "engine/replay/replay.h"
#include "engine/runs/filechange.h"

namespace cairn::testing {

/// Times in these tests are hours since one fixed morning.
Timestamp atHour(int hour);

/// `count` distinct long lines, each with `word` in it.
QByteArray linesAbout(const QByteArray &word, int count);

/// A folder with a store, which becomes a git repository at its first commit.
class ScratchProject
{
public:
    ScratchProject();

    QString root() const { return m_folder.path(); }
    const Store &store() const { return m_store; }
    void write(const QString &path, const QByteArray &text) const
    {
        plant(m_folder.filePath(path), text);
    }
    /// Runs git as if at that hour, and returns what it printed.
    QString git(const QStringList &arguments, int hour = 0) const;
    /// Commits everything, and returns the commit's id.
    QString commit(int hour) const;

    Replay replay(const OpenRun &run, const ReplayOptions &options = {}) const;

private:
    QTemporaryDir m_folder;
    Store m_store;
};

/// Writes down a run as an import would, one successful tool call at a time.
class ScriptedRun
{
public:
    ScriptedRun(const QString &session, int hour, const QString &cwd = "/home/dev/orchard");

    Run run;

    void prompt(const QByteArray &text);
    // Each returns the step's effect, to be altered before the next step is added.
    FileEffect &read(const QString &path, const QByteArray &text);
    FileEffect &create(const QString &path, const QByteArray &text);
    FileEffect &replace(const QString &path, const QByteArray &text);
    FileEffect &remove(const QString &path);
    FileEffect &change(const QString &path, const FileChange &change);
    /// `line`, if given, is where the agent says that the edit landed.
    FileEffect &edit(const QString &path, const QString &oldText, const QString &newText,
                     int line = 0);
    FileEffect &patch(const QString &path, const QStringList &lines);
    Step &command(const QString &text, const QByteArray &output, int exitCode = 0);

    ObjectId keep(const QByteArray &text) { return m_content->keep(text); }
    OpenRun inMemory() const;
    OpenRun storeIn(const ScratchProject &project) const;

private:
    Step &call(const QString &tool, Action action);
    FileEffect &effect(const QString &tool, FileEffect::Kind kind, const QString &path);

    std::shared_ptr<MemoryContent> m_content = std::make_shared<MemoryContent>();
};

/// The names of the steps' reasons, joined by spaces.
QString reasonsOf(const Replay &replay);

} // namespace cairn::testing
