#pragma once

#include "engine/base/result.h"

#include <QJsonObject>
#include <QSet>

/// The one scan that everything passes before it leaves the machine. It takes linear time, works
/// on any bytes, and is safe on any thread.
namespace cairn::secrets {

struct Finding
{
    QString kind; ///< Stable: "github-token", "private-key".
    /// A guess only warns. Anything else has the shape of a known key, and is masked or blocks.
    bool isGuess = false;
    bool isAllowed = false; ///< The user has said that it may leave.
    qsizetype offset = 0;   ///< In bytes of UTF-8.
    qsizetype length = 0;
    int line = 0;        ///< From 1.
    QString fingerprint; ///< 16 hex digits, the same wherever this value occurs.
    QString hint;        ///< Safe to show: "ghp_…9xQ". Empty for a password.

    bool mustNotLeave() const { return !isGuess && !isAllowed; }
    /// Its kind and hint, for people.
    QString description() const;
    QJsonObject toJson() const;
};

/// The findings that the user lets through in one project. They are kept in the user's own
/// folders, so that a project cannot allow its own secrets.
class Allowed
{
public:
    static Allowed load(const QString &projectRoot);
    /// Fails with Invalid if `fingerprint` is not one.
    static Result<void> set(const QString &projectRoot, const QString &fingerprint, bool allowed);
    /// The same for what is no project: the choices are kept below `folder`, which is the user's.
    static Allowed loadBelow(const QString &folder);
    static Result<void> setBelow(const QString &folder, const QString &fingerprint, bool allowed);

    bool contains(const QString &fingerprint) const { return m_fingerprints.contains(fingerprint); }

private:
    QSet<QString> m_fingerprints;
};

/// In order, and never overlapping.
QList<Finding> scan(QByteArrayView text, const Allowed &allowed = {});

/// `text` with "[masked: <kind>]" in place of each of its findings that must not leave.
QByteArray mask(QByteArrayView text, const QList<Finding> &findings);

struct Screened
{
    QString text;
    QList<Finding> findings; ///< Their places are those in the text before masking.
};

/// scan() and mask() in one.
Screened screen(const QString &text, const Allowed &allowed = {});

} // namespace cairn::secrets
