#include "memorypage.h"

#include "entryform.h"
#include "filestab.h"
#include "historytab.h"
#include "readingtabs.h"
#include "summarytab.h"

#include "model/common/formats.h"
#include "model/memory/unsavedmemory.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"

#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace cairn {

MemoryPage::MemoryPage(ProjectSession &session)
    : Page(session),
      m_desk(session.shared<MemoryDesk>()),
      m_unsaved(session.shared<UnsavedMemory>()),
      m_tabs{new SummaryTab(m_desk),
             new RequirementsTab(m_desk),
             new DecisionsTab(m_desk),
             new GlossaryTab(m_desk),
             new MemoryFilesTab(m_desk, m_unsaved),
             new MemoryHistoryTab(m_desk),
             new HealthTab(m_desk)},
      m_tabBar(new QTabBar),
      m_filter(new SearchField(tr("Filter"))),
      m_header(makeHeader()),
      m_banners(new BannerStack),
      m_empty(new EmptyState),
      m_form(new EntryForm(m_desk, m_unsaved)),
      m_stack(new QStackedWidget)
{
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_form);
    for (MemoryTab *tab : std::as_const(m_tabs)) {
        m_tabBar->addTab({});
        m_stack->addWidget(tab);
        connect(tab, &MemoryTab::navigate, this, &Page::navigate);
        connect(tab, &MemoryTab::formRequested, this, &MemoryPage::showForm);
        connect(tab, &MemoryTab::filterDismissed, m_filter, &QLineEdit::clear);
    }
    auto *column = columnLayout(this);
    column->addWidget(m_header);
    column->addWidget(m_banners);
    column->addWidget(m_stack, 1);

    connect(&m_desk, &MemoryDesk::changed, this, &MemoryPage::showMemory);
    connect(&m_desk, &MemoryDesk::writeStarted, this, [this] {
        QTimer::singleShot(std::chrono::milliseconds(500), this, [this] {
            if (m_desk.isWriting())
                m_banners->postProgress("writing", tr("Writing to the memory…"), m_desk.writing());
        });
    });
    connect(&m_unsaved, &UnsavedMemory::editedPathsChanged, this, &MemoryPage::showTitles);
    connect(m_tabBar, &QTabBar::currentChanged, this, &MemoryPage::showCurrentTab);
    connect(m_tabBar, &QTabBar::tabBarClicked, this, &MemoryPage::showCurrentTab);
    connect(m_filter, &SearchField::searchChanged, this, &MemoryPage::showCurrentTab);
    connect(m_filter, &SearchField::downPressed, this, [this] { currentTab()->setFocus(); });
    connect(m_form, &EntryForm::closed, this, &MemoryPage::showCurrentTab);
    connect(m_form, &EntryForm::applied, this, &MemoryPage::showApplied);
    showMemory();
}

QString MemoryPage::title() const
{
    return tr("Memory");
}

QIcon MemoryPage::icon() const
{
    return themedIcon("journal-text");
}

void MemoryPage::open(const Link &link)
{
    m_pending = m_desk.snapshot() ? Link() : link;
    m_banners->dismiss("link");
    if (m_desk.snapshot() && !openNow(link))
        m_banners->post("link", Tone::Warning, tr("%1 is not in the memory.").arg(link.item));
}

Link MemoryPage::currentLink() const
{
    if (!m_pending.isNull())
        return m_pending;
    return {.page = id(), .view = currentTab()->view(), .item = currentTab()->currentItem()};
}

QVariantMap MemoryPage::saveLayout() const
{
    QVariantMap layout;
    for (const MemoryTab *tab : m_tabs) {
        if (tab->splitter())
            layout.insert(tab->view(), tab->splitter()->saveState());
    }
    return layout;
}

void MemoryPage::restoreLayout(const QVariantMap &layout)
{
    for (const MemoryTab *tab : std::as_const(m_tabs)) {
        if (tab->splitter())
            tab->splitter()->restoreState(layout[tab->view()].toByteArray());
    }
}

void MemoryPage::finishWork(const Finished &finished)
{
    if (m_desk.isWriting())
        connect(
            &m_desk.writing(), &Job::finished, this, [finished] { finished({}); },
            Qt::SingleShotConnection);
    else
        finished({});
}

void MemoryPage::showEvent(QShowEvent *)
{
    m_desk.follow();
}

QWidget *MemoryPage::makeHeader()
{
    m_tabBar->setExpanding(false);
    m_tabBar->setDrawBase(false);
    m_tabBar->setAccessibleName(tr("Parts of the memory"));
    m_filter->setMaximumWidth(36 * fontMetrics().averageCharWidth());
    auto *add = new QPushButton(themedIcon("plus-lg"), tr("Add"));
    add->setMenu(new QMenu(add));
    addFormActions(*add->menu());

    auto *row = rowLayout(nullptr, 0, spacing::normal);
    row->setContentsMargins(spacing::tight, spacing::tight, spacing::normal, spacing::tight);
    row->addWidget(m_tabBar, 1);
    row->addWidget(m_filter);
    row->addWidget(add);
    auto *header = new QWidget;
    auto *column = columnLayout(header);
    column->addLayout(row);
    column->addWidget(new Divider);
    return header;
}

