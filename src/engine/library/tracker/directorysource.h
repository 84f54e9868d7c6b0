#pragma once

#include "source.h"

namespace cairn::library {

/// A directory of this machine, without what is hidden, linked or ignored. It changes nothing
/// there.
class DirectorySource final : public Source
{
public:
    DirectorySource(TrackedFolder folder, QString root)
        : m_folder(std::move(folder)), m_root(std::move(root))
    {}

    Result<SourceScan> scan(const Progress &progress) override;
    Result<QByteArray> read(const SourceFile &file) override;

private:
    TrackedFolder m_folder;
    QString m_root;
};

} // namespace cairn::library
