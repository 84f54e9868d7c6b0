#include "secrets.h"

#include "files.h"
#include "objectid.h"
#include "secretshapes.h"
#include "text.h"
#include "tr.h"
#include "userfolders.h"

#include <QDir>
#include <QRegularExpression>

namespace cairn::secrets {
namespace {

constexpr int fingerprintDigits = 16;

/// One empty file for each fingerprint, so that two processes never lose each other's choice.
constexpr const char *allowedFolder = "/allowed-secrets";

QString hintFor(QByteArrayView value, const Match &match)
{
    // A password shows none of itself; a key can spare its public prefix and three characters.
    if (match.publicLength == 0)
        return {};
    return QString::fromLatin1(value.first(match.publicLength)) + "…"
           + singleLine(QString::fromLatin1(value.last(3)));
}

} // namespace

QString Finding::description() const
{
    return hint.isEmpty() ? labelOfKind(kind) : labelOfKind(kind) + ' ' + hint;
}

QJsonObject Finding::toJson() const
{
    return {{"kind", kind},     {"line", line},        {"hint", hint}, {"fingerprint", fingerprint},
            {"guess", isGuess}, {"allowed", isAllowed}};
}

Allowed Allowed::load(const QString &projectRoot)
{
    return loadBelow(userfolders::projectData(projectRoot));
}

Result<void> Allowed::set(const QString &projectRoot, const QString &fingerprint, bool allowed)
{
    return setBelow(userfolders::projectData(projectRoot), fingerprint, allowed);
}

Allowed Allowed::loadBelow(const QString &folder)
{
    const QStringList names = QDir(folder + allowedFolder).entryList(QDir::Files);
    Allowed allowed;
    allowed.m_fingerprints = {names.begin(), names.end()};
    return allowed;
}

Result<void> Allowed::setBelow(const QString &folder, const QString &fingerprint, bool allowed)
{
    static const QRegularExpression shape(QString(R"(\A[0-9a-f]{%1}\z)").arg(fingerprintDigits));
    const QString name = fingerprint.toLower();
    if (!shape.match(name).hasMatch()) {
        return Error{
            ErrorCode::Invalid,
            Tr::tr("\"%1\" is not a fingerprint of 16 hex digits").arg(singleLine(fingerprint))};
    }
    QFile marker(folder + allowedFolder + '/' + name);
    if (allowed) {
        CAIRN_TRY(makePrivateFolder(folder + allowedFolder));
        return writeFile(marker.fileName(), {});
    }
    if (!marker.remove() && marker.exists())
        return writeError(marker.fileName(), marker.errorString());
    return {};
}

QList<Finding> scan(QByteArrayView text, const Allowed &allowed)
{
    QList<Finding> findings;
    int line = 1;
    qsizetype counted = 0;
    for (const Match &match : findMatches(text)) {
        line += int(std::count(text.begin() + counted, text.begin() + match.offset, '\n'));
        counted = match.offset;
        const QByteArrayView value = text.sliced(match.offset, match.length);
        const QString fingerprint = ObjectId::of(value).hex().left(fingerprintDigits);
        findings += {.kind = match.kind,
                     .isGuess = match.isGuess,
                     .isAllowed = allowed.contains(fingerprint),
                     .offset = match.offset,
                     .length = match.length,
                     .line = line,
                     .fingerprint = fingerprint,
                     .hint = hintFor(value, match)};
    }
    return findings;
}

QByteArray mask(QByteArrayView text, const QList<Finding> &findings)
{
    QByteArray masked;
    qsizetype copied = 0;
    for (const Finding &finding : findings) {
        if (!finding.mustNotLeave())
            continue;
        masked.append(text.sliced(copied, finding.offset - copied));
        masked.append("[masked: " + finding.kind.toLatin1() + ']');
        copied = finding.offset + finding.length;
    }
    return masked.append(text.sliced(copied));
}

Screened screen(const QString &text, const Allowed &allowed)
{
    const QByteArray bytes = toValidUtf8(text);
    const QList<Finding> findings = scan(bytes, allowed);
    const bool changes = std::ranges::any_of(findings, &Finding::mustNotLeave);
    return {changes ? QString::fromUtf8(mask(bytes, findings)) : text, findings};
}

} // namespace cairn::secrets
