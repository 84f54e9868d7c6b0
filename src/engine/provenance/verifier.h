#pragma once

#include "evidence.h"
#include "trust.h"
#include "verification.h"

namespace cairn {

/// Checks files against their sidecars, the project's store and the reader's trust list. It writes
/// nothing and uses no cache; it remembers the packs that it has checked, so make a new one for
/// each batch. For one thread at a time.
class Verifier
{
public:
    /// The project need not have a store: its packs are then missing.
    Verifier(const QString &projectRoot, TrustList trust, bool requireSignature = false);

    /// `path` names a file or its sidecar. Whatever goes wrong is a verdict.
    Verification verifyFile(const QString &path, const Progress &progress = {});

    /// Each file once, and for a folder every file below it that has a sidecar, ignored by git or
    /// not. Fails only with Cancelled.
    Result<QList<Verification>> verify(const QStringList &paths, const Progress &progress = {});

private:
    Verification begin(const QString &file) const;
    void checkIntegrity(Verification &result, const Progress &progress);
    std::shared_ptr<const CheckedPack> checkPack(Verification &result);
    void checkVouching(Verification &result) const;

    QString m_root;
    TrustList m_trust;
    bool m_requireSignature;
    Result<Store> m_store;
    std::optional<Evidence> m_evidence;
};

} // namespace cairn