void MemoryPage::addFormActions(QMenu &menu)
{
    using enum memory::Item::Kind;
    const auto add = [this, &menu](memory::Item::Kind kind, const QString &text,
                                   const QKeySequence &key = {}) {
        m_formActions[kind] =
            addAction(text, key, this, [this, kind] { showForm({.kind = kind}); });
        menu.addAction(m_formActions[kind]);
    };
    add(Decision, tr("New Decision…"), QKeySequence::New);
    add(Supersession, tr("Supersede a Decision…"));
    add(Requirement, tr("New Requirement…"));
    add(Term, tr("New Term…"));
    menu.addSeparator();
    add(Fact, tr("New Fact…"));
    add(Rejected, tr("New Rejected Hypothesis…"));
    add(Completed, tr("New Completed Item…"));
    menu.addSeparator();
    add(Task, tr("Set the Task…"));
    add(NextAction, tr("Set the Next Action…"));
    add(Status, tr("Set the Status…"));
}

MemoryTab *MemoryPage::currentTab() const
{
    return m_tabs.at(m_tabBar->currentIndex());
}

void MemoryPage::showMemory()
{
    const SharedMemory snapshot = m_desk.snapshot();
    m_header->setVisible(snapshot != nullptr);
    for (QAction *action : std::as_const(m_formActions))
        action->setEnabled(snapshot != nullptr);
    m_banners->dismiss("blocked");
    setBadge(snapshot ? snapshot->findings(memory::Severity::Failure) : 0);
    if (!snapshot) {
        showWhyThereIsNone();
        return;
    }
    m_unsaved.settle(snapshot->memory.files);
    showTitles();
    if (snapshot->memory.blocked) {
        m_banners->postError("blocked", *snapshot->memory.blocked)
            ->addButton(tr("Show the Findings"),
                        [this] { emit navigate({.page = id(), .view = memoryview::health}); });
    }
    if (!m_pending.isNull())
        open(Link(m_pending));
    else if (m_stack->currentWidget() != m_form)
        showCurrentTab();
}

void MemoryPage::showWhyThereIsNone()
{
    m_stack->setCurrentWidget(m_empty);
    const std::optional<Error> &error = m_desk.error();
    if (!error) {
        m_empty->setContent("hourglass-split", tr("Reading the memory…"));
    } else if (error->code == ErrorCode::NotFound) {
        m_empty->setContent(
            "journal-text", tr("This project has no memory yet"),
            tr("Its goals, requirements, decisions and facts are kept as Markdown in .ai-context, "
               "so that every chat can start where the last one ended."));
        m_empty->addButton(tr("Create the Memory"), [this] { m_desk.create(); });
    } else {
        m_empty->setContent("exclamation-octagon", tr("The memory cannot be opened"),
                            formats::sentence(*error));
    }
}

void MemoryPage::showTitles()
{
    for (int i = 0; m_desk.snapshot() && i < m_tabs.size(); ++i)
        m_tabBar->setTabText(i, m_tabs.at(i)->title(*m_desk.snapshot()));
}

void MemoryPage::showCurrentTab()
{
    if (!m_desk.snapshot())
        return;
    currentTab()->present(m_desk.snapshot(), m_filter->text().trimmed());
    m_stack->setCurrentWidget(currentTab());
    m_filter->setEnabled(currentTab()->view() != memoryview::health);
}

bool MemoryPage::openNow(const Link &link)
{
    QString view = link.view;
    if (view.isEmpty() && !link.item.isEmpty())
        view = link.item.startsWith("REQ", Qt::CaseInsensitive) ? memoryview::requirements
                                                                : memoryview::decisions;
    const auto found = std::ranges::find(m_tabs, view, &MemoryTab::view);
    m_tabBar->setCurrentIndex(found == m_tabs.end() ? 0 : int(found - m_tabs.begin()));
    showCurrentTab();
    currentTab()->setFocus();
    if (link.item.isEmpty() || currentTab()->select(link.item))
        return true;
    m_filter->clear();
    showCurrentTab();
    return currentTab()->select(link.item);
}

void MemoryPage::showForm(const memory::Item &preset)
{
    m_form->begin(m_formActions[preset.kind]->iconText().remove(u'…'), preset);
    m_stack->setCurrentWidget(m_form);
    m_form->setFocus();
}

void MemoryPage::showApplied(const memory::Item &item)
{
    m_banners->postSuccess("applied",
                           tr("The memory was updated. History can roll the change back."));
    const bool isTerm = item.kind == memory::Item::Kind::Term;
    const Link link{
        .page = id(), .view = isTerm ? memoryview::glossary : QString(), .item = item.id};
    if (!openNow(link))
        m_pending = link;
}

} // namespace cairn
