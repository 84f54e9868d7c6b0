#pragma once

#include "library.h"

#include <QUrl>

#include <memory>

namespace cairn::library {

/// A server that holds a library.
struct Endpoint
{
    QUrl url; ///< Empty for the library on this machine.
    QString token;
    QString caFile; ///< If given, only these authorities are trusted.

    bool isLocal() const { return url.isEmpty(); }
    bool isLoopback() const;
    /// Takes https, or http on loopback, with no credentials or query. Fails with Invalid or
    /// Unsafe.
    static Result<QUrl> parseUrl(const QString &text);
};

/// Where the library of `root` is read and published: `url` if given, else CAIRN_ENDPOINT or
/// CTXD_CTXFS_URL, else what saveEndpoint() saved. "local" in any of these means this machine.
/// The token is CAIRN_API_KEY or CTXD_CTXFS_API_KEY, else the one saved for that address.
Result<Endpoint> findEndpoint(const QString &root, const QString &url = {},
                              const QString &caFile = {});
/// Saves the address and the authority's file, but not the token.
Result<void> saveEndpoint(const QString &root, const Endpoint &endpoint);

/// Keeps the token for that address alone, in a file of the user's that others cannot read.
Result<void> saveToken(const QUrl &url, const QString &token);
/// Fails with NotFound if none was saved.
Result<void> forgetToken(const QUrl &url);

/// The library at the endpoint, or the one in `root` if that is local. It does no I/O.
std::shared_ptr<const Library> openLibrary(const QString &root, const Endpoint &endpoint);

} // namespace cairn::library
