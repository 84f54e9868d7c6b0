#include "scriptedrun.h"

#include "engine/runs/pack.h"

#include <QProcess>

namespace cairn::testing {
namespace {

template <typename T>
T orAbort(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return *std::move(result);
}

} // namespace

Timestamp atHour(int hour)
{
    return Timestamp::fromUnix(1'770'000'000 + 3600LL * hour);
}

QByteArray linesAbout(const QByteArray &word, int count)
{
    QByteArray text;
    for (int i = 1; i <= count; ++i)
        text += "harvest.record(" + word + ", basket_" + QByteArray::number(i) + ");\n";
    return text;
}

ScratchProject::ScratchProject() : m_store(orAbort(Store::create(m_folder.path()))) {}

QString ScratchProject::git(const QStringList &arguments, int hour) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("GIT_COMMITTER_DATE", atHour(hour).toText());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(root());
    process.start("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.org"}
                             + arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("git %s: %s", qPrintable(arguments.join(' ')),
               process.readAllStandardError().constData());
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

QString ScratchProject::commit(int hour) const
{
    if (!QDir(root()).exists(".git")) {
        git({"init", "-b", "main"});
        write(".git/info/exclude", ".ctx\n");
    }
    git({"add", "-A"});
    git({"commit", "--allow-empty", "-m", "Work"}, hour);
    return git({"rev-parse", "HEAD"});
}

Replay ScratchProject::replay(const OpenRun &run, const ReplayOptions &options) const
{
    Reconstructor project(m_store);
    return orAbort(replayRun(project, run, options));
}

ScriptedRun::ScriptedRun(const QString &session, int hour, const QString &cwd)
{
    run.details = RunDetails{.format = "claude-code",
                             .readerVersion = 1,
                             .session = session,
                             .cwd = cwd,
                             .started = atHour(hour)};
    run.created = atHour(hour);
}

void ScriptedRun::prompt(const QByteArray &text)
{
    run.prompts += Prompt{{"user", keep(text)}, int(run.steps.size()), run.created};
}

Step &ScriptedRun::call(const QString &tool, Action action)
{
    Step step{{run.steps.size(),
               steptype::toolCall,
               tool,
               "{}",
               {},
               run.created,
               action != Action::Command},
              action,
              Outcome::Succeeded};
    step.callId = run.details->session.toUtf8() + QByteArray::number(step.index);
    return run.steps.emplaceBack(step);
}

FileEffect &ScriptedRun::effect(const QString &tool, FileEffect::Kind kind, const QString &path)
{
    return call(tool, kind == FileEffect::Kind::Read ? Action::Read : Action::Write)
        .effects.emplaceBack(
            FileEffect{kind, path.startsWith('/') ? path : run.details->cwd + '/' + path});
}

FileEffect &ScriptedRun::read(const QString &path, const QByteArray &text)
{
    FileEffect &read = effect("Read", FileEffect::Kind::Read, path);
    read.after = run.steps.last().output = keep(text);
    read.firstLine = 1;
    read.lineCount = read.totalLines = int(text.count('\n'));
    return read;
}

FileEffect &ScriptedRun::create(const QString &path, const QByteArray &text)
{
    FileEffect &created = replace(path, text);
    created.kind = FileEffect::Kind::Create;
    return created;
}

FileEffect &ScriptedRun::replace(const QString &path, const QByteArray &text)
{
    FileEffect &replaced = effect("Write", FileEffect::Kind::Replace, path);
    replaced.after = keep(text);
    return replaced;
}

FileEffect &ScriptedRun::remove(const QString &path)
{
    return effect("apply_patch", FileEffect::Kind::Delete, path);
}

FileEffect &ScriptedRun::change(const QString &path, const FileChange &change)
{
    FileEffect &edited =
        effect(change.patch.isEmpty() ? "Edit" : "apply_patch", FileEffect::Kind::Edit, path);
    edited.change = keep(change.encode());
    return edited;
}

FileEffect &ScriptedRun::edit(const QString &path, const QString &oldText, const QString &newText,
                              int line)
{
    FileChange made{{{oldText, newText}}};
    if (line > 0) {
        FileChange::Hunk &hunk = made.landed.emplaceBack(FileChange::Hunk{line, line});
        for (const QString &removed : oldText.split('\n', Qt::SkipEmptyParts))
            hunk.lines += '-' + removed;
        for (const QString &added : newText.split('\n', Qt::SkipEmptyParts))
            hunk.lines += '+' + added;
    }
    return change(path, made);
}

FileEffect &ScriptedRun::patch(const QString &path, const QStringList &lines)
{
    return change(path, {.patch = {{.lines = lines}}});
}

Step &ScriptedRun::command(const QString &text, const QByteArray &output, int exitCode)
{
    Step &step = call("Bash", Action::Command);
    step.command = keep(text.toUtf8());
    step.output = output.isEmpty() ? ObjectId() : keep(output);
    step.exitCode = exitCode;
    step.outcome = exitCode == 0 ? Outcome::Succeeded : Outcome::Failed;
    return step;
}

OpenRun ScriptedRun::inMemory() const
{
    return {{}, std::make_shared<const Run>(run), m_content};
}

OpenRun ScriptedRun::storeIn(const ScratchProject &project) const
{
    return orAbort(openPack(project.store(), orAbort(storeRun(project.store(), run, *m_content))));
}

QString reasonsOf(const Replay &replay)
{
    QStringList names;
    for (const StepReplay &step : replay.steps)
        names += nameOf(step.reason);
    return names.join(' ');
}

} // namespace cairn::testing
