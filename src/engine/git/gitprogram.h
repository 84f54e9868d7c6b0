#pragma once

#include "engine/base/progress.h"

#include <QElapsedTimer>
#include <QProcess>

#include <chrono>

namespace cairn {

/// Whether git and ssh may ask on the terminal. Credential helpers and agents work either way.
enum class Prompts : quint8 { Allowed, Never };

struct GitSetting
{
    QString key;
    QString value;
    bool operator==(const GitSetting &) const = default;
};

struct GitCall
{
    QString folder;
    QStringList arguments;
    /// They travel in the environment, where no value can pass for an option or show in `ps`.
    QList<GitSetting> settings;
    Prompts prompts = Prompts::Never;
    /// How long git may say nothing when no person can be asked for anything.
    std::chrono::milliseconds patience = std::chrono::minutes(5);
};

/// One run of the `git` program, which ends when this does. For the thread that made it.
class GitProcess
{
public:
    GitProcess(const GitCall &call, Progress progress);
    ~GitProcess();
    Q_DISABLE_COPY_MOVE(GitProcess)

    /// Waits while git is far behind, so that input of any size takes little memory.
    Result<void> write(QByteArrayView bytes);
    /// Ends the input and returns the output. Fails with Cancelled, with Unsupported if git is not
    /// installed, or with Io and git's own words.
    Result<QByteArray> finish();

private:
    Result<void> checkOnGit();
    Error failure();

    Progress m_progress;
    Prompts m_prompts;
    std::chrono::milliseconds m_patience;
    QProcess m_process;
    QByteArray m_lastWords;
    QElapsedTimer m_silence;
};

Result<QByteArray> runGit(const GitCall &call, const Progress &progress = {},
                          QByteArrayView input = {});

} // namespace cairn
