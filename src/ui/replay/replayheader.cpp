#include "replayheader.h"

#include "engine/replay/replay.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QComboBox>

namespace cairn {

ReplayHeader::ReplayHeader(QAction *choose, QAction *commands, QAction *again, QWidget *parent)
    : QWidget(parent),
      m_title(new ElidedLabel),
      m_hash(new HashLabel(HashLabel::Click::Opens)),
      m_against(new QComboBox),
      m_revision(new QLineEdit)
{
    m_title->setFont(headingFont(1.15));
    m_against->addItems(
        {tr("Against the record"), tr("Against the working tree"), tr("Against a revision")});
    m_against->setAccessibleName(tr("What to replay against"));
    m_against->setToolTip(tr(
        "The record asks whether the run reproduces. Other code asks whether it still applies."));
    m_revision->setPlaceholderText(tr("Branch, tag or commit"));
    m_revision->setAccessibleName(m_revision->placeholderText());
    m_revision->setMaximumWidth(26 * fontMetrics().averageCharWidth());
    m_revision->hide();

    auto *row = rowLayout(this, spacing::tight, spacing::normal);
    row->addWidget(toolButton(choose, Qt::ToolButtonTextBesideIcon));
    row->addWidget(m_title);
    row->addWidget(m_hash);
    row->addStretch(1);
    row->addWidget(m_against);
    row->addWidget(m_revision);
    row->addWidget(toolButton(commands, Qt::ToolButtonTextBesideIcon));
    row->addWidget(toolButton(again));

    connect(m_hash, &HashLabel::activated, this, &ReplayHeader::packOpened);
    connect(m_against, &QComboBox::activated, this, [this](int choice) {
        m_revision->setVisible(choice == Revision);
        if (choice == Revision) {
            m_revision->setFocus();
            m_revision->selectAll();
        } else {
            emit againstChosen(choice == WorkingTree ? ReplayOptions::worktree : QString());
        }
    });
    connect(m_revision, &QLineEdit::returnPressed, this,
            [this] { emit againstChosen(m_revision->text().trimmed()); });
}

void ReplayHeader::setRun(const QString &title, const ObjectId &pack)
{
    m_title->setText(title);
    m_hash->setId(pack);
}

void ReplayHeader::setAgainst(const QString &against)
{
    const Choice choice = against.isEmpty()                    ? Record
                          : against == ReplayOptions::worktree ? WorkingTree
                                                               : Revision;
    m_against->setCurrentIndex(choice);
    m_revision->setVisible(choice == Revision);
    if (choice == Revision)
        m_revision->setText(against);
}

} // namespace cairn
