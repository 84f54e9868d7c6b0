#include "entrypane.h"

#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QTabBar>

namespace cairn {

EntryPane::EntryPane(QWidget *parent)
    : QWidget(parent), m_aspects(new QTabBar), m_verdict(new ElidedLabel), m_diff(new DiffView)
{
    m_aspects->setDrawBase(false);
    m_aspects->setUsesScrollButtons(false);
    m_aspects->addTab(tr("Call"));
    m_aspects->addTab({});
    m_diff->setWrapping(true);
    connect(m_aspects, &QTabBar::currentChanged, this, &EntryPane::loadDiff);

    auto *bar = rowLayout(nullptr, 0, spacing::tight);
    bar->setContentsMargins(spacing::tight, 0, spacing::normal, 0);
    bar->addWidget(m_aspects);
    bar->addSpacing(spacing::normal);
    bar->addWidget(m_verdict, 1);
    for (const Side side : {Side::A, Side::B}) {
        auto *open = new QAction(themedIcon("box-arrow-up-right", Tone::Dim),
                                 tr("Open in %1").arg(side == Side::A ? "A" : "B"), this);
        connect(open, &QAction::triggered, this, [this, side] {
            emit placeRequested(OpenRun(m_compared->run(side)), *m_compared->place(m_entry, side));
        });
        m_open.at(size_t(side)) = open;
        bar->addWidget(toolButton(open, Qt::ToolButtonTextBesideIcon));
    }
    bar->addWidget(toolButton(m_diff->sideBySideAction()));

    auto *column = columnLayout(this);
    column->addLayout(bar);
    column->addWidget(new Divider);
    column->addWidget(m_diff, 1);
    showEntry({}, -1);
}

void EntryPane::showEntry(const SharedComparison &compared, int entry)
{
    m_compared = compared;
    m_entry = entry;
    for (const Side side : {Side::A, Side::B})
        m_open.at(size_t(side))->setEnabled(entry >= 0 && compared->place(entry, side));

    const bool isCall = entry >= 0 && compared->isCall(entry);
    const bool showsCall = isCall && compared->drift(entry) != QList{DriftKind::Reasoning};
    const QSignalBlocker blocker(m_aspects);
    m_aspects->setTabVisible(int(Aspect::Call), isCall);
    m_aspects->setTabText(int(Aspect::Text), isCall ? tr("Result") : tr("Text"));
    m_aspects->setCurrentIndex(int(showsCall ? Aspect::Call : Aspect::Text));
    loadDiff();
}

void EntryPane::loadDiff()
{
    if (m_entry < 0) {
        m_loading.cancel();
        m_verdict->setText({});
        m_diff->setDiff({});
        return;
    }
    const auto aspect = Aspect(m_aspects->currentIndex());
    m_loading.start(
        [compared = m_compared, entry = m_entry, aspect] { return compared->diff(entry, aspect); },
        [this](const Result<EntryDiff> &found) {
            const EntryDiff shown = found.valueOr({});
            m_verdict->setTone(found ? Tone::Dim : Tone::Error);
            m_verdict->setText(found ? verdictOf(shown) : formats::sentence(found.error()));
            m_diff->setDiff(shown.diff, shown.fileName);
        });
}

QString EntryPane::verdictOf(const EntryDiff &found) const
{
    if (found.isSame)
        return found.diff.isEmpty() ? tr("Empty in both runs") : tr("The same in both runs");
    if (!m_compared->line(m_entry, Side::B))
        return tr("Only in %1").arg("A");
    if (!m_compared->line(m_entry, Side::A))
        return tr("Only in %1").arg("B");
    return tr("From A (−) to B (+)");
}

} // namespace cairn
