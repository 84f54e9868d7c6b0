#pragma once

#include "keys.h"

#include <QJsonObject>
#include <QStringList>

namespace cairn {

/// A file's claim to come from a pack; docs/provenance.md gives the format. All of it is untrusted.
struct Sidecar
{
    QString pack; ///< In any form that Store::resolve() takes.
    QStringList inputs;
    QStringList tools;
    QString confidence;
    QString notes;

    // What ctx has no place for. A sidecar written for ctx leaves these empty.
    QString path; ///< Of the file, in its project.
    ObjectId content;
    Signer signer;

    /// The members above as JSON.
    QJsonObject toClaims() const;
};

/// A sidecar as it was read.
struct SidecarFile : Sidecar
{
    QByteArray text;
    QJsonObject claims; ///< Every member but the envelope, unknown ones included.
    QJsonValue envelope = QJsonValue::Undefined;

    bool claimsSignature() const { return !envelope.isUndefined() || !signer.key.isNull(); }
};

QString sidecarPathOf(const QString &file);
bool isSidecarPath(const QString &path);
/// The file that a sidecar's path belongs to; any other path stays as it is.
QString artifactPathOf(const QString &path);

/// Fails with Invalid, or Unsupported for a later version.
Result<SidecarFile> parseSidecar(const QByteArray &text);
/// Also fails with NotFound, TooLarge, Io, or Unsafe for a link.
Result<SidecarFile> readSidecar(const QString &path);
/// `envelope` is empty for an unsigned sidecar.
QByteArray sidecarText(QJsonObject claims, const QJsonObject &envelope = {});

} // namespace cairn
