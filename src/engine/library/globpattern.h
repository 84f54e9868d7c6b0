#pragma once

#include "engine/base/result.h"

#include <memory>

namespace re2 {
class RE2;
}

namespace cairn::library {

/// A pattern for whole paths. `*`, `?` and `[…]` stay within a segment; `**` is a segment of its
/// own and spans any number. Case counts. Matching takes linear time.
class Glob
{
public:
    /// Fails with Invalid.
    static Result<Glob> compile(const QString &pattern);
    bool matches(const QByteArray &path) const;

private:
    std::shared_ptr<const re2::RE2> m_expression;
};

} // namespace cairn::library
