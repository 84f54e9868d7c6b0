#include "memorytab.h"

#include "sheet.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QSplitter>
#include <QStackedWidget>

namespace cairn {

MemoryTab::MemoryTab(MemoryDesk &desk, const QString &view)
    : m_desk(desk),
      m_view(view),
      m_bar(new QWidget),
      m_caption(new ElidedLabel({}, Tone::Dim)),
      m_banners(new BannerStack),
      m_empty(new EmptyState),
      m_stack(new QStackedWidget)
{
    auto *row = rowLayout(m_bar, spacing::tight, spacing::tight);
    row->addSpacing(spacing::normal);
    row->addWidget(m_caption, 1);
    m_stack->addWidget(m_empty);
    auto *column = columnLayout(this);
    column->addWidget(m_bar);
    column->addWidget(new Divider);
    column->addWidget(m_banners);
    column->addWidget(m_stack, 1);
}

void MemoryTab::present(const SharedMemory &snapshot, const QString &filter)
{
    if (snapshot == m_snapshot && filter == m_filter)
        return;
    m_snapshot = snapshot;
    m_filter = filter;
    refresh();
}

void MemoryTab::setCaption(const QString &caption)
{
    m_caption->setText(caption);
}

QAction *MemoryTab::addTool(const QString &iconName, const QString &text,
                            const std::function<void()> &act, const QKeySequence &key)
{
    QAction *action = addAction(themedIcon(iconName), text, key, this, act);
    m_bar->layout()->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
    return action;
}

Sheet *MemoryTab::makeSheet(const QString &accessibleName)
{
    auto *sheet = new Sheet(accessibleName);
    connect(sheet, &Sheet::navigate, this, &MemoryTab::navigate);
    return sheet;
}

void MemoryTab::setContent(QWidget *content)
{
    m_stack->addWidget(content);
    m_stack->setCurrentWidget(content);
    setFocusProxy(content);
}

void MemoryTab::setPanes(QWidget *left, QWidget *right, int leftPercent)
{
    m_splitter = new QSplitter;
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(left);
    m_splitter->addWidget(right);
    m_splitter->setSizes({100 * leftPercent, 100 * (100 - leftPercent)});
    m_splitter->setFocusProxy(left);
    setContent(m_splitter);
}

void MemoryTab::editFile(const QString &path)
{
    emit navigate({.page = pageid::memory, .view = memoryview::files, .item = path});
}

QString MemoryTab::counted(const QString &title, qsizetype count)
{
    return count == 0 ? title : QString("%1 (%2)").arg(title, QLocale().toString(count));
}

EmptyState *MemoryTab::showContent(bool hasAny, bool hasMatches)
{
    m_stack->setCurrentIndex(hasAny && hasMatches ? 1 : 0);
    if (hasAny && !hasMatches) {
        m_empty->setContent("search", tr("No matches"),
                            tr("Nothing here contains “%1”.").arg(m_filter));
        m_empty->addButton(tr("Clear the Filter"), [this] { emit filterDismissed(); });
    }
    return hasAny ? nullptr : m_empty;
}

} // namespace cairn
