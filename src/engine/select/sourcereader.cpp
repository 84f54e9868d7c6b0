#include "sourcereader.h"

#include "selectlimits.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"

namespace cairn::select {

std::optional<QByteArray> SourceReader::read(const QString &path, const GitId &blob)
{
    if (m_isWorkingTree) {
        const QString whole = m_root + '/' + path;
        if (platform::statusOf(whole).kind != platform::FileKind::Regular)
            return std::nullopt;
        const Result<QByteArray> bytes = readFile(whole, limits::indexedCodeBytes);
        return bytes && GitId::ofBlob(*bytes) == blob ? std::optional(*bytes) : std::nullopt;
    }
    if (!m_git) {
        Result<std::unique_ptr<GitObjects>> git = GitObjects::open(m_root);
        if (!git)
            return std::nullopt;
        m_git = *std::move(git);
    }
    return m_git->blob(blob);
}

} // namespace cairn::select
