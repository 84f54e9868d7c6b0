#include "submission.h"

#include "librarylimits.h"

#include "engine/base/files.h"
#include "engine/base/jsonreader.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QJsonArray>

#include <algorithm>
#include <array>
#include <functional>

// Not QJsonDocument: a text's bytes decide its hash, and Qt drops a byte order mark at its start.
namespace cairn::library {
namespace {

struct KindFields
{
    QByteArray name;
    QByteArrayList required;
    QByteArrayList optional;
};

/// In the order of Change::Kind.
const std::array<KindFields, 4> &kindFields()
{
    static const std::array<KindFields, 4> kinds{
        {{"delete", {}, {}},
         {"move", {"path", "expected_content_hash"}, {}},
         {"put",
          {"path", "doc_class", "file_format", "text", "provenance"},
          {"origin", "allowed_secrets"}},
         {"decision",
          {"state"},
          {"path", "failure_code", "failure_message", "retry_after_seconds"}}}};
    return kinds;
}

void refuseField(JsonReader &json, const QByteArray &key)
{
    json.fail(Tr::tr("unknown field \"%1\"").arg(singleLine(QString::fromUtf8(key), 60)));
}

void requireFields(JsonReader &json, const QByteArrayList &seen, const QByteArrayList &required)
{
    for (const QByteArray &key : required) {
        if (!seen.contains(key))
            json.fail(Tr::tr("\"%1\" is required").arg(QString::fromLatin1(key)));
    }
}

/// Gives each member that is not null to `readField`, and returns their names.
QByteArrayList readFields(JsonReader &json,
                          const std::function<void(const QByteArray &)> &readField)
{
    QByteArrayList seen;
    json.enterObject();
    for (QByteArray key; json.nextMember(key);) {
        if (json.takeNull())
            continue;
        if (seen.contains(key))
            json.fail(Tr::tr("\"%1\" is given twice").arg(QString::fromLatin1(key)));
        readField(key);
        seen += key;
    }
    return seen;
}

double readNumber(JsonReader &json)
{
    bool isNumber = false;
    const double number = json.readRaw().toDouble(&isNumber);
    if (!isNumber)
        json.fail(Tr::tr("a number is expected"));
    return number;
}

Origin readOrigin(JsonReader &json)
{
    Origin origin;
    const QByteArrayList seen = readFields(json, [&](const QByteArray &key) {
        if (key == "remote")
            origin.remote = json.readString();
        else if (key == "commit")
            origin.commit = json.readString();
        else if (key == "path")
            origin.path = json.readString();
        else
            refuseField(json, key);
    });
    requireFields(json, seen, {"remote", "commit"});
    return origin;
}

Producer readProducer(JsonReader &json)
{
    Producer producer;
    const QByteArrayList seen = readFields(json, [&](const QByteArray &key) {
        if (key == "producer") {
            producer.name = json.readString();
        } else if (key == "producer_version") {
            producer.version = json.readString();
        } else if (key == "confidence") {
            producer.confidence = readNumber(json);
        } else if (key == "warnings") {
            for (json.enterArray(); json.nextElement();) {
                producer.warnings += json.readString();
                if (producer.warnings.size() > limits::provenanceWarnings)
                    json.fail(
                        Tr::tr("a file takes at most %1 warnings").arg(limits::provenanceWarnings),
                        ErrorCode::TooLarge);
            }
        } else {
            refuseField(json, key);
        }
    });
    requireFields(json, seen, {"producer"});
    return producer;
}

QSet<QString> readFingerprints(JsonReader &json)
{
    QSet<QString> fingerprints;
    for (json.enterArray(); json.nextElement();) {
        fingerprints += json.readString().toLower();
        if (fingerprints.size() > limits::allowedSecrets)
            json.fail(Tr::tr("a file takes at most %1 allowed secrets").arg(limits::allowedSecrets),
                      ErrorCode::TooLarge);
    }
    return fingerprints;
}

Change readChange(JsonReader &json)
{
    static const QHash<QByteArray, QString Change::*> strings{
        {"source_key", &Change::sourceKey},
        {"source_version", &Change::sourceVersion},
        {"path", &Change::path},
        {"doc_class", &Change::docClass},
        {"file_format", &Change::fileFormat},
        {"expected_content_hash", &Change::expectedHash},
        {"state", &Change::state},
        {"failure_code", &Change::failureCode},
        {"failure_message", &Change::failureMessage}};
    Change change;
    QByteArray kind;
    const QByteArrayList seen = readFields(json, [&](const QByteArray &key) {
        if (const auto member = strings.value(key))
            change.*member = json.readString();
        else if (key == "kind")
            kind = json.readUtf8();
        else if (key == "text")
            change.text = json.readUtf8();
        else if (key == "provenance")
            change.producer = readProducer(json);
        else if (key == "origin")
            change.origin = readOrigin(json);
        else if (key == "allowed_secrets")
            change.allowedSecrets = readFingerprints(json);
        else if (key == "retry_after_seconds")
            change.retryAfterSeconds = readNumber(json);
        else
            refuseField(json, key);
    });

    const auto place =
        size_t(std::ranges::find(kindFields(), kind, &KindFields::name) - kindFields().begin());
    if (place == kindFields().size()) {
        json.fail(Tr::tr("\"%1\" must be one of: %2").arg("kind", "put, move, delete, decision"));
        return change;
    }
    change.kind = Change::Kind(place);
    const KindFields &fields = kindFields().at(place);
    const QByteArrayList required =
        fields.required + QByteArrayList{"kind", "source_key", "source_version"};
    requireFields(json, seen, required);
    for (const QByteArray &key : seen) {
        if (!required.contains(key) && !fields.optional.contains(key))
            refuseField(json, key);
    }
    return change;
}

void readBatch(JsonReader &json, Submission &submission)
{
    const QByteArrayList seen = readFields(json, [&](const QByteArray &key) {
        if (key == "run_id") {
            submission.runId = json.readString();
        } else if (key == "sequence") {
            submission.sequence = json.readInteger();
        } else if (key == "is_full_scan") {
            submission.isFullScan = json.readBool();
        } else if (key == "origin") {
            submission.origin = readOrigin(json);
        } else if (key == "part") {
            submission.part =
                int(std::clamp<qint64>(json.readInteger(), -1, limits::submissionParts));
        } else if (key == "more") {
            submission.hasMore = json.readBool();
        } else if (key == "inventory") {
            submission.wantsInventory = json.readBool();
        } else if (key == "operations") {
            for (json.enterArray(); json.nextElement();) {
                submission.changes += readChange(json);
                if (submission.changes.size() > limits::submissionOperations)
                    json.fail(submission.check().error().message, ErrorCode::TooLarge);
            }
        } else {
            refuseField(json, key);
        }
    });
    requireFields(json, seen, {"run_id", "sequence", "is_full_scan", "operations"});
}

void writeChange(JsonWriter &json, const Change &change)
{
    json.beginObject().key("kind").utf8(kindFields().at(size_t(change.kind)).name);
    json.member("source_key", change.sourceKey).member("source_version", change.sourceVersion);
    if (change.kind != Change::Kind::Delete && !change.path.isEmpty())
        json.member("path", change.path);
    if (change.kind == Change::Kind::Put) {
        json.member("doc_class", change.docClass).member("file_format", change.fileFormat);
        json.key("text").utf8(change.text);
        json.key("provenance").raw(canonicalJson(change.producer.toJson()));
        if (!change.origin.isNull())
            json.key("origin").raw(canonicalJson(change.origin.toJson()));
        if (!change.allowedSecrets.isEmpty())
            json.key("allowed_secrets")
                .raw(canonicalJson(QJsonArray::fromStringList(change.allowedSecrets.values())));
    } else if (change.kind == Change::Kind::Move) {
        json.member("expected_content_hash", change.expectedHash);
    } else if (change.kind == Change::Kind::Decision) {
        json.member("state", change.state).member("failure_code", change.failureCode);
        json.member("failure_message", change.failureMessage);
        if (change.retryAfterSeconds)
            json.member("retry_after_seconds", *change.retryAfterSeconds);
    }
    json.endObject();
}

} // namespace

Result<Submission> Submission::parse(QByteArrayView body)
{
    if (body.size() > limits::submissionBytes)
        return tooLargeError(Tr::tr("the submission"), limits::submissionBytes);
    Submission submission;
    JsonReader json(body);
    const QByteArrayList seen = readFields(json, [&](const QByteArray &key) {
        if (key == "writer_id")
            submission.writerId = json.readString();
        else if (key == "writer_prefix")
            submission.prefix = json.readString();
        else if (key == "submission")
            readBatch(json, submission);
        else
            refuseField(json, key);
    });
    requireFields(json, seen, {"writer_id", "writer_prefix", "submission"});
    if (!json.atEnd())
        json.fail(Tr::tr("text follows the submission"));
    CAIRN_TRY(json.status());
    if (json.repairedCharacters() > 0)
        return Error{ErrorCode::Invalid,
                     Tr::tr("%1 is not UTF-8 text").arg(Tr::tr("the submission"))};
    return submission;
}

QByteArray Submission::toJson() const
{
    JsonWriter json;
    json.beginObject().member("writer_id", writerId).member("writer_prefix", prefix);
    json.key("submission").beginObject().member("run_id", runId).member("sequence", sequence);
    json.member("is_full_scan", isFullScan);
    // What ctxfs lacks is left out unless it is used.
    if (!origin.isNull())
        json.key("origin").raw(canonicalJson(origin.toJson()));
    if (part > 0 || hasMore)
        json.member("part", part).member("more", hasMore);
    if (wantsInventory)
        json.member("inventory", true);
    json.key("operations").beginArray();
    for (const Change &change : changes)
        writeChange(json, change);
    return json.endArray().endObject().endObject().take();
}

} // namespace cairn::library
