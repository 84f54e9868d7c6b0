#include "undo.h"

#include "disk.h"
#include "ledger.h"
#include "operations.h"
#include "unmerge.h"

#include "engine/base/tr.h"
#include "engine/memory/format/document.h"
#include "engine/memory/format/prose.h"
#include "engine/memory/rewrite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace cairn::memory {
namespace {

/// The keys, defaults and headings that pactx adds by itself when it rebuilds a file.
constexpr QStringView wordsOfPactx =
    u"spec_version 1.0 sprint SPRINT_CURRENT active_task recommended_model Medium status "
    u"IN_PROGRESS Current Goal Define goal Recently Completed x No items Facts & Discoveries "
    u"Rejected Hypotheses / Known Errors (DO NOT RETRY) None Immediate Next Action Define next "
    u"action Requirements & Business Rules id type title satisfied_by satisfies active functional "
    u"Glossary & Contracts Decision Reason date superseded_by superseded_date superseded_reason";

QString wordsOf(const QString &text)
{
    static const QRegularExpression gap(R"([^\p{L}\p{N}]+)");
    return (' ' + text + ' ').toLower().replace(gap, " ");
}

void collectTexts(const QJsonValue &value, QStringList &texts)
{
    if (value.isString())
        texts += {value.toString(), sanitisedLikePactx(value.toString())};
    const QJsonObject members = value.toObject();
    for (const auto &member : members)
        collectTexts(member, texts);
    const QJsonArray elements = value.toArray();
    for (const auto &element : elements)
        collectTexts(element, texts);
}

/// pactx rebuilds a file and keeps no copy of the result, so an edit by hand can only be told by
/// wording that comes neither from the earlier text nor from what pactx was given.
bool isExplainedBy(const QByteArray &current, const QStringList &sources)
{
    static const QRegularExpression divider(R"([:,\[\]*])");
    const QString all = sources.join('\n');
    const QStringList oldLines = all.split('\n');
    const QSet<QString> unchanged(oldLines.begin(), oldLines.end());
    const QString known = wordsOf(all + ' ' + wordsOfPactx.toString());
    const auto isKnown = [&known](const QString &phrase) {
        return known.contains(wordsOf(phrase));
    };
    return std::ranges::all_of(QString::fromUtf8(current).split('\n'), [&](const QString &line) {
        return unchanged.contains(line) || std::ranges::all_of(line.split(divider), isKnown);
    });
}

bool isLedger(const QString &path)
{
    return path == ledgerFile || path == oldLedgerFile;
}

} // namespace

Undo::Undo(Folder folder, const Files &files)
    : m_folder(std::move(folder)), m_present(files), m_files(files)
{}

Result<void> Undo::takeBack(const Manifest &manifest)
{
    for (const FileChange &file : manifest.files) {
        if (!m_present.contains(file.path) && !m_files.contains(file.path)) {
            CAIRN_ASSIGN(const std::optional<QByteArray> bytes, readIn(m_folder, file.path));
            if (bytes) {
                m_present.insert(file.path, *bytes);
                m_files.insert(file.path, *bytes);
            }
        }
        if (isLedger(file.path) || bytesAt(m_files, file.path) == file.before)
            continue;
        if (!isMemoryFile(file.path))
            restore(file);
        else if (manifest.isOurs)
            takeBackOurs(file);
        else
            takeBackTheirs(manifest, file);
    }
    takeBackLedger(manifest);
    m_merged.removeDuplicates();
    return {};
}

QList<FileChange> Undo::changes() const
{
    return differences(m_present, m_files);
}

void Undo::restore(const FileChange &file)
{
    if (file.before)
        m_files.insert(file.path, *file.before);
    else
        m_files.remove(file.path);
}

void Undo::takeBackOurs(const FileChange &file)
{
    const std::optional<QByteArray> current = bytesAt(m_files, file.path);
    if (file.before == file.after)
        return;
    if (current == file.after || (!file.before && hasSameLines(*current, *file.after)))
        return restore(file);
    if (!current) {
        m_merged += file.path;
        return;
    }
    const std::optional<QByteArray> undone =
        file.before && file.after ? withChangeUndone(*file.before, *file.after, *current)
                                  : std::nullopt;
    if (!undone || Document(file.path, *undone).error()) {
        m_conflicts += file.path;
        return;
    }
    m_files.insert(file.path, *undone);
    m_merged += file.path;
}

void Undo::takeBackTheirs(const Manifest &manifest, const FileChange &file)
{
    const QJsonObject operations = manifest.operations();
    const bool concernsRequirements = !operations["createdRequirements"].toArray().isEmpty()
                                      || !operations["updatedRequirements"].toArray().isEmpty();
    if (file.path == requirementsFile && file.before && !manifest.isRollback
        && !concernsRequirements)
        return;
    const std::optional<QByteArray> current = bytesAt(m_files, file.path);
    if (!current) {
        if (manifest.isRollback)
            restore(file);
        return;
    }

    QStringList sources = {QString::fromUtf8(file.before.value_or(QByteArray()))};
    collectTexts(operations, sources);
    for (const QString &hash : manifest.targets) {
        for (const FileChange &earlier :
             readManifest(m_folder, manifestPath(hash)).valueOr({}).files) {
            if (earlier.path == file.path && earlier.before)
                sources += QString::fromUtf8(*earlier.before);
        }
    }
    const QString createdHash = manifest.createdHashes.value(file.path);
    if (createdHash.isEmpty() ? isExplainedBy(*current, sources)
                              : ObjectId::of(*current).hex() == createdHash)
        return restore(file);
    if (createdHash.isEmpty() && !manifest.isRollback && itemsIn(operations).isEmpty()) {
        m_unexplained += file.path;
        return restore(file);
    }
    m_conflicts += file.path;
}

void Undo::takeBackLedger(const Manifest &manifest)
{
    QList<FileChange> ledgers = manifest.files;
    ledgers.removeIf([](const FileChange &file) { return !isLedger(file.path); });
    const auto isUntouched = [this](const FileChange &file) {
        const std::optional<QByteArray> current = bytesAt(m_files, file.path);
        return current == file.before || current == file.after;
    };
    if (manifest.isOurs && std::ranges::all_of(ledgers, isUntouched)) {
        for (const FileChange &file : std::as_const(ledgers))
            restore(file);
        return;
    }

    // Others' entries may have come in since, through git.
    Result<Ledger> ledger = Ledger::of(m_files);
    if (!ledger)
        return;
    const qsizetype entries = ledger->entries().size();
    ledger->remove({manifest.hash});
    for (const FileChange &file : std::as_const(ledgers)) {
        if (manifest.isRollback && file.before)
            ledger->merge(Ledger::parse(file.path, *file.before).valueOr({}));
    }
    if (ledger->entries().size() != entries)
        ledger->storeIn(m_files);
}

Error handEditError(const QString &path)
{
    return {
        ErrorCode::Conflict,
        Tr::tr("%1 has been edited since, and undoing the change would lose that edit").arg(path)};
}

} // namespace cairn::memory
