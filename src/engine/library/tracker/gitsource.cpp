#include "gitsource.h"

#include "ignorerules.h"

#include "engine/base/files.h"
#include "engine/base/objectid.h"
#include "engine/base/text.h"
#include "engine/git/gitprogram.h"
#include "engine/library/librarylimits.h"
#include "engine/library/paths.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>

#include <algorithm>

namespace cairn::library {
namespace {

constexpr auto fetchedRef = "refs/cairn/published";

Result<void> checkGitChoice(const GitChoice &choice)
{
    static const QRegularExpression unsafe(R"(\A(?:-|[\w+.-]*::|\z)|[\x00-\x1f])");
    static const QRegularExpression credentials(R"(\A(?:https?://[^/]*|\w+://[^/:]*:[^/]*)@)",
                                                QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression notARef(R"(\A[-+]|[\x00-\x20~^:?*\[\\]|\.\.)");
    if (choice.address.contains(credentials)) {
        return Error{
            ErrorCode::Unsafe,
            Tr::tr(
                "readers see the address, so it cannot hold a name or password; use git's credential helper")};
    }
    if (choice.address.contains(unsafe)) {
        return Error{
            ErrorCode::Invalid,
            Tr::tr("\"%1\" is not the address of a repository").arg(singleLine(choice.address))};
    }
    if (choice.ref.contains(notARef)) {
        return Error{
            ErrorCode::Invalid,
            Tr::tr("\"%1\" is not a branch, a tag or a commit").arg(singleLine(choice.ref))};
    }
    if (choice.interval < GitChoice::shortestInterval) {
        return Error{ErrorCode::Invalid, Tr::tr("a repository is fetched at most once a minute")};
    }
    return choice.path.isEmpty() ? Result<void>() : checkPath(choice.path);
}

/// Names the outermost folder that keeps the file back, if one does.
std::optional<Skipped> reasonToLeaveOut(const QString &path, const IgnoreRules &rules)
{
    for (qsizetype start = 0; start < path.size();) {
        const qsizetype slash = path.indexOf('/', start);
        const bool isFolder = slash >= 0;
        const qsizetype end = isFolder ? slash : path.size();
        if (path[start] == '.')
            return Skipped{path.left(end + 1), Skip::Hidden};
        if (const QString rule = rules.verdictOn(path.left(end), isFolder).value_or(QString());
            !rule.isEmpty())
            return Skipped{path.left(end + 1), Skip::Ignored, rule};
        start = end + 1;
    }
    return {};
}

} // namespace

GitChoice GitChoice::of(const TrackedFolder &folder)
{
    return {folder.location, folder.options["ref"].toString(), folder.options["path"].toString(),
            std::chrono::seconds(folder.options["interval_seconds"].toInteger())};
}

bool GitChoice::isPinned() const
{
    static const QRegularExpression commitId(R"(\A[0-9a-fA-F]{40}\z)");
    return ref.contains(commitId);
}

Result<TrackedFolder> GitChoice::toFolder(const QString &name) const
{
    static const QRegularExpression outerSlashes(R"(\A/+|/+\z|\A\.\z)");
    static const QRegularExpression aroundName(R"(/*(?:\.git)?/*\z)");
    static const QRegularExpression separator(R"([/:\\])");
    GitChoice clean{address.trimmed(), ref.trimmed(),
                    QDir::cleanPath(path.trimmed()).remove(outerSlashes), interval};
    if (const QFileInfo local(clean.address); local.exists())
        clean.address = local.canonicalFilePath();
    CAIRN_TRY(checkGitChoice(clean));
    const QString chosen =
        name.isEmpty() ? QString(clean.address).remove(aroundName).section(separator, -1) : name;
    return TrackedFolder{.name = chosen,
                         .prefix = "repositories/" + chosen,
                         .kind = kind,
                         .location = clean.address,
                         .options = {{"ref", clean.ref},
                                     {"path", clean.path},
                                     {"interval_seconds", qint64(interval.count())}}};
}

QString GitChoice::description() const
{
    const QString where = path.isEmpty() ? address : Tr::tr("%1 of %2").arg(path, address);
    if (isPinned())
        return Tr::tr("%1, pinned at %2").arg(where, ref.left(12));
    return Tr::tr("%1, following %2 every %3 s")
        .arg(where, ref.isEmpty() ? QString("HEAD") : ref, QString::number(interval.count()));
}

GitSource::GitSource(const TrackedFolder &folder, const QString &root)
    : m_choice(GitChoice::of(folder)),
      m_excludes(folder.excludes),
      m_mirror(root + "/mirrors/"
               + ObjectId::of(QString(m_choice.address + '\n' + m_choice.ref).toUtf8()).shortHex())
{}

Result<GitId> GitSource::fetch(const Progress &progress)
{
    CAIRN_TRY(checkGitChoice(m_choice));
    CAIRN_TRY(makePrivateFolder(m_mirror));
    // A preview may be fetching too.
    QLockFile lock(m_mirror + ".lock");
    lock.setStaleLockTime(0);
    while (!lock.tryLock(100) && lock.error() == QLockFile::LockFailedError)
        CAIRN_TRY(progress.check());

    const QString folder = QFileInfo(m_mirror).canonicalFilePath();
    const auto fetched = [&]() -> Result<GitId> {
        CAIRN_ASSIGN(m_objects, GitObjects::open(folder));
        return m_objects->resolve(fetchedRef);
    };
    if (!QFileInfo::exists(folder + "/.git/HEAD"))
        CAIRN_TRY(runGit({folder, {"init", "--quiet", "--template="}}, progress));
    if (m_choice.isPinned() && fetched())
        return fetched();
    // Left by a fetch that was killed: no other can be running now.
    QFile::remove(folder + "/.git/shallow.lock");
    const QString wanted =
        '+' + (m_choice.ref.isEmpty() ? QString("HEAD") : m_choice.ref) + ':' + fetchedRef;
    CAIRN_TRY(runGit({folder,
                      {"--git-dir=.git", "fetch", "--depth=1", "--no-tags",
                       "--no-recurse-submodules", "--progress", "--", m_choice.address, wanted}},
                     progress));
    return fetched();
}

Result<SourceScan> GitSource::scan(const Progress &progress)
{
    CAIRN_ASSIGN(const GitId tip, fetch(progress));
    CAIRN_ASSIGN(const QList<GitChange> all,
                 m_objects->changes({}, m_objects->commit(tip).value_or(GitCommit()).tree));
    const QString top = m_choice.path.isEmpty() ? QString() : QString(m_choice.path + '/');
    m_blobs.clear();
    for (const GitChange &file : all) {
        if (file.path.startsWith(top))
            m_blobs.insert(file.path.mid(top.size()), file.after);
    }
    // More likely a slip or a move than a wish to withdraw everything.
    if (m_blobs.isEmpty()) {
        return Error{ErrorCode::Invalid, Tr::tr("commit %1 has no files in \"%2\"")
                                             .arg(tip.hex().left(12), singleLine(m_choice.path))};
    }
    if (m_blobs.size() > limits::trackedEntries) {
        return Error{ErrorCode::TooLarge,
                     Tr::tr("the folder holds more than %1 files; exclude some")
                         .arg(limits::trackedEntries)};
    }

    QStringList paths = m_blobs.keys();
    paths.sort();
    QStringList ruleFiles = paths.filter(QRegularExpression(R"((?:\A|/)\.cairnignore\z)"));
    std::ranges::stable_sort(ruleFiles, std::less(), &QString::size); // Deeper rules win.
    IgnoreRules rules;
    for (const QString &file : std::as_const(ruleFiles)) {
        CAIRN_ASSIGN(const QByteArray text, read({file}));
        if (text.size() > limits::ignoreFileBytes)
            return tooLargeError(file, limits::ignoreFileBytes);
        rules.add(QString::fromUtf8(withLineFeeds(text)), file.left(file.lastIndexOf('/') + 1),
                  file);
    }
    rules.add(m_excludes.join('\n'), {}, "--exclude");

    SourceScan found{.origin = {m_choice.address, tip.hex(), m_choice.path}};
    for (const QString &path : std::as_const(paths)) {
        const std::optional<Skipped> skipped = reasonToLeaveOut(path, rules);
        if (!skipped)
            found.files += SourceFile{path, m_blobs.value(path).hex().toLatin1()};
        else if (found.skipped.isEmpty() || found.skipped.last().path != skipped->path)
            found.skipped += *skipped;
    }
    return found;
}

Result<QByteArray> GitSource::read(const SourceFile &file)
{
    // The commit was fetched whole, so a blob that is not given is one past git's own limit here.
    const std::optional<QByteArray> bytes = m_objects->blob(m_blobs.value(file.path));
    if (!bytes || bytes->size() > limits::libraryFileBytes)
        return tooLargeError(file.path, limits::libraryFileBytes);
    return *bytes;
}

void GitSource::discard()
{
    QDir(m_mirror).removeRecursively();
}

} // namespace cairn::library
