#pragma once

#include "transcriptinput.h"

#include "engine/base/result.h"

#include <QIODevice>

#include <memory>

struct ZSTD_DCtx_s;

namespace cairn {

/// Fails with TooLarge if compressed data has grown more than any transcript would.
Result<void> checkExpansion(qint64 packedBytes, qint64 unpackedBytes);

/// The text of a file that may be growing, decompressed if it starts like zstd.
/// The file is open only while there is something to read, so its agent can move or delete it.
class TranscriptFile
{
public:
    explicit TranscriptFile(const TranscriptInput &input);
    /// Fails unless `path` leads to a regular file.
    static Result<void> check(const QString &path);

    /// Up to `maxBytes` more; empty if there are none for now. Fails with Conflict if the file no
    /// longer holds what was read.
    Result<QByteArray> read(qint64 maxBytes);

    qint64 size() const { return m_file->size(); }
    qint64 position() const { return m_position; }
    /// Whether the compressed data read so far stops short of its end.
    bool isCutShort() const { return m_insideFrame; }

private:
    Result<void> reopen();
    Result<QByteArray> readStored(qint64 maxBytes);
    Result<QByteArray> decompress(qint64 maxBytes);

    QString m_path; ///< Empty for bytes in memory.
    std::unique_ptr<QIODevice> m_file;
    qint64 m_position = 0;
    /// The first and the last bytes read, by which the file is known again.
    QByteArray m_first;
    QByteArray m_last;

    std::unique_ptr<ZSTD_DCtx_s, size_t (*)(ZSTD_DCtx_s *)> m_zstd;
    QByteArray m_compressed;
    qint64 m_decompressedBytes = 0;
    bool m_insideFrame = false;
};

} // namespace cairn
