#pragma once

#include "livememory.h"

#include "engine/handoff/chatpack.h"

namespace cairn {

/// Keeps the chat pack of the open project ready to be copied.
class Sender : public QObject
{
    Q_OBJECT

public:
    explicit Sender(LiveMemory &memory, QObject *parent = nullptr);

    /// It has no sections until the first one is made.
    const handoff::ChatPack &pack() const { return m_pack; }
    const handoff::PackOptions &options() const { return m_options; }
    void setOptions(const handoff::PackOptions &options);
    /// For what the memory's own changes do not cover, such as a new commit.
    void rebuild();
    void allowSecret(const QString &fingerprint, bool allowed);

    /// Emits leaving() as soon as pack() is up to date, and records that it was sent.
    void send();

signals:
    void packChanged();
    void leaving(const QString &text);
    void failed(const cairn::Error &error);

private:
    void sendIfReady();

    LiveMemory &m_memory;
    handoff::PackOptions m_options;
    handoff::ChatPack m_pack;
    bool m_wantsToSend = false;
    Job m_building;
    Job m_allowing;
    Job m_recording;
};

} // namespace cairn
