#include "files.h"

#include "platform.h"
#include "tr.h"

#include <QDir>
#include <QFile>
#include <QLocale>
#include <QSaveFile>

namespace cairn {

Result<QByteArray> readFile(const QString &path, qint64 maxBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        Error error = readError(path, file.errorString());
        error.code = file.exists() ? ErrorCode::Io : ErrorCode::NotFound;
        return error;
    }
    const qint64 size = file.size();
    if (size > maxBytes)
        return tooLargeError(path, maxBytes);

    // A pipe has no size, so it is read in parts until it ends or passes the limit.
    constexpr qint64 pipePart = 1 << 16;
    QByteArray bytes = file.read(size);
    while (size == 0 && bytes.size() <= maxBytes) {
        const QByteArray part = file.read(pipePart);
        if (part.isEmpty())
            break;
        bytes += part;
    }
    if (file.error() != QFileDevice::NoError)
        return readError(path, file.errorString());
    if (bytes.size() > maxBytes)
        return tooLargeError(path, maxBytes);
    return bytes;
}

Result<void> writeFile(const QString &path, QByteArrayView bytes)
{
    // Unbuffered, because Qt 6.4's commit() overlooks a failure in its last flush.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, bytes)
        || !file.commit())
        return writeError(path, file.errorString());
    return platform::syncToDisk({QFileInfo(path).absolutePath()});
}

bool writeAll(QFileDevice &file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

Result<void> makePrivateFolder(const QString &path)
{
    const QFileInfo folder(path);
    if (folder.isDir())
        return {};
    if (!folder.isRoot())
        CAIRN_TRY(makePrivateFolder(folder.absolutePath()));
    if (QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return {};
    const QString cause = qt_error_string();
    if (QFileInfo(path).isDir()) // Another process made it first.
        return {};
    return writeError(path, cause);
}

Result<void> refuseLink(const QString &path)
{
    if (platform::statusOf(path).kind != platform::FileKind::Link)
        return {};
    return Error{ErrorCode::Unsafe, Tr::tr("%1 is a link, and links are not followed here")
                                        .arg(QDir::toNativeSeparators(path))};
}

Error readError(const QString &path, const QString &cause)
{
    return {ErrorCode::Io, Tr::tr("cannot read %1: %2").arg(QDir::toNativeSeparators(path), cause)};
}

Error writeError(const QString &path, const QString &cause)
{
    return {ErrorCode::Io,
            Tr::tr("cannot write %1: %2").arg(QDir::toNativeSeparators(path), cause)};
}

Error tooLargeError(const QString &path, qint64 maxBytes)
{
    return {ErrorCode::TooLarge,
            Tr::tr("%1 is larger than the limit of %2")
                .arg(QDir::toNativeSeparators(path), QLocale().formattedDataSize(maxBytes, 0))};
}

} // namespace cairn
