#include "rootevidence.h"

#include "fileaction.h"
#include "lines.h"
#include "textedit.h"
#include "toolrequest.h"

#include "engine/git/worktrees.h"

#include <QFileInfo>

namespace cairn {
namespace {

constexpr int stepsSampled = 32;
constexpr int versionsSampled = 12;

/// Lines that a run saw in, or gave to, one file.
struct LineSample
{
    QHash<quint64, bool> isLong;
    qint64 time = 0;
    int steps = 0;

    void add(const std::optional<QByteArray> &text)
    {
        for (const LineKey &key : lineKeys(text.value_or(QByteArray()))) {
            if (key.hasWords)
                isLong.insert(key.hash, key.isLong());
        }
    }

    void add(const FileAction &action)
    {
        add(action.before);
        add(action.after);
        for (const ChangeTexts &part : textsOf(action.change.value_or(FileChange()))) {
            add(part.before);
            add(part.after);
        }
    }
};

/// The lines of a sample that are in no nearby version of `path`.
QHash<quint64, bool> linesNeverHeld(ProjectFiles &files, const QString &path,
                                    const LineSample &sample)
{
    QHash<quint64, bool> missing = sample.isLong;
    const auto strike = [&missing](const QByteArray &text) {
        for (const LineKey &key : lineKeys(text))
            missing.remove(key.hash);
    };
    strike(files.readOnDisk(path).valueOr({}));
    QList<GitVersion> versions = files.versionsAround(path, sample.time, versionsSampled);
    std::ranges::stable_sort(versions, {}, [&sample](const GitVersion &version) {
        return qAbs(version.time - sample.time);
    });
    for (const GitVersion &version : std::as_const(versions)) {
        if (10 * missing.size() <= sample.isLong.size())
            break;
        strike(files.blob(version.blob).value_or(QByteArray()));
    }
    return missing;
}

QList<RecordedRoot> rootsOfSamples(ProjectFiles &files, const QMap<QString, LineSample> &samples)
{
    // Short lines prove little, so they count only under a root that has no long ones.
    QMap<QString, std::array<RecordedRoot, 2>> counts;
    for (const auto &[recorded, sample] : samples.asKeyValueRange()) {
        const QString suffix = projectSuffix(files, recorded);
        if (suffix.isEmpty() || suffix == recorded)
            continue;
        auto &byLength = counts[recorded.chopped(suffix.size() + 1)];
        const QHash<quint64, bool> missing = linesNeverHeld(files, suffix, sample);
        for (const auto &[hash, isLong] : sample.isLong.asKeyValueRange()) {
            ++byLength[isLong].linesSeen;
            byLength[isLong].linesFound += !missing.contains(hash);
        }
    }
    QList<RecordedRoot> roots;
    for (const auto &[root, byLength] : counts.asKeyValueRange())
        roots.emplaceBack(byLength[byLength[1].linesSeen > 0]).root = root;
    return roots;
}

} // namespace

Result<PathMap> knownRoots(const QString &projectRoot)
{
    const QString top = gitTopLevel(projectRoot);
    const QString belowTop = top.isEmpty() ? QString() : projectRoot.mid(top.size());
    QStringList folders = {projectRoot, QFileInfo(projectRoot).canonicalFilePath()};
    for (const QString &worktree : gitWorktrees(projectRoot))
        folders += worktree + belowTop;
    folders.removeAll(QString());

    PathMap map;
    for (const QString &folder : std::as_const(folders))
        map.add({folder, RecordedRoot::Basis::Location, true});
    CAIRN_ASSIGN(const QList<RecordedRoot> corrections, pathCorrections(projectRoot));
    for (const RecordedRoot &root : corrections)
        map.add(root);
    return map;
}

QString projectSuffix(ProjectFiles &files, const QString &recorded)
{
    constexpr qsizetype longestPath = 4096;
    for (qsizetype start = 0; recorded.size() <= longestPath;) {
        const QString suffix = recorded.sliced(start);
        if (!files.history().versionsOf(suffix).isEmpty() || files.isOnDisk(suffix))
            return suffix;
        start = recorded.indexOf('/', start) + 1;
        if (start == 0)
            break;
    }
    return {};
}

Result<RunPaths> weighRoots(ProjectFiles &files, const OpenRun &run, const Progress &progress)
{
    RunPaths paths;
    QMap<QString, LineSample> samples;
    const auto isSampled = [&samples](const FileEffect &effect) {
        return samples[effect.finalPath()].steps >= stepsSampled;
    };
    const auto noteWrite = [&paths](const FileEffect &effect) {
        if (effect.writes())
            paths.written << effect.path << effect.finalPath();
    };
    for (int i = 0; i < run.run->steps.size(); ++i) {
        CAIRN_TRY(progress.check());
        const Step &step = run.run->steps[i];
        if (!standsOnRequest(*run.run, step) && std::ranges::all_of(step.effects, isSampled)) {
            std::ranges::for_each(step.effects, noteWrite);
            continue;
        }
        for (const FileAction &action : fileActionsOf(run, i)) {
            noteWrite(action.effect);
            LineSample &sample = samples[action.effect.finalPath()];
            if (sample.steps++ == 0)
                sample.time = timeOfStep(*run.run, i);
            sample.add(action);
            paths.isDamaged = paths.isDamaged || action.flaw == Reason::DamagedObject;
        }
    }
    for (const ManifestFile &output : run.run->details ? QList<ManifestFile>() : run.run->outputs) {
        paths.written += normalPath(*run.run, output.name);
        samples[paths.written.last()].add(run.content->read(output.content).valueOr({}));
    }
    paths.written.removeDuplicates();
    paths.touched = samples.keys();
    paths.roots = rootsOfSamples(files, samples);
    return paths;
}

} // namespace cairn
