#pragma once

#include "evidence.h"
#include "identity.h"

namespace cairn {

struct AttestOptions
{
    ObjectId pack; ///< Null finds the earliest run that left exactly this content.
    QString confidence;
    QString notes;
    std::optional<Identity> signer;
    /// Replace a sidecar that cannot be read, or whose notes or signature for this same content
    /// would be lost.
    bool force = false;
};

struct Attested
{
    QString path; ///< In the project.
    ObjectId pack;
    ObjectId content;
    bool replaced = false; ///< It had a sidecar that said something else.
};

struct AttestReport
{
    QList<Attested> attested;
    QList<std::pair<QString, Error>> refused; ///< By the path as it was given.
};

/// Writes sidecars, and only ones that their pack bears out. Keep one for a batch of files. For one
/// thread at a time.
class Attester
{
public:
    explicit Attester(const Store &store) : m_evidence(store) {}

    /// `path` names a file of the project, or its sidecar. Fails with NotFound if no run left this
    /// content there, Conflict if the named one did not, AlreadyExists (see `force`), or Unsafe.
    Result<Attested> attest(const QString &path, const AttestOptions &options,
                            const Progress &progress = {});

    /// Files as above, and of a folder those that git does not ignore and that a run left as they
    /// are. A folder with none is refused. Fails only with Cancelled.
    Result<AttestReport> attestAll(const QStringList &paths, const AttestOptions &options,
                                   const Progress &progress = {});

private:
    Result<void> attestFolder(const QString &folder, const AttestOptions &options,
                              AttestReport &report, const Progress &progress);
    Result<ObjectId> findPack(const QString &path, const ObjectId &content,
                              const Progress &progress);

    Evidence m_evidence;
};

} // namespace cairn
