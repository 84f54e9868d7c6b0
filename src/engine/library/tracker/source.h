#pragma once

#include "folders.h"

#include "engine/base/progress.h"
#include "engine/base/secrets.h"
#include "engine/library/submission.h"

namespace cairn::library {

/// Why a file or a folder is not published.
enum class Skip { Hidden, Ignored, Link, Special, BadName, TooLarge, NotText, Secret, Unreadable };

struct Skipped
{
    QString path; ///< Relative to the source. A folder's ends in "/".
    Skip reason = Skip::Ignored;
    QString detail;                   ///< The rule that ignores it, or why it could not be read.
    QList<secrets::Finding> findings; ///< For a secret.

    /// The reason, for people.
    QString description() const;
    QJsonObject toJson() const;
};

struct SourceFile
{
    QString path; ///< Relative to the source.
    /// The same for as long as the bytes are, which spares reading them. Empty if unsure.
    QByteArray stamp;
};

struct SourceScan
{
    QList<SourceFile> files;
    QList<Skipped> skipped; ///< Anything unreadable makes the scan incomplete.
    Origin origin;
};

/// Where a tracked folder's files come from. The tracker judges their names, text and secrets.
class Source
{
public:
    virtual ~Source() = default;
    /// Fails with NotFound if the source is offline, which only makes the scan incomplete.
    virtual Result<SourceScan> scan(const Progress &progress) = 0;
    /// Fails with TooLarge past limits::libraryFileBytes, with Unsafe for a link, and with NotFound
    /// or Io.
    virtual Result<QByteArray> read(const SourceFile &file) = 0;
    /// Its folder is no longer tracked.
    virtual void discard() {}
};

/// The source for the folder's kind. `root` is the library's folder. Fails with Unsupported.
Result<std::unique_ptr<Source>> openSource(const TrackedFolder &folder, const QString &root);

} // namespace cairn::library
