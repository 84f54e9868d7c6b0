#include "submission.h"

#include "librarylimits.h"
#include "paths.h"

#include "engine/base/files.h"
#include "engine/base/objectid.h"
#include "engine/base/secrets.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QJsonArray>

namespace cairn::library {
namespace {

Error badSubmission(const QString &message)
{
    return {ErrorCode::Invalid, message};
}

Result<void> checkLabels(const QStringList &labels)
{
    for (const QString &label : labels) {
        if (label.toUtf8().size() > limits::libraryLabelBytes) {
            return Error{ErrorCode::TooLarge, Tr::tr("\"%1\" is longer than %2 bytes")
                                                  .arg(singleLine(label, 40),
                                                       QString::number(limits::libraryLabelBytes))};
        }
    }
    return {};
}

Result<void> checkOneOf(const QString &field, const QString &value, const QStringList &choices)
{
    if (choices.contains(value))
        return {};
    return badSubmission(Tr::tr("\"%1\" must be one of: %2").arg(field, choices.join(", ")));
}

Result<void> checkOrigin(const Origin &origin)
{
    if (!origin.path.isEmpty())
        CAIRN_TRY(checkPath(origin.path));
    return checkLabels({origin.remote, origin.commit});
}

Result<void> checkPut(const Change &put)
{
    CAIRN_TRY(checkOneOf("doc_class", put.docClass, {"append", "editable", "immutable"}));
    CAIRN_TRY(checkOrigin(put.origin));
    if (put.text.size() > limits::libraryFileBytes)
        return tooLargeError(put.path, limits::libraryFileBytes);
    if (put.text.contains('\0') || !put.text.isValidUtf8())
        return badSubmission(Tr::tr("%1 is not UTF-8 text").arg(put.path));
    if (const double confidence = put.producer.confidence.value_or(0);
        confidence < 0 || confidence > 1)
        return badSubmission(Tr::tr("\"%1\" must be from %2 to %3").arg("confidence", "0", "1"));
    return checkLabels(put.producer.warnings
                       + QStringList{put.fileFormat, put.producer.name, put.producer.version});
}

Result<void> checkChange(const Change &change, const QString &prefix)
{
    using enum Change::Kind;
    if (change.sourceKey.isEmpty())
        return badSubmission(Tr::tr("\"%1\" is required").arg("source_key"));
    CAIRN_TRY(checkLabels(
        {change.sourceKey, change.sourceVersion, change.failureCode, change.failureMessage}));
    if (change.kind == Put || change.kind == Move || !change.path.isEmpty()) {
        CAIRN_TRY(checkPath(change.path));
        if (!change.path.startsWith(prefix + '/')) {
            return Error{ErrorCode::Unsafe,
                         "prefix_not_granted: "
                             + Tr::tr("\"%1\" is not below the submission's prefix \"%2\"")
                                   .arg(change.path, prefix)};
        }
    }
    if (change.kind == Move && !ObjectId::fromRef(change.expectedHash.toLatin1()))
        return badSubmission(Tr::tr("\"expected_content_hash\" must be sha256: and 64 hex digits"));
    if (change.kind == Decision) {
        return checkOneOf("state", change.state,
                          {"upload_required", "stored", "absent", "skipped", "retryable_failure",
                           "terminal_failure"});
    }
    return change.kind == Put ? checkPut(change) : Result<void>();
}

} // namespace

Origin Origin::below(const QString &relativePath) const
{
    return isNull() ? Origin()
                    : Origin{remote, commit,
                             path.isEmpty() ? relativePath : QString(path + '/' + relativePath)};
}

QJsonValue Origin::toJson() const
{
    return isNull() ? QJsonValue()
                    : QJsonObject{{"remote", remote}, {"commit", commit}, {"path", path}};
}

Origin Origin::fromJson(const QJsonValue &json)
{
    return {json["remote"].toString(), json["commit"].toString(), json["path"].toString()};
}

QJsonObject Producer::toJson() const
{
    return {{"producer", name},
            {"producer_version", version},
            {"confidence", confidence ? QJsonValue(*confidence) : QJsonValue()},
            {"warnings", QJsonArray::fromStringList(warnings)}};
}

Result<void> Submission::check() const
{
    if (changes.size() > limits::submissionOperations) {
        return Error{
            ErrorCode::TooLarge,
            Tr::tr("a submission takes at most %1 operations").arg(limits::submissionOperations)};
    }
    if (part < 0 || part >= limits::submissionParts) {
        return Error{ErrorCode::TooLarge,
                     Tr::tr("a submission takes at most %1 parts").arg(limits::submissionParts)};
    }
    CAIRN_TRY(checkPath(prefix));
    CAIRN_TRY(checkLabels({writerId, runId}));
    CAIRN_TRY(checkOrigin(origin));
    for (const Change &change : changes)
        CAIRN_TRY(checkChange(change, prefix));
    return {};
}

Result<void> Submission::checkSecrets() const
{
    for (const Change &change : changes) {
        for (const secrets::Finding &finding : secrets::scan(withLineFeeds(change.text))) {
            if (finding.isGuess || change.allowedSecrets.contains(finding.fingerprint))
                continue;
            return badSubmission(
                "secret_found: "
                + Tr::tr(
                      "line %1 of \"%2\" holds a secret: %3; if it is harmless, list %4 in the file's \"allowed_secrets\"")
                      .arg(QString::number(finding.line), singleLine(change.path),
                           finding.description(), finding.fingerprint));
        }
    }
    return {};
}

QJsonObject Receipt::toJson() const
{
    QJsonObject json{{"submission_id", id},
                     {"state", isQueued ? "queued" : "applied"},
                     {"operation_count", operationCount},
                     {"error", QJsonValue()},
                     {"revision", revision}};
    if (inventory) {
        QJsonArray held;
        for (const auto &[key, version] : inventory->asKeyValueRange())
            held += QJsonObject{{"source_key", key}, {"source_version", version}};
        json["inventory"] = held;
    }
    return json;
}

Result<Receipt> Receipt::fromJson(const QJsonObject &json)
{
    const QString state = json["state"].toString();
    if (state != "applied" && state != "queued") {
        return Error{ErrorCode::Conflict, Tr::tr("the store did not apply the submission: %1")
                                              .arg(singleLine(json["error"].toString(state)))};
    }
    Receipt receipt{.id = json["submission_id"].toString(),
                    .isQueued = state == "queued",
                    .operationCount = json["operation_count"].toInteger(),
                    .revision = json["revision"].toInteger()};
    if (json["inventory"].isArray()) {
        receipt.inventory.emplace();
        const QJsonArray held = json["inventory"].toArray();
        for (const auto &file : held)
            receipt.inventory->insert(file[u"source_key"].toString(),
                                      file[u"source_version"].toString());
    }
    return receipt;
}

} // namespace cairn::library
