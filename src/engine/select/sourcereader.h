#pragma once

#include "engine/git/gitobjects.h"

namespace cairn::select {

/// Fetches the bytes that an index was made from, which it does not keep. For one thread at a time.
class SourceReader
{
public:
    SourceReader(QString projectRoot, bool isWorkingTree)
        : m_root(std::move(projectRoot)), m_isWorkingTree(isWorkingTree)
    {}

    /// Only bytes that hash to `blob`: nothing if the file has changed or gone since.
    std::optional<QByteArray> read(const QString &path, const GitId &blob);

private:
    QString m_root;
    bool m_isWorkingTree;
    std::unique_ptr<GitObjects> m_git;
};

} // namespace cairn::select
