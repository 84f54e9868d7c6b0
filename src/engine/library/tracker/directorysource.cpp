#include "directorysource.h"

#include "ignorerules.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"
#include "engine/git/gitobjects.h"
#include "engine/library/librarylimits.h"
#include "engine/library/paths.h"

#include <QDir>

#include <filesystem>

namespace cairn::library {
namespace {

/// A file this fresh may change again without its time moving on.
constexpr qint64 settledAfterMs = 3000;

/// Sorted. QDir would not say that a folder cannot be read.
Result<QStringList> namesIn(const QString &directory)
{
    QStringList names;
    std::error_code fault;
    for (std::filesystem::directory_iterator entry(QDir(directory).filesystemPath(), fault), end;
         !fault && entry != end && names.size() <= limits::trackedEntries; entry.increment(fault)) {
        const std::u8string name = entry->path().filename().u8string();
        names +=
            QString::fromUtf8(reinterpret_cast<const char *>(name.data()), qsizetype(name.size()));
    }
    if (fault)
        return readError(directory, QString::fromStdString(fault.message()));
    names.sort();
    return names;
}

struct DirectoryWalk
{
    const TrackedFolder &folder;
    const Progress &progress;
    QString libraryRoot;
    std::unique_ptr<GitObjects> git;
    IgnoreRules excludes;
    SourceScan scan;
    int entries = 0;

    /// `inside` is empty or ends in "/".
    Result<void> walk(const QString &inside, IgnoreRules rules);
    Result<void> readRules(const QString &inside, const QStringList &names,
                           IgnoreRules &rules) const;
    std::optional<Skipped> reasonToSkip(const QString &path, platform::FileKind kind,
                                        const IgnoreRules &rules) const;
};

Result<void> DirectoryWalk::readRules(const QString &inside, const QStringList &names,
                                      IgnoreRules &rules) const
{
    for (const QString name : {".gitignore", ".cairnignore"}) {
        const QString file = folder.location + '/' + inside + name;
        if (!names.contains(name) || platform::statusOf(file).kind != platform::FileKind::Regular)
            continue;
        CAIRN_ASSIGN(const QByteArray text, readFile(file, limits::ignoreFileBytes));
        rules.add(QString::fromUtf8(withLineFeeds(text)), inside, inside + name);
    }
    return {};
}

std::optional<Skipped> DirectoryWalk::reasonToSkip(const QString &path, platform::FileKind kind,
                                                   const IgnoreRules &rules) const
{
    using enum platform::FileKind;
    const QString shown = kind == Folder ? QString(path + '/') : path;
    const QString name = path.section('/', -1);
    if (name.startsWith('.'))
        return Skipped{shown, Skip::Hidden};
    std::optional<QString> rule = excludes.verdictOn(path, kind == Folder);
    if (!rule)
        rule = rules.verdictOn(path, kind == Folder);
    // Git also knows the rules above the folder, and the user's own.
    if (!rule && git && git->isIgnored(shown))
        rule = "git";
    if (!rule && kind == Folder
        && (name == "node_modules" || name == "__pycache__"
            || folder.location + '/' + path == libraryRoot))
        rule = "Cairn";
    if (rule && !rule->isEmpty())
        return Skipped{shown, Skip::Ignored, *rule};
    if (kind == Link || kind == Other)
        return Skipped{shown, kind == Link ? Skip::Link : Skip::Special};
    if (!checkPath(folder.prefix + '/' + path)
        || (kind == Missing && name.contains(QChar::ReplacementCharacter)))
        return Skipped{shown, Skip::BadName};
    return {};
}

Result<void> DirectoryWalk::walk(const QString &inside, IgnoreRules rules)
{
    CAIRN_TRY(progress.check());
    const Result<QStringList> names = namesIn(folder.location + '/' + inside);
    // Without its rules, what a folder means to keep back is not known.
    if (const Result<void> opened = names ? readRules(inside, *names, rules) : names.error();
        !opened) {
        scan.skipped += {inside, Skip::Unreadable, opened.error().message};
        return {};
    }
    if (entries += int(names->size()); entries > limits::trackedEntries) {
        return Error{ErrorCode::TooLarge,
                     Tr::tr("the folder holds more than %1 files; exclude some")
                         .arg(limits::trackedEntries)};
    }
    const qint64 settledNs = (QDateTime::currentMSecsSinceEpoch() - settledAfterMs) * 1'000'000;
    for (const QString &name : *names) {
        const QString path = inside + name;
        const platform::FileStatus status = platform::statusOf(folder.location + '/' + path);
        if (const std::optional<Skipped> skipped = reasonToSkip(path, status.kind, rules))
            scan.skipped += *skipped;
        else if (status.kind == platform::FileKind::Folder)
            CAIRN_TRY(walk(path + '/', rules));
        else if (status.kind == platform::FileKind::Regular && status.modifiedNs < settledNs)
            scan.files += {path, QByteArray::number(status.size) + ' '
                                     + QByteArray::number(status.modifiedNs)};
        else
            scan.files += {path, {}};
    }
    return {};
}

} // namespace

Result<SourceScan> DirectorySource::scan(const Progress &progress)
{
    if (!QFileInfo(m_folder.location).isDir()) {
        return Error{ErrorCode::NotFound,
                     Tr::tr("%1 is not there").arg(QDir::toNativeSeparators(m_folder.location))};
    }
    DirectoryWalk walk{.folder = m_folder,
                       .progress = progress,
                       .libraryRoot = QFileInfo(m_root).canonicalFilePath()};
    // A folder that git ignores as a whole was still chosen, so only its own rules count.
    if (auto git = GitObjects::open(m_folder.location); git && !(*git)->isIgnored({}))
        walk.git = *std::move(git);
    walk.excludes.add(m_folder.excludes.join('\n'), {}, "--exclude");
    CAIRN_TRY(walk.walk({}, {}));
    return walk.scan;
}

Result<QByteArray> DirectorySource::read(const SourceFile &file)
{
    const QString path = m_folder.location + '/' + file.path;
    CAIRN_TRY(refuseLink(path));
    return readFile(path, limits::libraryFileBytes);
}

} // namespace cairn::library
