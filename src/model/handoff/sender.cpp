#include "sender.h"

#include "engine/base/files.h"
#include "engine/base/userfolders.h"
#include "engine/handoff/sent.h"
#include "engine/memory/apply.h"
#include "engine/select/index.h"

#include <QFileInfo>

namespace cairn {

Sender::Sender(ProjectSession &session) : m_memory(session.shared<LiveMemory>())
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(150));
    connect(&m_pause, &QTimer::timeout, this, [this] {
        write([request = *m_request](const memory::Folder &folder) {
            return request.remember(folder.projectRoot());
        });
        rebuild();
    });
    connect(&m_memory, &LiveMemory::changed, this, [this] {
        if (m_isWanted)
            refresh();
    });
}

bool Sender::isUpToDate() const
{
    return m_request && !m_pause.isActive() && !m_building.isRunning() && !m_writing.isRunning();
}

void Sender::setRequest(const handoff::PackRequest &request)
{
    if (m_request == request)
        return;
    m_request = request;
    m_pause.start();
}

void Sender::choose(const QString &path, handoff::Choice choice)
{
    write(
        [=](const memory::Folder &folder) {
            return handoff::Choices::set(folder.projectRoot(), path, choice);
        },
        [this] { rebuild(); });
}

void Sender::allowSecret(const QString &fingerprint, bool allowed)
{
    write(
        [=](const memory::Folder &folder) {
            return handoff::allowSecret(folder, fingerprint, allowed);
        },
        [this] { rebuild(); });
}

void Sender::refresh()
{
    m_isWanted = true;
    loadMetrics();
    if (!m_isBetweenParts)
        rebuild();
}

void Sender::startOver()
{
    if (m_isBetweenParts)
        rebuild();
}

void Sender::loadRequest()
{
    m_loading.start(
        [root = m_memory.loaded()->folder.projectRoot()] {
            return handoff::PackRequest::remembered(root);
        },
        [this](const handoff::PackRequest &request) {
            m_request = m_request.value_or(request);
            emit requestLoaded();
            rebuild();
        });
}

void Sender::loadMetrics()
{
    constexpr int charted = 60;
    if (!m_memory.loaded())
        return;
    m_measuring.start(
        [root = m_memory.loaded()->folder.projectRoot()] {
            return handoff::Metrics::load(root, charted);
        },
        [this](const Result<handoff::Metrics> &metrics) {
            m_metrics = metrics.valueOr({});
            emit metricsChanged();
            if (!metrics)
                emit failed(metrics.error());
        });
}

// Apart from the pack, since one of memory alone need not wait for a large project to be read.
void Sender::indexInBackground()
{
    if (m_index || m_indexing.isRunning() || !m_memory.loaded())
        return;
    m_indexing.start(
        [root = m_memory.loaded()->folder.projectRoot()](const Progress &progress) {
            return select::Index::ofWorkingTree(root, {}, progress);
        },
        [this](const Result<select::Index::Shared> &index) {
            if (!index)
                return;
            m_index = *index;
            refresh();
        });
}

void Sender::rebuild()
{
    m_isBetweenParts = false;
    if (!m_memory.loaded()) {
        m_waitingAction = {};
        m_building.cancel();
        return;
    }
    if (!m_request) {
        loadRequest();
        return;
    }
    handoff::PackRequest request = *m_request;
    request.listsFiles = m_index != nullptr;
    request.earlierIndex = m_index;
    m_building.start(
        [loaded = *m_memory.loaded(), request](const Progress &progress) {
            return handoff::makeChatPack(loaded.folder, loaded.memory, request, progress);
        },
        [this](const Result<handoff::ChatPack> &pack) {
            m_pack = pack.valueOr({});
            m_error = pack ? std::nullopt : std::optional(pack.error());
            m_isRecorded = false;
            if (m_pack.index)
                m_index = m_pack.index;
            indexInBackground();
            emit packChanged();
            actIfUpToDate();
        });
}

// In turn, since a Job drops the work that a newer one overtakes.
void Sender::write(const Write &work, const std::function<void()> &then)
{
    m_writes.append({work, then});
    startWriting();
}

void Sender::startWriting()
{
    if (!m_memory.loaded())
        m_writes.clear();
    if (m_writes.isEmpty() || m_writing.isRunning())
        return;
    const auto next = m_writes.takeFirst();
    m_writing.start(
        [work = next.first, folder = m_memory.loaded()->folder] { return work(folder); },
        [this, then = next.second](const Result<void> &written) {
            if (!written)
                emit failed(written.error());
            else if (then)
                then();
            startWriting();
            actIfUpToDate();
        });
}

void Sender::whenUpToDate(const std::function<void()> &action)
{
    m_waitingAction = action;
    if (m_pack.sections.isEmpty() && !m_building.isRunning())
        refresh();
    actIfUpToDate();
}

void Sender::actIfUpToDate()
{
    if (!isUpToDate())
        return;
    if (const auto action = std::exchange(m_waitingAction, {});
        action && !m_pack.sections.isEmpty())
        action();
}

void Sender::send(int part)
{
    whenUpToDate([this, part, meant = m_pack.parts] {
        // The number means nothing for another pack than the one that the user was looking at.
        const int index = part < meant.size() && m_pack.parts == meant ? part : 0;
        m_isBetweenParts = index + 1 < m_pack.parts.size();
        emit leaving(m_pack.parts.value(index, m_pack.text()), index);
        if (m_pack.parts.isEmpty() || (!m_isBetweenParts && !m_isRecorded))
            recordAsSent();
    });
}

void Sender::saveAs(const QString &path)
{
    whenUpToDate([this, path] {
        write([path, text = m_pack.text()](
                  const memory::Folder &) { return writeFile(path, text.toUtf8()); },
              [this, path] {
                  recordAsSent();
                  emit saved(path);
              });
    });
}

void Sender::stage()
{
    whenUpToDate([this] {
        const auto path = std::make_shared<QString>();
        write(
            [path, text = m_pack.text()](const memory::Folder &folder) -> Result<void> {
                const QString cache = userfolders::projectCache(folder.projectRoot());
                CAIRN_TRY(makePrivateFolder(cache));
                *path = cache + '/' + QFileInfo(folder.projectRoot()).fileName() + "-chat-pack.md";
                return writeFile(*path, text.toUtf8());
            },
            [this, path] { emit staged(*path); });
    });
}

void Sender::recordAsSent()
{
    m_isRecorded = true;
    write(
        [pack = m_pack](const memory::Folder &folder) -> Result<void> {
            CAIRN_TRY(handoff::recordSent(folder, pack));
            CAIRN_TRY(memory::recover(folder));
            return {};
        },
        [this] { loadMetrics(); });
}

} // namespace cairn
