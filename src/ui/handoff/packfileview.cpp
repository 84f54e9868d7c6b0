#include "packfileview.h"

#include "packfiledelegate.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/washedtreeview.h"

#include <QAction>
#include <QCheckBox>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStackedWidget>

namespace cairn {

using handoff::Choice;

PackFileView::PackFileView(QWidget *parent)
    : QWidget(parent),
      m_tree(new WashedTreeView),
      m_empty(new EmptyState),
      m_stack(new QStackedWidget),
      m_tools(new QWidget(this)),
      m_filter(new SearchField(tr("Find a file"))),
      m_showAll(new QCheckBox(tr("All files")))
{
    makeTree();
    makeTools();
    m_stack->addWidget(m_tree);
    m_stack->addWidget(m_empty);
    columnLayout(this)->addWidget(m_stack);
    connect(&m_model, &PackFileModel::modelAboutToBeReset, this, &PackFileView::rememberPlace);
    connect(&m_model, &PackFileModel::modelReset, this, &PackFileView::restorePlace);
}

void PackFileView::makeTree()
{
    m_tree->setAccessibleName(tr("Files in the chat pack"));
    m_tree->setModel(&m_model);
    m_tree->setItemDelegate(new PackFileDelegate(m_model, m_tree));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setUniformRowHeights(true);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setIndentation(spacing::pane + 2);
    m_tree->setMouseTracking(true);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);

    QHeaderView *header = m_tree->header();
    header->setStretchLastSection(false);
    header->setSectionsMovable(false);
    header->setMinimumSectionSize(spacing::section);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(PackFileModel::Name, QHeaderView::Interactive);
    header->resizeSection(PackFileModel::Name, 29 * fontMetrics().horizontalAdvance('0'));
    header->setSectionResizeMode(PackFileModel::Why, QHeaderView::Stretch);
    header->resizeSection(PackFileModel::Tokens, fontMetrics().horizontalAdvance("000,000,000"));
    header->resizeSection(PackFileModel::Pin, spacing::section);
    header->resizeSection(PackFileModel::Exclude, spacing::section);

    const auto addChoice = [this](const QString &icon, const QString &text, Qt::Key key,
                                  Choice choice) {
        auto *action = new QAction(themedIcon(icon), text, m_tree);
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this,
                [this, choice] { toggle(m_tree->currentIndex(), choice); });
        m_tree->addAction(action);
    };
    addChoice("pin-angle", tr("Pin or Unpin"), Qt::Key_Space, Choice::Pinned);
    addChoice("slash-circle", tr("Exclude or Stop Excluding"), Qt::Key_Delete, Choice::Excluded);

    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex &index) {
        if (index.column() >= PackFileModel::Pin)
            toggle(index, index.column() == PackFileModel::Pin ? Choice::Pinned : Choice::Excluded);
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                if (const auto &file = m_model.nodeAt(index).packed;
                    file && file->line > 0 && !m_isRestoring)
                    emit lineWanted(file->line);
            });
    const auto noteFolder = [this](const QModelIndex &folder) {
        if (!m_isRestoring)
            m_isOpen.insert(m_model.nodeAt(folder).path, m_tree->isExpanded(folder));
    };
    connect(m_tree, &QTreeView::expanded, this, noteFolder);
    connect(m_tree, &QTreeView::collapsed, this, noteFolder);
}

void PackFileView::makeTools()
{
    auto *row = rowLayout(m_tools, 0, spacing::normal);
    row->addWidget(m_filter, 1);
    row->addWidget(m_showAll);

    const auto setScope = [this] { m_model.setScope(m_showAll->isChecked(), m_filter->text()); };
    connect(m_showAll, &QCheckBox::toggled, this, setScope);
    connect(m_filter, &SearchField::searchChanged, this, setScope);
    connect(m_filter, &SearchField::downPressed, this, [this] { m_tree->setFocus(); });
}

void PackFileView::setPack(const handoff::ChatPack &pack, const QString &activeTask)
{
    m_hasTask = !pack.task.isEmpty();
    m_activeTask = activeTask;
    m_model.setPack(pack);
}

void PackFileView::toggle(const QModelIndex &index, Choice choice)
{
    if (index.isValid()) {
        const PackFileModel::Node &node = m_model.nodeAt(index);
        emit chosen(node.path, node.choice == choice ? Choice::None : choice);
    }
}

void PackFileView::rememberPlace()
{
    m_currentPath = m_model.nodeAt(m_tree->currentIndex()).path;
    m_scrolled = m_tree->verticalScrollBar()->value();
}

void PackFileView::restorePlace()
{
    const QScopedValueRollback restoring(m_isRestoring, true);
    openFolders({});
    m_tree->setCurrentIndex(m_model.indexOf(m_currentPath));
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(m_scrolled);
    m_stack->setCurrentIndex(m_model.rowCount() > 0 ? 0 : 1);
    if (m_model.rowCount() == 0)
        showEmptyState();
}

void PackFileView::openFolders(const QModelIndex &parent)
{
    for (int row = 0; row < m_model.rowCount(parent); ++row) {
        const QModelIndex index = m_model.index(row, 0, parent);
        const PackFileModel::Node &node = m_model.nodeAt(index);
        const bool isOpen =
            !m_filter->text().isEmpty()
            || m_isOpen.value(node.path, node.tokens > 0 || !m_showAll->isChecked());
        if (node.isFolder && isOpen) {
            m_tree->expand(index);
            openFolders(index);
        }
    }
}

void PackFileView::showEmptyState()
{
    if (!m_filter->text().isEmpty()) {
        m_empty->setContent("search", tr("No file has that name"),
                            tr("Binary, generated and ignored files are not listed."));
    } else if (m_showAll->isChecked()) {
        m_empty->setContent("files", tr("This project has no text files"));
    } else {
        m_empty->setContent("code-slash", tr("No code in this chat pack"),
                            m_hasTask
                                ? tr("Try other words or a larger budget, or pin a file.")
                                : tr("Type a task above, and the code that it needs is added."));
        if (!m_hasTask && !m_activeTask.isEmpty())
            m_empty->addButton(tr("Use the Active Task"),
                               [this] { emit taskWanted(m_activeTask); });
        m_empty->addButton(tr("Show All Files"), [this] { m_showAll->setChecked(true); });
    }
}

} // namespace cairn
