#include "copiedlinks.h"

#include "engine/store/holds.h"

#include <QApplication>
#include <QClipboard>

namespace cairn {

CopiedLinks::CopiedLinks(ProjectSession &session) : m_session(session)
{
    connect(QApplication::clipboard(), &QClipboard::dataChanged, this, &CopiedLinks::noteCopy);
}

void CopiedLinks::noteCopy()
{
    // What is copied in other programs is not looked at.
    if (!QApplication::activeWindow() || !m_session.store())
        return;
    const std::optional<ObjectId> pack =
        ObjectId::fromHex(QApplication::clipboard()->text().remove("ctx://").toLatin1());
    if (!pack)
        return;
    m_copied +=
        *pack; // The earlier ones too, since starting anew may drop work that has not begun.
    m_holding.start(
        [store = *m_session.store(), packs = m_copied]() mutable {
            packs.removeIf([&store](const ObjectId &id) { return !store.hasPack(id); });
            return holdPacks(store, packs, Hold::Cited);
        },
        [this](const Result<void> &held) {
            if (held)
                m_copied.clear();
        });
}

} // namespace cairn
