#include "bundle.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/userfolders.h"
#include "engine/store/holds.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <zip.h>

namespace cairn {
namespace {

constexpr int bundleVersion = 1;
constexpr auto bundleIndexName = "cairn-bundle.json";

using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

QByteArray bundleEntryOf(const ObjectId &id)
{
    return "objects/" + id.hex().toLatin1();
}

Result<ZipArchive> openZip(const QString &path, int flags)
{
    int code = 0;
    if (zip_t *archive = zip_open(qUtf8Printable(path), flags, &code))
        return ZipArchive(archive, zip_discard);
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const QString cause = QString::fromUtf8(zip_error_strerror(&error));
    zip_error_fini(&error);
    if (flags != ZIP_RDONLY)
        return writeError(path, cause);
    if (code == ZIP_ER_NOENT)
        return Error{ErrorCode::NotFound, readError(path, cause).message};
    return Error{ErrorCode::Invalid, Tr::tr("%1 is not a bundle, or is cut short: %2")
                                         .arg(QDir::toNativeSeparators(path), cause)};
}

bool addZipEntry(zip_t *archive, const QByteArray &name, zip_source_t *source)
{
    constexpr int compressionLevel = 6; // The default of 9 is several times slower.
    const zip_int64_t index = source ? zip_file_add(archive, name, source, 0) : -1;
    if (index < 0)
        zip_source_free(source);
    return index >= 0
           && zip_set_file_compression(archive, zip_uint64_t(index), ZIP_CM_DEFLATE,
                                       compressionLevel)
                  == 0;
}

Result<QByteArray> readZipEntry(zip_t *archive, const QByteArray &name, qint64 maxBytes)
{
    zip_stat_t status;
    if (zip_stat(archive, name, 0, &status) != 0)
        return Error{ErrorCode::NotFound, {}};
    if (std::cmp_greater(status.size, maxBytes))
        return tooLargeError(name, maxBytes);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive, status.index, 0), zip_fclose);
    // No more is read than the entry claims to hold, whatever it would unpack to.
    QByteArray bytes(qsizetype(status.size), Qt::Uninitialized);
    if (!file || zip_fread(file.get(), bytes.data(), status.size) != bytes.size())
        return Error{ErrorCode::Damaged,
                     Tr::tr("the bundle is damaged at %1").arg(QString::fromLatin1(name))};
    return bytes;
}

QJsonArray hexArrayOf(const QList<ObjectId> &ids)
{
    QJsonArray array;
    for (const ObjectId &id : ids)
        array += id.hex();
    return array;
}

class BundleSupply final : public Supply
{
public:
    BundleSupply(ZipArchive archive, const QJsonArray &entries) : m_archive(std::move(archive))
    {
        const auto idOf = [](const QJsonValue &hex) {
            return ObjectId::fromHex(hex.toString().toLatin1()).value_or(ObjectId());
        };
        for (const QJsonValue entry : entries) {
            const ObjectId pack = idOf(entry["pack"]);
            if (pack.isNull()) {
                m_misnamed += entry["pack"].toString();
                continue;
            }
            QList<ObjectId> &chunks = m_chunks[pack];
            for (const QJsonValue chunk : entry["source"].toArray())
                chunks += idOf(chunk);
        }
    }

    QList<ObjectId> packs() const override { return m_chunks.keys(); }
    QStringList misnamed() const override { return m_misnamed; }
    QList<ObjectId> chunksOf(const ObjectId &pack) override { return m_chunks.value(pack); }

    Result<qsizetype> prepare(const Store &, const QList<ObjectId> &packs) override
    {
        constexpr qsizetype packsPerCommit = 256;
        return qMin(packs.size(), packsPerCommit);
    }

    Result<QByteArray> read(const ObjectId &, const ObjectId &object, qint64 maxBytes) override
    {
        return readZipEntry(m_archive.get(), bundleEntryOf(object), maxBytes);
    }

private:
    ZipArchive m_archive;
    QHash<ObjectId, QList<ObjectId>> m_chunks;
    QStringList m_misnamed;
};

