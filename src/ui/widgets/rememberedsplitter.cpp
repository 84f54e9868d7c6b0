#include "rememberedsplitter.h"

#include "model/common/preferences.h"

namespace cairn {

RememberedSplitter::RememberedSplitter(const QString &name, Qt::Orientation orientation,
                                       const QList<Pane> &panes)
    : QSplitter(orientation), m_key("splitters/" + name)
{
    QList<int> shares;
    for (const Pane &pane : panes) {
        addWidget(pane.widget);
        shares += 100 * pane.percent; // above any minimum size, which would skew the shares
    }
    setChildrenCollapsible(false);
    if (!restoreState(preferences::value(m_key).toByteArray()))
        setSizes(shares);
    connect(this, &QSplitter::splitterMoved, this, [this] { m_chosen = saveState(); });
}

RememberedSplitter::~RememberedSplitter()
{
    if (!m_chosen.isEmpty())
        preferences::setValue(m_key, m_chosen);
}

} // namespace cairn
