#include "transcriptfile.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"

#include <QBuffer>
#include <QFileInfo>
#include <QtEndian>

#include <zstd.h>

namespace cairn {
namespace {

constexpr qsizetype magicBytes = 4;
constexpr qsizetype fingerprintBytes = 4 * limits::KiB;

/// Also true for fewer bytes than the magic number has, if they agree with it.
bool startsLikeZstd(const QByteArray &start)
{
    const QByteArray whole = start + QByteArray("\x28\xB5\x2F\xFD").sliced(start.size());
    const auto magic = qFromLittleEndian<quint32>(whole.constData());
    return magic == ZSTD_MAGICNUMBER
           || (magic & ZSTD_MAGIC_SKIPPABLE_MASK) == ZSTD_MAGIC_SKIPPABLE_START;
}

} // namespace

Result<void> checkExpansion(qint64 packedBytes, qint64 unpackedBytes)
{
    if (unpackedBytes > limits::transcriptFreeExpansionBytes
        && unpackedBytes / qMax<qint64>(1, packedBytes) > limits::transcriptExpansion) {
        return Error{
            ErrorCode::TooLarge,
            Tr::tr("it expands to more than %1 times its size").arg(limits::transcriptExpansion)};
    }
    return {};
}

TranscriptFile::TranscriptFile(const TranscriptInput &input) : m_zstd(nullptr, ZSTD_freeDCtx)
{
    if (input.bytes) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(*input.bytes);
        m_file = std::move(buffer);
    } else {
        m_path = input.path;
        m_file = std::make_unique<QFile>(m_path);
    }
}

Result<QByteArray> TranscriptFile::read(qint64 maxBytes)
{
    if (!m_file->isOpen())
        CAIRN_TRY(reopen());
    if (m_position == 0) {
        const QByteArray start = m_file->read(magicBytes);
        if (start.size() < magicBytes && startsLikeZstd(start)) {
            m_file->close();
            return QByteArray();
        }
        if (startsLikeZstd(start))
            m_zstd.reset(ZSTD_createDCtx());
        m_file->seek(0);
    }

    CAIRN_ASSIGN(QByteArray text, m_zstd ? decompress(maxBytes) : readStored(maxBytes));
    if (text.isEmpty())
        m_file->close();
    return text;
}

Result<void> TranscriptFile::check(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return Error{ErrorCode::NotFound, Tr::tr("there is no such file")};
    // Opening a pipe could wait for ever.
    if (!info.isFile())
        return Error{ErrorCode::Unsupported, Tr::tr("it is not a regular file")};
    return {};
}

Result<void> TranscriptFile::reopen()
{
    if (!m_path.isEmpty())
        CAIRN_TRY(check(m_path));
    if (!m_file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return readError(m_path, m_file->errorString());

    if (m_file->read(m_first.size()) != m_first || !m_file->seek(m_position - m_last.size())
        || m_file->read(m_last.size()) != m_last) {
        m_file->close();
        return Error{ErrorCode::Conflict, Tr::tr("the file was replaced while it was being read")};
    }
    return {};
}

Result<QByteArray> TranscriptFile::readStored(qint64 maxBytes)
{
    const QByteArray bytes = m_file->read(maxBytes);
    if (const auto *file = qobject_cast<QFile *>(m_file.get());
        file && file->error() != QFileDevice::NoError)
        return readError(m_path, m_file->errorString());
    m_position += bytes.size();
    m_first += bytes.left(fingerprintBytes - m_first.size());
    m_last = (m_last + bytes.right(fingerprintBytes)).right(fingerprintBytes);
    return bytes;
}

Result<QByteArray> TranscriptFile::decompress(qint64 maxBytes)
{
    QByteArray text(maxBytes, Qt::Uninitialized);
    ZSTD_outBuffer out{text.data(), size_t(maxBytes), 0};
    while (out.pos == 0) {
        if (m_compressed.isEmpty()) {
            CAIRN_ASSIGN(m_compressed, readStored(maxBytes));
        }
        ZSTD_inBuffer in{m_compressed.constData(), size_t(m_compressed.size()), 0};
        const size_t remaining = ZSTD_decompressStream(m_zstd.get(), &out, &in);
        if (ZSTD_isError(remaining)) {
            return Error{ErrorCode::Invalid,
                         Tr::tr("its zstd data is damaged: %1").arg(ZSTD_getErrorName(remaining))};
        }
        if (in.pos == 0 && out.pos == 0)
            break;
        m_insideFrame = remaining != 0;
        m_compressed.remove(0, qsizetype(in.pos));
    }
    text.truncate(qsizetype(out.pos));

    m_decompressedBytes += text.size();
    CAIRN_TRY(checkExpansion(m_position, m_decompressedBytes));
    return text;
}

} // namespace cairn
