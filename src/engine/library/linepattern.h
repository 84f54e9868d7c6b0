#pragma once

#include "engine/base/result.h"

#include <QByteArrayView>

#include <memory>

namespace cairn::library {

/// A regular expression in ripgrep's syntax, which never matches across lines. It runs on RE2, in
/// linear time. For one thread at a time.
class LinePattern
{
public:
    /// A line without its line feed, and its first match; all within the text that was searched.
    struct Hit
    {
        QByteArrayView line;
        QByteArrayView match;
    };

    /// Fails with Invalid.
    static Result<LinePattern> compile(const QString &pattern);

    /// False only if the text with this trigram filter cannot match.
    bool mayMatch(QByteArrayView filter) const;
    /// The first of these whole lines that matches.
    std::optional<Hit> firstIn(QByteArrayView lines) const;

private:
    struct Compiled;
    std::shared_ptr<Compiled> m_compiled;
};

} // namespace cairn::library
