#include "publication.h"

#include <QFileInfo>
#include <QSet>
#include <QUuid>

namespace cairn::library {
namespace {

/// Small enough to stay within a submission's limit even if JSON spells each byte with six.
constexpr qint64 partTextBytes = 8 * limits::MiB;
constexpr QLatin1String trackedKey("tracker:");

QStringList foldersAbove(const QString &path)
{
    QStringList folders;
    for (qsizetype end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1))
        folders += path.first(end);
    return folders;
}

} // namespace

Publication::Publication(const Library &target, const QString &prefix)
    : m_target(target),
      m_submission{.writerId = "cairn-tracker",
                   .prefix = prefix,
                   .runId = QUuid::createUuid().toString(QUuid::WithoutBraces)}
{}

Result<void> Publication::start(Receipt &held)
{
    Submission question = m_submission;
    question.wantsInventory = !held.inventory;
    CAIRN_ASSIGN(Receipt receipt, m_target.submit(question));
    if (!question.wantsInventory && receipt.id == held.id) {
        receipt.inventory = held.inventory;
    } else if (!question.wantsInventory) {
        question.wantsInventory = true;
        CAIRN_ASSIGN(receipt, m_target.submit(question));
    }
    if (!receipt.inventory)
        return Error{ErrorCode::Unsupported, Tr::tr("the store does not say which files it holds")};
    held = receipt;
    m_revision = receipt.revision;
    for (const auto &[key, version] : std::as_const(*receipt.inventory).asKeyValueRange()) {
        if (key.startsWith(trackedKey))
            m_held.insert(key.mid(trackedKey.size()), version);
    }
    return {};
}

Result<void> Publication::prepareFor(const SourceScan &scan)
{
    m_submission.origin = scan.origin;
    QSet<QString> files;
    QSet<QString> folders;
    for (const SourceFile &file : scan.files) {
        files += file.path;
        for (const QString &folder : foldersAbove(file.path))
            folders += folder;
    }
    for (const QString &path : m_held.keys()) {
        if (files.contains(path))
            continue;
        const QStringList above = foldersAbove(path);
        if (folders.contains(path) || files.intersects({above.begin(), above.end()}))
            CAIRN_TRY(remove(path));
    }
    return {};
}

Survey::Receiver Publication::receiver()
{
    return {[this](const Publishable &file) { return m_held.value(file.path) == file.version; },
            [this](const Publishable &file, const QByteArray &text) { return put(file, text); }};
}

Result<void> Publication::put(const Publishable &file, const QByteArray &text)
{
    ++(m_held.contains(file.path) ? m_changed : m_added);
    const QString suffix = QFileInfo(file.path).suffix().toLower();
    return queue({.sourceKey = trackedKey + file.path,
                  .sourceVersion = file.version,
                  .path = m_submission.prefix + '/' + file.path,
                  .text = text,
                  .fileFormat = suffix.isEmpty() ? QString("text") : suffix,
                  .producer = {.name = m_submission.writerId, .version = "1"},
                  .allowedSecrets = file.allowedSecrets});
}

Result<void> Publication::remove(const QString &path)
{
    ++m_deleted;
    return queue({.kind = Change::Kind::Delete,
                  .sourceKey = trackedKey + path,
                  .sourceVersion = m_held.take(path)});
}

Result<void> Publication::queue(const Change &change)
{
    const qint64 bytes = change.text.size() + change.sourceKey.size() + change.path.size();
    if (m_submission.changes.size() == limits::submissionOperations
        || m_partBytes + bytes > partTextBytes) {
        m_submission.hasMore = true;
        CAIRN_TRY(m_target.submit(m_submission));
        m_submission.changes.clear();
        m_submission.sequence = ++m_submission.part;
        m_partBytes = 0;
    }
    m_submission.changes += change;
    m_partBytes += bytes;
    return {};
}

Result<void> Publication::finish(SyncReport &report)
{
    QHash<QString, QString> gone = m_held;
    for (const Publishable &file : std::as_const(report.preview.files))
        gone.remove(file.path);
    const bool isComplete = report.preview.problem().isEmpty();
    if (isComplete) {
        for (const QString &path : gone.keys())
            CAIRN_TRY(remove(path));
    }

    m_submission.hasMore = false;
    m_submission.isFullScan = isComplete;
    if (!m_submission.changes.isEmpty() || !m_submission.origin.isNull()) {
        CAIRN_ASSIGN(const Receipt receipt, m_target.submit(m_submission));
        if (receipt.isQueued)
            return Error{ErrorCode::Busy,
                         Tr::tr("the store did not apply the submission: %1").arg("queued")};
        m_revision = receipt.revision;
    }
    report.added = m_added;
    report.changed = m_changed;
    report.deleted = m_deleted;
    report.deletionsHeld = isComplete ? 0 : gone.size();
    report.folder.health.revision = m_revision;
    report.folder.health.published = m_held.size() + m_added;
    report.folder.health.skipped = report.preview.skipped.size();
    return {};
}

} // namespace cairn::library
