#include "recordedanchors.h"

#include "log/ledger.h"
#include "log/lock.h"
#include "sessionfiles.h"

#include "engine/base/json.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/tr.h"

#include <QSet>

#include <algorithm>

namespace cairn::memory {
namespace {

const QString anchorsFile = sessionsFolder + "/anchors.jsonl";

Result<QByteArrayList> anchorLines(const Folder &folder)
{
    CAIRN_ASSIGN(const std::optional<QByteArray> bytes, readIn(folder, anchorsFile));
    QByteArrayList lines = bytes.value_or(QByteArray()).split('\n');
    lines.removeIf([](const QByteArray &line) { return line.trimmed().isEmpty(); });
    return lines;
}

Result<void> writeAnchorLines(const Folder &folder, const QByteArrayList &lines)
{
    return writeSessionFile(folder, anchorsFile, lines.isEmpty() ? "" : lines.join('\n') + '\n');
}

QString anchorId(const Anchor &anchor)
{
    const ObjectId hash =
        ObjectId::of(nameOf(anchor.type).toUtf8() + canonicalJson(anchor.payload));
    return "ANC-" + hash.hex().left(8).toUpper();
}

std::optional<RecordedAnchor> anchorOnLine(const QByteArray &line)
{
    const QJsonObject json = parseJson(line).object();
    const std::optional<Anchor> anchor = Anchor::fromJson(json);
    if (!anchor || !anchor->toItem())
        return std::nullopt;
    return RecordedAnchor{anchorId(*anchor), timeFrom(json["capturedAt"].toString()), *anchor};
}

QList<RecordedAnchor> anchorsOnLines(const QByteArrayList &lines)
{
    QList<RecordedAnchor> anchors;
    QSet<QString> seen;
    for (const QByteArray &line : lines) {
        if (const auto recorded = anchorOnLine(line); recorded && !seen.contains(recorded->id)) {
            seen += recorded->id;
            anchors += *recorded;
        }
    }
    return anchors;
}

} // namespace

Result<QList<RecordedAnchor>> recordedAnchors(const Folder &folder)
{
    CAIRN_ASSIGN(const QByteArrayList lines, anchorLines(folder));
    return anchorsOnLines(lines);
}

Result<RecordedAnchor> recordAnchor(const Folder &folder, Anchor::Type type,
                                    const QJsonValue &payload)
{
    const QString text =
        payload.isString() ? payload.toString() : QString::fromUtf8(canonicalJson(payload));
    const Anchor anchor{type, payload, "<!-- pactx:v1 " + nameOf(type) + ' ' + text + " -->"};
    const RecordedAnchor recorded{anchorId(anchor), QDateTime::currentDateTimeUtc(), anchor};
    if (canonicalJson(payload).size() > limits::anchorBytes) {
        return Error{ErrorCode::TooLarge,
                     Tr::tr("an anchor holds at most %L1 bytes; propose an update instead")
                         .arg(limits::anchorBytes)};
    }
    if (!anchor.toItem()) {
        return Error{ErrorCode::Invalid,
                     Tr::tr("the anchor says nothing; give it a text, or an object with a title")};
    }

    CAIRN_ASSIGN(const std::unique_ptr<Lock> lock, Lock::acquire(folder));
    CAIRN_ASSIGN(const QByteArrayList lines, anchorLines(folder));
    const QList<RecordedAnchor> waiting = anchorsOnLines(lines);
    if (const auto same = std::ranges::find(waiting, recorded.id, &RecordedAnchor::id);
        same != waiting.end())
        return *same;
    QJsonObject json = anchor.toJson();
    json.insert("capturedAt", timeText(recorded.time));
    const QByteArrayList grown = lines + QByteArrayList{canonicalJson(json)};
    if (waiting.size() >= limits::waitingAnchors
        || grown.join('\n').size() >= limits::memoryFileBytes) {
        return Error{ErrorCode::TooLarge,
                     Tr::tr("too many anchors are waiting; a person must review some first")};
    }
    CAIRN_TRY(writeAnchorLines(folder, grown));
    return recorded;
}

Result<void> removeAnchors(const Folder &folder, const QStringList &ids)
{
    const QSet<QString> unwanted(ids.begin(), ids.end());
    CAIRN_ASSIGN(const std::unique_ptr<Lock> lock, Lock::acquire(folder));
    CAIRN_ASSIGN(QByteArrayList lines, anchorLines(folder));
    const qsizetype removed = lines.removeIf([&unwanted](const QByteArray &line) {
        const std::optional<RecordedAnchor> recorded = anchorOnLine(line);
        return recorded && unwanted.contains(recorded->id);
    });
    return removed > 0 ? writeAnchorLines(folder, lines) : Result<void>();
}

} // namespace cairn::memory
