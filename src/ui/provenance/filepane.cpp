#include "filepane.h"

#include "filetreeview.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/spacing.h"

#include <QComboBox>
#include <QStackedWidget>

namespace cairn {

FilePane::FilePane(Survey &survey, const QList<QAction *> &actions, QWidget *parent)
    : QWidget(parent),
      m_survey(survey),
      m_search(new SearchField(tr("Filter by path"))),
      m_show(new QComboBox),
      m_tree(new FileTreeView(survey.model(), FileTreeView::Verdicts::AsGlyphs)),
      m_empty(new EmptyState),
      m_stack(new QStackedWidget)
{
    m_tree->setAccessibleName(tr("Project files"));
    m_show->setAccessibleName(tr("Files to show"));
    // In the order of FileFilter::Show.
    m_show->addItems(
        {tr("All files"), tr("With a sidecar"), tr("Failing"), tr("With agents' lines")});
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_tree);

    auto *tools = rowLayout(nullptr, 0, spacing::tight);
    tools->addWidget(m_show, 1);
    for (QAction *action : actions)
        tools->addWidget(toolButton(action));
    auto *top = columnLayout(nullptr, spacing::normal, spacing::normal);
    top->addWidget(m_search);
    top->addLayout(tools);
    auto *column = columnLayout(this);
    column->addLayout(top);
    column->addWidget(new Divider);
    column->addWidget(m_stack, 1);

    connect(m_search, &SearchField::searchChanged, this, &FilePane::applyFilter);
    connect(m_search, &SearchField::downPressed, m_tree, qOverload<>(&QWidget::setFocus));
    connect(m_show, &QComboBox::currentIndexChanged, this, &FilePane::applyFilter);
    connect(&survey, &Survey::updated, this, &FilePane::showTreeOrWhyNot);
    showTreeOrWhyNot();
}

void FilePane::applyFilter()
{
    const FileFilter filter{FileFilter::Show(m_show->currentIndex()), m_search->text()};
    m_tree->setOpensAll(filter.isActive());
    m_survey.setFilter(filter);
}

void FilePane::showTreeOrWhyNot()
{
    const FileTree &files = m_survey.model().tree();
    m_stack->setCurrentWidget(files.shown.isEmpty() ? static_cast<QWidget *>(m_empty) : m_tree);
    if (!m_survey.isLoaded()) {
        m_empty->setContent("hourglass-split", tr("Checking files…"));
    } else if (files.nodes.first().files == 0) {
        m_empty->setContent("folder2-open", tr("No files"),
                            tr("This project is empty, or git ignores all of it."));
    } else if (files.shown.isEmpty()) {
        m_empty->setContent("funnel", tr("No file passes the filter"));
        m_empty->addButton(tr("Show All Files"), [this] {
            m_search->clear();
            m_show->setCurrentIndex(0);
        });
    }
}

} // namespace cairn
