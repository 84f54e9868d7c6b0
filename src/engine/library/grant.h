#pragma once

#include "engine/base/result.h"

#include <QStringList>

namespace cairn::library {

enum class Scope {
    Status, ///< Learn that the server is up.
    Read,   ///< The library's seven operations.
    Submit, ///< Publish into the library.
    Memory, ///< Read the project's memory, and propose changes to it.
    Code,   ///< Read the project's code.
    Runs,   ///< Read past runs.
    Admin,  ///< All of these. It stands alone.
};

/// As typed and stored: "read".
QString scopeName(Scope scope);
QStringList scopeNames();
/// Fails with Invalid.
Result<Scope> parseScope(const QString &name);

/// What a caller may do. The default allows nothing. Refusals are ErrorCode::Unsafe, and their
/// messages start with ctxfs's "missing_scope", "prefix_required" or "prefix_not_granted".
struct Grant
{
    QString name; ///< For logs and the list of revisions.
    QList<Scope> scopes;
    /// Where in the library it may read and submit. With none it reads all and submits nothing.
    QStringList prefixes;

    /// The user whose files these are.
    static Grant owner() { return {.name = "owner", .scopes = {Scope::Admin}}; }

    bool has(Scope scope) const { return scopes.contains(scope) || scopes.contains(Scope::Admin); }
    Result<void> require(Scope scope) const;
    Result<void> requireReading(const QString &path) const;
    Result<void> requireWriting(const QString &prefix) const;
    /// What it may read at or below `prefix`, as prefixes that do not overlap. Fails if nothing.
    Result<QStringList> readableUnder(const QString &prefix) const;
};

} // namespace cairn::library
