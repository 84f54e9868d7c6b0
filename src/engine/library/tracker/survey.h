#pragma once

#include "source.h"

#include <variant>

namespace cairn::library {

/// A file that is fit to publish.
struct Publishable
{
    QString path; ///< Relative to the source.
    qint64 sizeBytes = 0;
    QString version;                 ///< The SHA-256 of its bytes as they are.
    QList<secrets::Finding> guesses; ///< What may be a secret, and only warns.
    QSet<QString> allowedSecrets; ///< Fingerprints of the known shapes that the user lets through.
};

/// What a folder would publish, and what not.
struct Preview
{
    QList<Publishable> files;
    QList<Skipped> skipped;

    /// Why the scan is incomplete; empty if it is complete.
    QString problem() const;
    QJsonObject toJson() const;
};

/// Judges the files of one folder, and remembers its verdicts by their stamps.
class Survey
{
public:
    /// Gets each fit file whose version the library lacks, with the very bytes that were judged.
    struct Receiver
    {
        std::function<bool(const Publishable &)> holds;
        std::function<Result<void>(const Publishable &, const QByteArray &text)> take;
    };

    Result<Preview> run(Source &source, const SourceScan &scan, const QString &prefix,
                        const secrets::Allowed &allowed, const Receiver &receiver,
                        const Progress &progress);

private:
    QHash<QString, std::pair<QByteArray, std::variant<Publishable, Skipped>>> m_known;
};

} // namespace cairn::library
