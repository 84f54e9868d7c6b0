#include "sidecar.h"

#include "projectpath.h"

#include "engine/base/json.h"
#include "engine/base/jsonreader.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"

#include <QJsonArray>

namespace cairn {
namespace {

const QString sidecarSuffix = QStringLiteral(".ctx.json");
const QString envelopeKey = QStringLiteral("signature");
constexpr int sidecarVersion = 1;

/// Keys count in any case, as they do for ctx. A repeated one is refused, since a person and a
/// program would each take a different value for the claim.
Result<QJsonObject> sidecarMembers(const QByteArray &text)
{
    JsonReader json(text);
    QSet<QString> seen;
    QByteArrayList kept;
    json.enterObject();
    for (QByteArray key; json.nextMember(key);) {
        const QString name = QString::fromUtf8(key).toCaseFolded();
        if (seen.contains(name))
            json.fail(Tr::tr("\"%1\" is given twice").arg(name));
        seen += name;
        kept += JsonWriter().value(name).take() + ':' + json.readCanonical();
    }
    if (!json.hasFailed() && !json.atEnd())
        json.fail(Tr::tr("there is text after the closing brace"));
    CAIRN_TRY(json.status());

    QJsonParseError error;
    const QJsonObject members = parseJson('{' + kept.join(',') + '}', &error).object();
    if (error.error != QJsonParseError::NoError)
        return Error{ErrorCode::Invalid, error.errorString()};
    return members;
}

Result<QString> claimedText(const QJsonObject &object, const QString &key)
{
    const QJsonValue value = object[key];
    if (!value.isString() && !value.isNull() && !value.isUndefined())
        return Error{ErrorCode::Invalid, Tr::tr("\"%1\" must be text in quotes").arg(key)};
    return value.toString();
}

Result<QStringList> claimedTexts(const QJsonObject &object, const QString &key)
{
    const QJsonValue value = object[key];
    const QJsonArray items = value.toArray();
    QStringList texts;
    for (const auto &item : items) {
        if (item.isString())
            texts += item.toString();
    }
    if (texts.size() != items.size()
        || (!value.isArray() && !value.isNull() && !value.isUndefined()))
        return Error{ErrorCode::Invalid,
                     Tr::tr("\"%1\" must be a list of texts in quotes").arg(key)};
    return texts;
}

Result<void> readOwnClaims(const QJsonObject &own, Sidecar &sidecar)
{
    if (own["version"].toInt() > sidecarVersion)
        return Error{ErrorCode::Unsupported, Tr::tr("it was written by a later version of Cairn")};
    CAIRN_ASSIGN(sidecar.path, claimedText(own, "path"));
    sidecar.content = ObjectId::fromRef(own["content"].toString().toLatin1()).value_or(ObjectId());
    if (sidecar.path.isEmpty() || sidecar.content.isNull())
        return Error{
            ErrorCode::Invalid,
            Tr::tr("\"cairn\" must give the file's \"path\" and the hash of its \"content\"")};
    if (!own.contains("signer"))
        return {};
    const QJsonObject signer = own["signer"].toObject();
    const auto key =
        PublicKey::fromDer(QByteArray::fromBase64(signer["public_key"].toString().toLatin1()));
    if (!key)
        return Error{ErrorCode::Invalid, Tr::tr("\"signer\" must give an Ed25519 \"public_key\"")};
    sidecar.signer = {signer["name"].toString(), *key};
    return {};
}

Result<SidecarFile> sidecarIn(const QByteArray &text)
{
    SidecarFile sidecar;
    sidecar.text = text;
    CAIRN_ASSIGN(sidecar.claims, sidecarMembers(text));
    sidecar.envelope = sidecar.claims.take(envelopeKey);
    const QJsonObject &claims = sidecar.claims;
    CAIRN_ASSIGN(sidecar.pack, claimedText(claims, "context_pack"));
    CAIRN_ASSIGN(sidecar.inputs, claimedTexts(claims, "inputs"));
    CAIRN_ASSIGN(sidecar.tools, claimedTexts(claims, "tools"));
    CAIRN_ASSIGN(sidecar.confidence, claimedText(claims, "confidence"));
    CAIRN_ASSIGN(sidecar.notes, claimedText(claims, "notes"));
    if (sidecar.pack.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("it names no \"context_pack\"")};
    if (claims.contains("cairn"))
        CAIRN_TRY(readOwnClaims(claims["cairn"].toObject(), sidecar));
    return sidecar;
}

} // namespace

QJsonObject Sidecar::toClaims() const
{
    QJsonObject own{{"version", sidecarVersion}, {"path", path}, {"content", content.ref()}};
    if (!signer.key.isNull())
        own["signer"] =
            QJsonObject{{"name", signer.name},
                        {"public_key", QString::fromLatin1(signer.key.der().toBase64())}};
    QJsonObject claims{{"context_pack", pack},
                       {"inputs", QJsonArray::fromStringList(inputs)},
                       {"tools", QJsonArray::fromStringList(tools)},
                       {"cairn", own}};
    if (!confidence.isEmpty())
        claims["confidence"] = confidence;
    if (!notes.isEmpty())
        claims["notes"] = notes;
    return claims;
}

QString sidecarPathOf(const QString &file)
{
    return file + sidecarSuffix;
}

bool isSidecarPath(const QString &path)
{
    return path.endsWith(sidecarSuffix) && path != sidecarSuffix
           && !path.endsWith('/' + sidecarSuffix);
}

QString artifactPathOf(const QString &path)
{
    return isSidecarPath(path) ? path.chopped(sidecarSuffix.size()) : path;
}

Result<SidecarFile> parseSidecar(const QByteArray &text)
{
    Result<SidecarFile> sidecar = sidecarIn(text);
    if (!sidecar)
        return Error{sidecar.error().code,
                     Tr::tr("parsing sidecar: %1").arg(sidecar.error().message)};
    return sidecar;
}

Result<SidecarFile> readSidecar(const QString &path)
{
    CAIRN_ASSIGN(const QByteArray text, readPlainFile(path, limits::sidecarBytes));
    return parseSidecar(text);
}

QByteArray sidecarText(QJsonObject claims, const QJsonObject &envelope)
{
    if (!envelope.isEmpty())
        claims[envelopeKey] = envelope;
    return indentJson(canonicalJson(claims)) + '\n';
}

} // namespace cairn
