#include "store.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/platform.h"
#include "engine/base/tr.h"
#include "engine/git/worktrees.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace cairn {
namespace {

using platform::FileKind;

/// The nearest folder at or above `folder` that has a store; empty if none has.
QString nearestStoreRoot(const QString &folder)
{
    QDir candidate(QDir(folder).absolutePath());
    while (!QFileInfo(candidate.filePath(".ctx")).isDir()) {
        if (!candidate.cdUp())
            return {};
    }
    return candidate.path();
}

Error noStore()
{
    return {ErrorCode::NotFound, Tr::tr("no context store found (run 'ctx init' to create one)")};
}

Error damagedObject(const ObjectId &id)
{
    return {ErrorCode::Damaged,
            Tr::tr("object %1 is damaged: its bytes do not match its hash").arg(id.shortHex())};
}

/// Succeeds for a plain file that is reached through no link. A pipe would block its reader.
Result<void> checkObjectFile(const QString &path, const ObjectId &id)
{
    CAIRN_TRY(refuseLink(path.first(path.lastIndexOf('/'))));
    switch (platform::statusOf(path).kind) {
    case FileKind::Regular:
        return {};
    case FileKind::Missing:
        return Error{ErrorCode::NotFound, Tr::tr("object %1 is missing").arg(id.shortHex())};
    case FileKind::Link:
        return refuseLink(path);
    case FileKind::Folder:
    case FileKind::Other:
        break;
    }
    return damagedObject(id);
}

Error invalidHash(ErrorCode code, const QString &cause)
{
    return {code, Tr::tr("invalid hash: %1").arg(cause)};
}

/// The ids that the names in a folder spell, after `prefix`. Other names are ignored.
Result<QList<ObjectId>> idsIn(const QString &folder, const QString &prefix)
{
    if (const QFileInfo info(folder); info.exists() && !info.isReadable())
        return readError(folder, qt_error_string(EACCES));
    QList<ObjectId> ids;
    for (QDirIterator entries(folder, QDir::Files | QDir::System); entries.hasNext();) {
        const QString name = prefix + entries.next().sliced(folder.size() + 1);
        if (const std::optional<ObjectId> id = ObjectId::fromHex(name.toLatin1()))
            ids += *id;
    }
    return ids;
}

Result<ObjectId>
resolveAmong(const QString &id,
             const std::function<Result<QList<ObjectId>>(const QString &prefix)> &candidates)
{
    static const QRegularExpression shape(R"(\A(?:ctx://)?(?:sha256:)?([0-9a-f]*)\z)");
    constexpr qsizetype shortestPrefix = 4;
    const QRegularExpressionMatch match = shape.match(id.trimmed().toLower());
    const QString prefix = match.captured(1);
    if (!match.hasMatch()) {
        return invalidHash(ErrorCode::Invalid,
                           Tr::tr("invalid hash prefix: \"%1\" is not valid hex").arg(id));
    }
    if (const std::optional<ObjectId> whole = ObjectId::fromHex(prefix.toLatin1()))
        return *whole;
    if (prefix.size() < shortestPrefix) {
        return invalidHash(
            ErrorCode::Invalid,
            Tr::tr("hash prefix too short: need at least 4 characters, got %1").arg(prefix.size()));
    }

    CAIRN_ASSIGN(QList<ObjectId> matches, candidates(prefix));
    matches.removeIf([&prefix](const ObjectId &other) { return !other.hex().startsWith(prefix); });
    if (matches.isEmpty())
        return invalidHash(ErrorCode::NotFound,
                           Tr::tr("no pack found with prefix \"%1\"").arg(prefix));
    if (matches.size() > 1) {
        return invalidHash(ErrorCode::Ambiguous,
                           Tr::tr("ambiguous hash prefix \"%1\": matches %2 packs")
                               .arg(prefix, QString::number(matches.size())));
    }
    return matches.first();
}

} // namespace

Store::Store(const QString &projectRoot)
    : m_projectRoot(QDir(projectRoot).absolutePath()), m_path(QDir(m_projectRoot).filePath(".ctx"))
{}

QString Store::projectRootFor(const QString &folder)
{
    // Both lie on the way up, so the longer is the nearer.
    const QString root = nearestStoreRoot(folder);
    const QString top = gitTopLevel(folder);
    const QString &nearer = root.size() > top.size() ? root : top;
    return nearer.isEmpty() ? QDir(folder).absolutePath() : nearer;
}

