#include "manifesttab.h"

#include "engine/base/jsonwriter.h"
#include "model/common/formats.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/emptystate.h"

namespace cairn {

ManifestTab::ManifestTab(QWidget *parent)
    : QStackedWidget(parent), m_text(new CodeView), m_state(new EmptyState)
{
    m_text->setAccessibleName(tr("Manifest"));
    addWidget(m_state);
    addWidget(m_text);
}

void ManifestTab::showPack(const Store &store, const ObjectId &pack)
{
    if (std::exchange(m_pack, pack) == pack)
        return;
    if (pack.isNull()) {
        m_reading.cancel();
        showState("broadcast", tr("Not packed yet"),
                  tr("A run gets its manifest when the agent pauses, or the project is closed."));
        return;
    }
    showState("hourglass-split", tr("Reading the manifest…"));
    m_reading.start(
        [store, pack]() -> Result<QString> {
            CAIRN_ASSIGN(const QByteArray bytes, store.read(pack));
            return QString::fromUtf8(indentJson(bytes));
        },
        [this](const Result<QString> &text) {
            if (!text) {
                m_pack.reset();
                showState("exclamation-octagon", tr("Cannot read the manifest"),
                          formats::sentence(text.error()));
                return;
            }
            m_text->setText(*text, Syntax::ofTag("json"));
            setCurrentWidget(m_text);
        });
}

void ManifestTab::showState(const QString &iconName, const QString &title, const QString &sentence)
{
    m_state->setContent(iconName, title, sentence);
    setCurrentWidget(m_state);
}

} // namespace cairn
