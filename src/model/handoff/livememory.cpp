#include "livememory.h"

#include "model/common/folderstamp.h"

namespace cairn {
namespace {

size_t stampOf(const memory::Folder &folder)
{
    size_t stamp = 0;
    for (const QString &inside : {QString(), memory::decisionsFolder, QString(".pactx")})
        stamp += folderStamp(folder.path() + '/' + inside);
    return stamp;
}

Result<LiveMemory::Loaded> loadFrom(const Result<memory::Folder> &folder)
{
    CAIRN_TRY(folder);
    CAIRN_ASSIGN(const memory::Memory memory, folder->load());
    return LiveMemory::Loaded{*folder, memory};
}

} // namespace

LiveMemory::LiveMemory(ProjectSession &session) : m_root(session.root())
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, &LiveMemory::refresh);
}

void LiveMemory::refresh()
{
    using Look = std::pair<size_t, std::optional<Result<Loaded>>>;
    m_timer.stop();
    m_looking.start(
        [root = m_root, known = m_stamp]() -> Look {
            const Result<memory::Folder> folder = memory::Folder::find(root);
            const size_t stamp = folder ? stampOf(*folder) : qHash(folder.error().message);
            if (stamp == known)
                return {stamp, std::nullopt};
            return {stamp, loadFrom(folder)};
        },
        [this](const Look &look) {
            m_stamp = look.first;
            m_timer.start();
            if (look.second)
                take(*look.second);
        });
}

void LiveMemory::create()
{
    if (!m_creating.isRunning()) {
        m_creating.start([root = m_root] { return loadFrom(memory::Folder::init(root)); },
                         [this](const Result<Loaded> &result) { take(result); });
    }
}

void LiveMemory::take(const Result<Loaded> &result)
{
    m_loaded = result ? std::optional(*result) : std::nullopt;
    m_error = result ? std::nullopt : std::optional(result.error());
    emit changed();
}

} // namespace cairn
