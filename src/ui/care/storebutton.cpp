#include "storebutton.h"

#include "engine/care/upkeep/cleanup.h"
#include "ui/widgets/icons.h"

namespace cairn {

StoreButton::StoreButton(ProjectSession &session) : m_session(session)
{
    setAutoRaise(true);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIcon(themedIcon("database", Tone::Dim));
    setFont(smallFont());
    setText(tr("Store"));
    setToolTip(tr("Check the store, clean it up, or forget a run"));
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::seconds(1));
    connect(&m_pause, &QTimer::timeout, this, &StoreButton::measure);
    connect(&session, &ProjectSession::packsChanged, this, &StoreButton::refresh);
    measure();
}

void StoreButton::refresh()
{
    m_pause.start();
}

void StoreButton::measure()
{
    if (!m_session.store())
        return;
    m_measuring.start([store = *m_session.store()] { return measureStore(store); },
                      [this](const Result<StoreSize> &size) {
                          setText(size ? tr("Store: %1").arg(describeBytes(size->bytes))
                                       : tr("Store"));
                      });
}

} // namespace cairn
