#pragma once

#include "livememory.h"

#include "engine/handoff/metrics.h"
#include "engine/handoff/taskpack.h"

namespace cairn {

/// Keeps the chat pack of the open project ready to leave. It comes from ProjectSession::shared().
class Sender : public QObject
{
    Q_OBJECT

public:
    explicit Sender(ProjectSession &session);

    /// It has no sections until the first one is made, and while there is an error().
    const handoff::ChatPack &pack() const { return m_pack; }
    const std::optional<Error> &error() const { return m_error; }
    const handoff::Metrics &metrics() const { return m_metrics; }
    bool isUpToDate() const;
    Job &building() { return m_building; }

    /// Empty until the remembered one has been read.
    const std::optional<handoff::PackRequest> &request() const { return m_request; }
    /// The pack follows once typing pauses.
    void setRequest(const handoff::PackRequest &request);
    void choose(const QString &path, handoff::Choice choice);
    void allowSecret(const QString &fingerprint, bool allowed);

    /// For what the memory's own changes do not cover, such as an edited file. Between the first
    /// and the last part of a pack it does nothing, so that the parts belong together.
    void refresh();
    /// Gives up on the remaining parts, and refreshes.
    void startOver();

    /// Emits leaving() as soon as pack() is up to date, and records that it was sent. `part`
    /// counts from 0, and matters only if the pack has parts.
    void send(int part = 0);
    /// Writes the whole pack there, and records that it was sent.
    void saveAs(const QString &path);
    /// Writes it to a file of its own for dragging, and emits staged(). That is not yet sending.
    void stage();
    void recordAsSent();

signals:
    void requestLoaded();
    void packChanged();
    void metricsChanged();
    void leaving(const QString &text, int part);
    void staged(const QString &path);
    void saved(const QString &path);
    void failed(const cairn::Error &error);

private:
    using Write = std::function<Result<void>(const memory::Folder &)>;

    void loadRequest();
    void loadMetrics();
    void indexInBackground();
    void rebuild();
    void write(const Write &work, const std::function<void()> &then = {});
    void startWriting();
    void whenUpToDate(const std::function<void()> &action);
    void actIfUpToDate();

    LiveMemory &m_memory;
    std::optional<handoff::PackRequest> m_request;
    handoff::ChatPack m_pack;
    std::optional<Error> m_error;
    handoff::Metrics m_metrics;
    std::shared_ptr<const select::Index> m_index;
    bool m_isWanted = false; ///< Nothing is indexed for a page that nobody has opened.
    bool m_isBetweenParts = false;
    bool m_isRecorded = false;
    std::function<void()> m_waitingAction;
    QList<std::pair<Write, std::function<void()>>> m_writes;
    QTimer m_pause;
    Job m_loading;
    Job m_indexing;
    Job m_building;
    Job m_writing;
    Job m_measuring;
};

} // namespace cairn
