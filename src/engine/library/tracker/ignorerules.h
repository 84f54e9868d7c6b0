#pragma once

#include "engine/library/globpattern.h"

#include <QList>

namespace cairn::library {

/// Rules in the syntax of .gitignore, for where git is not there to ask. Later ones win.
class IgnoreRules
{
public:
    /// `folder` is what the rules are relative to: empty, or ending in "/". `file` is how they are
    /// named in a reason. A line that is no pattern is passed over, as git does.
    void add(const QString &text, const QString &folder, const QString &file);
    /// The rule that ignores the path, as "file: line". An empty one if a "!" rule takes it in,
    /// and nothing if no rule speaks of it.
    std::optional<QString> verdictOn(const QString &path, bool isFolder) const;

private:
    struct Rule
    {
        Glob glob;
        QString literal; ///< Part of every path that it matches, which is quicker to look for.
        QString folder;
        bool isForFolders = false;
        QString reason;
    };
    QList<Rule> m_rules;
};

} // namespace cairn::library
