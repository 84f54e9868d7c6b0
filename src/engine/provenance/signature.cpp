#include "signature.h"

#include "engine/base/json.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"

#include <QJsonArray>

namespace cairn {
namespace {

const QString inTotoPayloadType = QStringLiteral("application/vnd.in-toto+json");

QJsonObject statementOf(const Sidecar &sidecar, const QJsonObject &claims)
{
    const QJsonObject subject{{"name", sidecar.path},
                              {"digest", QJsonObject{{"sha256", sidecar.content.hex()}}}};
    return {{"_type", "https://in-toto.io/Statement/v1"},
            {"subject", QJsonArray{subject}},
            {"predicateType", "urn:cairn:sidecar:v1"},
            {"predicate", claims}};
}

/// DSSE's pre-authentication encoding: the bytes that are signed.
QByteArray signedBytes(const QString &type, const QByteArray &payload)
{
    const QByteArray typeBytes = type.toUtf8();
    return QByteArrayList{"DSSEv1", QByteArray::number(typeBytes.size()), typeBytes,
                          QByteArray::number(payload.size()), payload}
        .join(' ');
}

/// DSSE has verifiers accept both base64 alphabets. Empty if the text is in neither.
QByteArray fromEitherBase64(const QJsonValue &value)
{
    const QByteArray text = value.toString().toLatin1().replace('-', '+').replace('_', '/');
    const auto bytes =
        QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    return bytes ? *bytes : QByteArray();
}

} // namespace

Result<QJsonObject> signSidecar(const Sidecar &sidecar, const PrivateKey &key)
{
    const QByteArray payload = canonicalJson(statementOf(sidecar, sidecar.toClaims()));
    CAIRN_ASSIGN(const QByteArray signature, key.sign(signedBytes(inTotoPayloadType, payload)));
    const QJsonObject entry{{"keyid", key.publicKey().fingerprint().hex()},
                            {"sig", QString::fromLatin1(signature.toBase64())}};
    return QJsonObject{{"payloadType", inTotoPayloadType},
                       {"payload", QString::fromLatin1(payload.toBase64())},
                       {"signatures", QJsonArray{entry}}};
}

Result<void> checkSignature(const SidecarFile &sidecar)
{
    const auto refuse = [](const QString &cause) { return Error{ErrorCode::Invalid, cause}; };
    const QJsonObject envelope = sidecar.envelope.toObject();
    const QJsonArray signatures = envelope["signatures"].toArray();
    if (signatures.isEmpty())
        return refuse(Tr::tr("the signature has been removed from the sidecar"));
    if (signatures.size() > limits::envelopeSignatures)
        return refuse(
            Tr::tr("the sidecar has more than %1 signatures").arg(limits::envelopeSignatures));

    const QString type = envelope["payloadType"].toString();
    const QByteArray payload = fromEitherBase64(envelope["payload"]);
    const QByteArray message = signedBytes(type, payload);
    const auto isBySigner = [&](const QJsonValue &entry) {
        return sidecar.signer.key.verifies(message, fromEitherBase64(entry["sig"]));
    };
    if (std::none_of(signatures.begin(), signatures.end(), isBySigner))
        return refuse(
            Tr::tr("the signature was altered, or was not made by the key that the sidecar names"));
    if (type != inTotoPayloadType)
        return refuse(Tr::tr("what was signed is not an in-toto statement"));
    if (parseJson(payload).object() != statementOf(sidecar, sidecar.claims))
        return refuse(Tr::tr("the sidecar says something other than what was signed"));
    return {};
}

} // namespace cairn
