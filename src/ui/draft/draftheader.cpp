#include "draftheader.h"

#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>

namespace cairn {

DraftHeader::DraftHeader(QWidget *parent)
    : QWidget(parent), m_title(new ElidedLabel), m_lineage(rowLayout(nullptr, 0, spacing::tight))
{
    m_title->setFont(headingFont(1.15));
    m_lineage->setAlignment(Qt::AlignLeft);
    auto *discard = new QPushButton(tr("Discard…"));
    QPushButton *finalize = primaryButton(tr("Finalize"));
    finalize->setToolTip(tr("Store the draft as a new pack. The original stays as it is."));
    m_finalize = finalize;
    auto *leave = new QAction(themedIcon("x-lg"), tr("Close and Keep the Draft"), this);
    connect(discard, &QPushButton::clicked, this, &DraftHeader::discardRequested);
    connect(finalize, &QPushButton::clicked, this, &DraftHeader::finalizeRequested);
    connect(leave, &QAction::triggered, this, &DraftHeader::closeRequested);

    auto *words = columnLayout(nullptr, 0, spacing::tight);
    words->addWidget(m_title);
    words->addLayout(m_lineage);
    auto *row = rowLayout(this, 0, spacing::normal);
    row->setContentsMargins(spacing::pane, spacing::pane, spacing::normal, spacing::tight);
    row->addLayout(words, 1);
    row->addWidget(discard);
    row->addWidget(finalize);
    row->addWidget(toolButton(leave));
}

void DraftHeader::setLineage(const QList<Ancestor> &lineage)
{
    const QString title = lineage.value(0).title;
    m_title->setText(title.isEmpty() ? tr("Draft") : tr("Draft of “%1”").arg(title));
    while (const std::unique_ptr<QLayoutItem> item{m_lineage->takeAt(0)})
        delete item->widget();

    constexpr qsizetype shownAncestors = 3;
    for (qsizetype i = 0; i < std::min(lineage.size(), shownAncestors); ++i) {
        auto *link = new HashLabel(HashLabel::Click::Opens);
        link->setId(lineage[i].pack);
        if (!lineage[i].title.isEmpty())
            link->setToolTip(formats::plainToolTip(lineage[i].title));
        connect(link, &HashLabel::activated, this, &DraftHeader::packRequested);
        m_lineage->addWidget(new ElidedLabel(i == 0 ? tr("Forked from") : "←", Tone::Dim));
        m_lineage->addWidget(link);
    }
    if (const int more = int(lineage.size() - shownAncestors); more > 0)
        m_lineage->addWidget(new ElidedLabel(tr("← %n more", nullptr, more), Tone::Dim));
}

void DraftHeader::setCanFinalize(bool can)
{
    m_finalize->setEnabled(can);
}

} // namespace cairn
