#include "grant.h"

#include "paths.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <algorithm>

namespace cairn::library {
namespace {

bool anyCovers(const QStringList &prefixes, const QString &path)
{
    return std::ranges::any_of(prefixes,
                               [&path](const QString &prefix) { return covers(prefix, path); });
}

Error outsideGrant(const Grant &grant, const QString &path)
{
    return {ErrorCode::Unsafe, "prefix_not_granted: "
                                   + Tr::tr("\"%1\" is outside this key's prefixes (%2)")
                                         .arg(singleLine(path), grant.prefixes.join(", "))};
}

} // namespace

QStringList scopeNames()
{
    return {"status", "read", "submit", "memory", "code", "runs", "admin"};
}

QString scopeName(Scope scope)
{
    return scopeNames().at(int(scope));
}

Result<Scope> parseScope(const QString &name)
{
    if (const qsizetype at = scopeNames().indexOf(name.trimmed().toLower()); at >= 0)
        return Scope(at);
    return Error{ErrorCode::Invalid, Tr::tr("\"%1\" is not a scope; choose from %2")
                                         .arg(singleLine(name), scopeNames().join(", "))};
}

Result<void> Grant::require(Scope scope) const
{
    if (has(scope))
        return {};
    return Error{ErrorCode::Unsafe,
                 "missing_scope: "
                     + Tr::tr("this key lacks the scope \"%1\"").arg(scopeName(scope))};
}

Result<void> Grant::requireReading(const QString &path) const
{
    CAIRN_TRY(require(Scope::Read));
    if (prefixes.isEmpty() || anyCovers(prefixes, path))
        return {};
    return outsideGrant(*this, path);
}

Result<void> Grant::requireWriting(const QString &prefix) const
{
    CAIRN_TRY(require(Scope::Submit));
    if (prefixes.isEmpty() ? has(Scope::Admin) : anyCovers(prefixes, prefix))
        return {};
    if (!prefixes.isEmpty())
        return outsideGrant(*this, prefix);
    return Error{ErrorCode::Unsafe,
                 "prefix_required: " + Tr::tr("a key that submits needs a prefix")};
}

Result<QStringList> Grant::readableUnder(const QString &prefix) const
{
    CAIRN_TRY(require(Scope::Read));
    if (prefixes.isEmpty() || anyCovers(prefixes, prefix))
        return QStringList{prefix};
    QStringList sorted = prefixes;
    sorted.sort();
    QStringList readable;
    for (const QString &granted : std::as_const(sorted)) {
        if (covers(prefix, granted) && !anyCovers(readable, granted))
            readable += granted;
    }
    if (readable.isEmpty())
        return outsideGrant(*this, prefix);
    return readable;
}

} // namespace cairn::library