Result<Store> Store::find(const QString &folder)
{
    const QString root = nearestStoreRoot(folder);
    if (root.isEmpty())
        return noStore();
    return open(root);
}

Result<Store> Store::open(const QString &projectRoot)
{
    const Store store(projectRoot);
    for (const char *inside : {"", "/objects", "/packs"})
        CAIRN_TRY(refuseLink(store.m_path + inside));
    if (!QFileInfo(store.m_path).isDir())
        return noStore();
    return store;
}

Result<Store> Store::create(const QString &projectRoot)
{
    const Store store(projectRoot);
    if (platform::statusOf(store.m_path).kind != FileKind::Missing) {
        return Error{ErrorCode::AlreadyExists, Tr::tr("context store already initialized at %1")
                                                   .arg(QDir::toNativeSeparators(store.m_path))};
    }
    for (const char *name : {"objects", "packs", "refs", "graph/manifests", "graph/snapshots"})
        CAIRN_TRY(store.folder(name));
    CAIRN_TRY(writeFile(store.m_path + "/config.json", "{\n  \"version\": \"0.1\"\n}"));
    CAIRN_TRY(platform::syncToDisk({store.m_projectRoot}));
    return store;
}

Result<Store> Store::openOrCreate(const QString &projectRoot)
{
    Result<Store> store = create(projectRoot);
    if (!store && store.error().code == ErrorCode::AlreadyExists)
        return open(projectRoot);
    return store;
}

QString Store::objectPath(const ObjectId &id) const
{
    return m_path + QLatin1String("/objects/") + id.hex().insert(2, '/');
}

Result<QString> Store::folder(const QString &name) const
{
    const QString path = m_path + '/' + name;
    CAIRN_TRY(refuseLink(path));
    CAIRN_TRY(makePrivateFolder(path));
    return path;
}

Result<QByteArray> Store::read(const ObjectId &id) const
{
    if (id.isNull())
        return QByteArray();
    const QString path = objectPath(id);
    CAIRN_TRY(checkObjectFile(path, id));
    CAIRN_ASSIGN(QByteArray bytes, readFile(path, limits::objectBytes));
    if (ObjectId::of(bytes) != id)
        return damagedObject(id);
    return bytes;
}

bool Store::isIntact(const ObjectId &id) const
{
    const QString path = objectPath(id);
    if (platform::statusOf(path).kind != FileKind::Regular || !checkObjectFile(path, id))
        return false;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return false;
    Sha256 hash;
    std::array<char, 64 * limits::KiB> part; // Filled before it is read.
    for (qint64 size = 0; (size = file.read(part.data(), part.size())) > 0;)
        hash.add({part.data(), size});
    return hash.result() == id;
}

Result<QList<ObjectId>> Store::packs() const
{
    return idsIn(m_path + "/packs", {});
}

bool Store::hasPack(const ObjectId &id) const
{
    return !id.isNull() && platform::statusOf(packPath(id)).kind != FileKind::Missing;
}

Result<ObjectId> Store::resolve(const QString &id) const
{
    return resolveAmong(id, [this](const QString &) { return packs(); });
}

Result<ObjectId> Store::resolveObject(const QString &id) const
{
    if (Result<ObjectId> pack = resolve(id); pack || pack.error().code != ErrorCode::NotFound)
        return pack;
    return resolveAmong(id, [this](const QString &prefix) {
        return idsIn(m_path + "/objects/" + prefix.first(2), prefix.first(2));
    });
}

Result<bool> Store::makePrivate() const
{
    // This fails on another user's store and on file systems without modes; neither stops an
    // import.
    QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);

    const QString ignoreFile = m_path + "/.gitignore";
    CAIRN_TRY(refuseLink(ignoreFile));
    // The last rule wins, whatever rules a clone came with.
    const QByteArray rules = readFile(ignoreFile, limits::MiB).valueOr({});
    if (('\n' + rules.trimmed()).endsWith("\n*"))
        return false;
    CAIRN_TRY(writeFile(
        ignoreFile, rules + (rules.isEmpty() ? "" : "\n")
                        + "# Transcripts can hold secrets, so the store stays out of git.\n*\n"));
    return !gitTopLevel(m_projectRoot).isEmpty();
}

} // namespace cairn
