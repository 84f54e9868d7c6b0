#include "exportzip.h"

#include "transcriptfile.h"

#include "engine/base/limits.h"
#include "engine/base/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QMap>
#include <QRegularExpression>

#include <zip.h>

#include <memory>

namespace cairn {
namespace {

using ZipArchive = std::unique_ptr<zip_t, void (*)(zip_t *)>;

Error zipError(zip_error_t *error)
{
    return {ErrorCode::Invalid,
            Tr::tr("the zip archive cannot be read: %1").arg(zip_error_strerror(error))};
}

Result<ZipArchive> openZip(const TranscriptInput &input)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source =
        input.bytes ? zip_source_buffer_create(input.bytes->constData(),
                                               zip_uint64_t(input.bytes->size()), 0, &error)
                    : zip_source_file_create(input.path.toUtf8().constData(), 0, -1, &error);
    if (zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr)
        return ZipArchive(archive, zip_discard);
    zip_source_free(source);
    const Error failure = zipError(&error);
    zip_error_fini(&error);
    return failure;
}

QMultiMap<QString, zip_stat_t> shardsIn(zip_t *archive)
{
    static const QRegularExpression shard(R"((?i)(\A|[/\\])conversations([-_]\d+)?\.json\z)");
    QMultiMap<QString, zip_stat_t> shards;
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive, 0); ++i) {
        zip_stat_t entry;
        if (zip_stat_index(archive, zip_uint64_t(i), 0, &entry) == 0
            && QString::fromUtf8(entry.name).contains(shard))
            shards.insert(QString::fromUtf8(entry.name), entry);
    }
    return shards;
}

} // namespace

bool startsLikeZip(const QByteArray &start)
{
    return start.startsWith("PK\x03\x04");
}

Result<void> readZippedExport(const TranscriptInput &input, const TakePart &take)
{
    CAIRN_ASSIGN(const ZipArchive archive, openZip(input));
    const QMultiMap<QString, zip_stat_t> shards = shardsIn(archive.get());
    if (shards.isEmpty()) {
        return Error{ErrorCode::Invalid,
                     Tr::tr("the zip archive has no conversations.json; unpack it first")};
    }
    double total = 1;
    for (const zip_stat_t &shard : shards)
        total += double(shard.size);
    const qint64 packed = input.bytes ? input.bytes->size() : QFileInfo(input.path).size();

    QByteArray part(limits::MiB, Qt::Uninitialized);
    qint64 unpacked = 0;
    for (const zip_stat_t &shard : shards) {
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
            zip_fopen_index(archive.get(), shard.index, 0), zip_fclose);
        if (!file)
            return zipError(zip_get_error(archive.get()));
        while (const zip_int64_t size = zip_fread(file.get(), part.data(), size_t(part.size()))) {
            if (size < 0)
                return zipError(zip_file_get_error(file.get()));
            unpacked += size;
            CAIRN_TRY(checkExpansion(packed, unpacked));
            CAIRN_TRY(take(QByteArrayView(part).first(size), qMin(1.0, double(unpacked) / total)));
        }
    }
    return {};
}

} // namespace cairn
