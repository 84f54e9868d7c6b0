#include "folderpane.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/linepainter.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cairn {
namespace {

struct HealthLook
{
    QString icon;
    Tone tone = Tone::Dim;
    QString words;
};

HealthLook lookOf(const library::TrackedFolder &folder)
{
    using enum library::FolderHealth::Outcome;
    const library::FolderHealth &health = folder.health;
    const QString problem = singleLine(health.problem, 400);
    if (health.outcome == Failed)
        return {"x-circle-fill", Tone::Error, FolderPane::tr("Sync failed: %1").arg(problem)};
    if (folder.isRemoved)
        return {"dash-circle", Tone::Dim, FolderPane::tr("Its files leave at the next sync")};
    if (health.outcome == Incomplete)
        return {"exclamation-triangle-fill", Tone::Warning,
                FolderPane::tr("Removals wait: %1").arg(problem)};
    if (health.outcome == Never)
        return {"circle", Tone::Dim, FolderPane::tr("Not synced yet")};
    QString words = FolderPane::tr("%Ln file(s) published", nullptr, int(health.published));
    if (health.skipped > 0)
        words += " · " + FolderPane::tr("%Ln left out", nullptr, int(health.skipped));
    return {"check-circle-fill", Tone::Success, words};
}

class FolderDelegate final : public QStyledItemDelegate
{
public:
    FolderDelegate(const LibrarySession &library, QObject *parent)
        : QStyledItemDelegate(parent), m_library(library)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + spacing::normal};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const library::TrackedFolder folder = m_library.state().folders.value(index.row());
        const HealthLook look = lookOf(folder);
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, Theme().selection());
        QRect line = option.rect.adjusted(spacing::pane, spacing::tight, -spacing::normal, 0);
        line.setHeight(option.fontMetrics.height());
        LinePainter top(*painter, line);
        top.icon(look.icon, look.tone);
        top.text(formats::relativeTime(folder.health.lastSuccess), smallFont(), Tone::Dim,
                 LinePainter::Side::Right);
        top.text(singleLine(folder.name), option.font, Tone::Plain);
        line.translate(0, line.height());
        LinePainter(*painter, line.adjusted(spacing::icon + spacing::normal, 0, 0, 0))
            .text(look.words, smallFont(), look.tone == Tone::Success ? Tone::Dim : look.tone);
    }

private:
    const LibrarySession &m_library;
};

} // namespace

FolderPane::FolderPane(LibrarySession &library, const QList<QAction *> &tools, QWidget *parent)
    : QWidget(parent), m_library(library), m_list(new QListWidget), m_follows(new QCheckBox)
{
    auto *heading = new ElidedLabel(tr("Published folders"));
    heading->setFont(headingFont());
    auto *top = rowLayout();
    top->setContentsMargins(spacing::pane, spacing::tight, spacing::tight, spacing::tight);
    top->addWidget(heading, 1);
    for (QAction *tool : tools)
        top->addWidget(toolButton(tool));
    m_list->setAccessibleName(heading->text());
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new FolderDelegate(library, m_list));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    auto *bottom = rowLayout();
    bottom->setContentsMargins(spacing::pane, spacing::tight, spacing::tight, spacing::tight);
    bottom->addWidget(m_follows);
    auto *column = columnLayout(this);
    column->addLayout(top);
    column->addWidget(m_list);
    column->addLayout(bottom);

    connect(&library, &LibrarySession::updated, this, &FolderPane::showFolders);
    connect(m_list, &QListWidget::currentRowChanged, this, &FolderPane::chosenChanged);
    connect(m_list, &QListWidget::activated, this, &FolderPane::activated);
    connect(m_follows, &QCheckBox::clicked, &library, &LibrarySession::setFollows);
    showFolders();
}

std::optional<library::TrackedFolder> FolderPane::chosenFolder() const
{
    const QList<library::TrackedFolder> &folders = m_library.state().folders;
    const int row = m_list->currentRow();
    return row >= 0 && row < folders.size() ? std::optional(folders[row]) : std::nullopt;
}

void FolderPane::setFolderActions(const QList<QAction *> &actions)
{
    m_list->addActions(actions);
}

void FolderPane::showFolders()
{
    const LibrarySession::State &state = m_library.state();
    const QString chosen =
        m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole).toString() : QString();
    while (m_list->count() > state.folders.size())
        delete m_list->takeItem(m_list->count() - 1);
    int current = 0;
    for (int row = 0; row < state.folders.size(); ++row) {
        const library::TrackedFolder &folder = state.folders[row];
        QListWidgetItem *item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const QString words = lookOf(folder).words;
        item->setText(singleLine(folder.name) + ": " + words);
        item->setData(Qt::UserRole, folder.name);
        item->setToolTip(
            formats::plainToolTip(whereFrom(folder) + " → " + folder.prefix + '\n' + words));
        current = folder.name == chosen ? row : current;
    }
    m_list->setCurrentRow(current);
    constexpr int mostRowsShown = 4;
    m_list->setFixedHeight(qMin(m_list->count(), mostRowsShown)
                           * qMax(0, m_list->sizeHintForRow(0)));
    m_list->viewport()->update();
    m_follows->setVisible(!state.folders.isEmpty());
    m_follows->setEnabled(!state.hasFollower);
    m_follows->setChecked(state.hasFollower || m_library.follows());
    m_follows->setText(state.hasFollower ? tr("The tracker follows changes")
                                         : tr("Follow changes"));
    m_follows->setToolTip(tr("Publish changes every ten seconds while this project is open"));
    emit chosenChanged();
}

} // namespace cairn
