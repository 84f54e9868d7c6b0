#pragma once

#include "keys.h"

namespace cairn {

/// The public keys in a file of PEM blocks. Fails with Invalid or Unsupported if it holds anything
/// else, and never leaves a key out silently.
Result<QList<Signer>> readPublicKeys(const QString &path);
/// What readPublicKeys() and `openssl pkey -pubin` read.
QByteArray publicKeyText(const Signer &signer);

/// The keys that the reader accepts, under the names that the reader gave them.
class TrustList
{
public:
    /// In the user's own folders, where no project can supply it.
    static QString usersFile();
    /// Empty until the user trusts a key.
    static Result<TrustList> ofUser();
    /// A list that the user named. Fails with Unsafe if it lies in the project that it is to judge.
    static Result<TrustList> fromFile(const QString &path, const QString &projectRoot);

    /// Adds the keys to the list in `file`, or renames those that it has.
    static Result<void> add(const QString &file, const QList<Signer> &signers);
    /// `which` is a name, or 8 or more digits of a fingerprint. Fails with NotFound or Ambiguous.
    static Result<Signer> remove(const QString &file, const QString &which);

    const QList<Signer> &signers() const { return m_signers; }
    std::optional<Signer> find(const PublicKey &key) const;

private:
    QList<Signer> m_signers;
};

} // namespace cairn