/// libzip does its work when an archive is closed, and reports it through these.
void followZip(zip_t *archive, Progress &progress)
{
    constexpr int steps = 100;
    zip_register_progress_callback_with_state(
        archive, 1.0 / steps,
        [](zip_t *, double share, void *state) {
            static_cast<Progress *>(state)->advance(qRound(share * steps), steps);
        },
        nullptr, &progress);
    zip_register_cancel_callback_with_state(
        archive,
        [](zip_t *, void *state) { return static_cast<Progress *>(state)->check() ? 0 : 1; },
        nullptr, &progress);
}

} // namespace

Result<void> writeBundle(const Store &store, const Shipment &shipment, const QString &path,
                         const Progress &progress)
{
    CAIRN_TRY(shipment.checkMayLeave());
    CAIRN_TRY(holdPacks(store, shipment.ids(), Hold::Pushed));
    QJsonArray entries;
    QList<ObjectId> objects;
    for (const OutgoingPack &pack : shipment.packs) {
        entries +=
            QJsonObject{{"pack", pack.summary.pack.hex()}, {"source", hexArrayOf(pack.chunks)}};
        objects += pack.objects + pack.chunks;
    }
    std::ranges::sort(objects);
    objects.erase(std::unique(objects.begin(), objects.end()), objects.end());
    const QByteArray index =
        QJsonDocument(QJsonObject{{"version", bundleVersion}, {"packs", entries}}).toJson();

    Progress followed = progress;
    CAIRN_ASSIGN(ZipArchive archive, openZip(path, ZIP_CREATE | ZIP_TRUNCATE));
    zip_t *zip = archive.get();
    followZip(zip, followed);
    bool isWritten = addZipEntry(zip, bundleIndexName,
                                 zip_source_buffer(zip, index.data(), size_t(index.size()), 0));
    for (const ObjectId &id : std::as_const(objects)) {
        CAIRN_TRY(progress.check());
        // Only the bytes that were reviewed may leave.
        if (!store.isIntact(id))
            CAIRN_TRY(store.read(id));
        isWritten =
            isWritten
            && addZipEntry(zip, bundleEntryOf(id),
                           zip_source_file(zip, qUtf8Printable(store.objectPath(id)), 0, -1));
    }
    if (isWritten && zip_close(zip) == 0) {
        std::ignore = archive.release(); // Closing has freed it.
        return {};
    }
    CAIRN_TRY(progress.check());
    return writeError(path, QString::fromUtf8(zip_strerror(zip)));
}

Result<std::unique_ptr<Supply>> openBundle(const QString &path)
{
    CAIRN_ASSIGN(ZipArchive archive, openZip(path, ZIP_RDONLY));
    const QString shown = QDir::toNativeSeparators(path);
    const Result<QByteArray> text =
        readZipEntry(archive.get(), bundleIndexName, limits::listingBytes);
    if (!text && text.error().code != ErrorCode::NotFound)
        return text.error();
    const QJsonObject index = parseJson(text.valueOr({})).object();
    if (index["version"].toInt() > bundleVersion)
        return Error{ErrorCode::Unsupported,
                     Tr::tr("the bundle %1 needs a newer version of Cairn").arg(shown)};
    if (index["version"].toInt() != bundleVersion || !index["packs"].isArray())
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 is not a bundle: it has no list of packs").arg(shown)};
    const QJsonArray entries = index["packs"].toArray();
    if (entries.size() > limits::offeredPacks)
        return Error{ErrorCode::TooLarge,
                     Tr::tr("more than %L1 packs are on offer").arg(limits::offeredPacks)};
    return std::unique_ptr<Supply>(std::make_unique<BundleSupply>(std::move(archive), entries));
}

QString folderForBundle(const QString &path)
{
    // Two bundles of one name must not mix.
    const QFileInfo file(path);
    const QString name = file.completeBaseName();
    return userfolders::data() + "/bundles/"
           + ObjectId::of(file.absoluteFilePath().toUtf8()).shortHex() + '/'
           + (name.isEmpty() || name.startsWith('.') ? "bundle" : name);
}

} // namespace cairn
