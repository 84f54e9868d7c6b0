#include "runheading.h"

#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace cairn {

RunHeading::RunHeading(Side side, QWidget *parent)
    : QWidget(parent),
      m_side(side),
      m_title(new ElidedLabel),
      m_facts(new ElidedLabel({}, Tone::Dim)),
      m_hash(new HashLabel)
{
    auto *letter =
        new ElidedLabel(side == Side::A ? "A" : "B", side == Side::A ? Tone::Removed : Tone::Added);
    letter->setFont(headingFont(1.6));
    m_title->setFont(headingFont());
    m_facts->setFont(smallFont());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(spacing::pane, spacing::tight, spacing::tight, spacing::tight);
    grid->setHorizontalSpacing(spacing::normal);
    grid->setVerticalSpacing(0);
    grid->addWidget(letter, 0, 0, 2, 1);
    grid->addWidget(m_title, 0, 1, 1, 2);
    grid->addWidget(m_facts, 1, 1);
    grid->addWidget(m_hash, 1, 2);
    grid->setColumnStretch(1, 1);
}

void RunHeading::describe(const ComparedRuns &compared)
{
    const OpenRun &open = compared.run(m_side);
    const QString &title = compared.title(m_side);
    QStringList facts{tr("%n step(s)", nullptr, int(open.run->steps.size())),
                      formats::relativeTime(open.run->created.toDateTime()), open.run->model};
    facts.removeAll(QString());
    m_title->setText(title.isEmpty() ? tr("Untitled run") : title);
    m_facts->setText(facts.join(" · "));
    m_hash->setId(open.pack);
}

} // namespace cairn
