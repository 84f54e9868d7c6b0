#include "runpane.h"

#include "conversationview.h"
#include "filestab.h"
#include "manifesttab.h"
#include "runheader.h"

#include "engine/runs/pack.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QAction>
#include <QTabBar>

namespace cairn {
namespace {

enum RunTab { ConversationTab, TouchedFilesTab, RawManifestTab };

/// The Link::view of each tab.
QStringList tabViews()
{
    return {{}, packsview::files, packsview::manifest};
}

} // namespace

RunPane::RunPane(ProjectSession &session)
    : m_session(session),
      m_header(new RunHeader),
      m_tabs(new QTabBar),
      m_matchLabel(new ElidedLabel({}, Tone::Dim)),
      m_stack(new QStackedWidget),
      m_view(new ConversationView),
      m_files(new FilesTab),
      m_manifest(new ManifestTab),
      m_state(new EmptyState)
{
    for (QWidget *page : std::initializer_list<QWidget *>{m_view, m_files, m_manifest, m_state})
        m_stack->addWidget(page);
    auto *column = columnLayout(this);
    column->addWidget(m_header);
    column->addWidget(makeTabRow());
    column->addWidget(new Divider);
    column->addWidget(m_stack, 1);

    // Most runs load before a notice could be read, and it would only flicker.
    m_slowLoad.setSingleShot(true);
    m_slowLoad.setInterval(150);
    connect(&m_slowLoad, &QTimer::timeout, this, [this] {
        m_state->setContent("hourglass-split", tr("Opening the run…"));
        m_stack->setCurrentWidget(m_state);
    });
    connect(&session, &ProjectSession::packsChanged, &m_view->turns(),
            &ConversationModel::refetchBodies);
    connect(m_tabs, &QTabBar::currentChanged, this, &RunPane::showTab);
    connect(m_header, &RunHeader::linkActivated, this, &RunPane::navigate);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &RunPane::updateControls);
    connect(m_view, &ConversationView::subAgentRequested, this,
            [this](const QString &runId) { emit navigate({.page = pageid::packs, .run = runId}); });
    connect(m_files, &FilesTab::placeRequested, this, [this](Place place) {
        Link link = m_entry.link();
        link.place = place;
        emit navigate(link);
    });
}

QAction *RunPane::addReadingAction(const QString &iconName, const QString &text,
                                   const QKeySequence &keys, const std::function<void()> &run)
{
    auto *action = new QAction(themedIcon(iconName), text, this);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, [this, run] {
        if (conversation() && isVisible())
            run();
    });
    m_readingActions << action;
    return action;
}

QWidget *RunPane::makeTabRow()
{
    const auto stepPrompt = [this](int direction) {
        showRow(rowBeside(conversation()->promptRows(), m_view->readingRow(), direction));
    };
    QAction *previousPrompt = addReadingAction("chevron-double-up", tr("Previous Prompt"),
                                               Qt::CTRL | Qt::Key_Up, [=] { stepPrompt(-1); });
    QAction *nextPrompt = addReadingAction("chevron-double-down", tr("Next Prompt"),
                                           Qt::CTRL | Qt::Key_Down, [=] { stepPrompt(1); });
    addReadingAction("x-octagon", tr("Previous Error"), Qt::SHIFT | Qt::Key_F8,
                     [this] { stepError(-1); });
    QAction *nextError =
        addReadingAction("x-octagon", tr("Next Error"), Qt::Key_F8, [this] { stepError(1); });
    nextError->setIcon(themedIcon("x-octagon", Tone::Error));
    m_unfold = addReadingAction("arrows-expand", tr("Unfold All Tool Calls"), Qt::CTRL | Qt::Key_E,
                                [this] { m_view->setAllOpen(m_unfold->isChecked()); });
    m_unfold->setCheckable(true);

    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->setAccessibleName(tr("Views of the run"));
    for (const QString &name : {tr("Conversation"), tr("Files"), tr("Manifest")})
        m_tabs->addTab(name);
    m_matchLabel->setFont(smallFont());
    m_errorButton = toolButton(nextError, Qt::ToolButtonTextBesideIcon);

    m_tools = new QWidget;
    auto *tools = rowLayout(m_tools, 0, spacing::tight / 2);
    tools->addWidget(m_matchLabel);
    tools->addWidget(m_errorButton);
    for (QAction *action : {previousPrompt, nextPrompt, m_unfold})
        tools->addWidget(toolButton(action));

    auto *tabRow = new QWidget;
    auto *row = rowLayout(tabRow);
    row->setContentsMargins(spacing::tight, 0, spacing::normal, 0);
    row->addWidget(m_tabs);
    row->addStretch();
    row->addWidget(m_tools);
    return tabRow;
}

const SharedConversation &RunPane::conversation() const
{
    return m_view->turns().conversation();
}

void RunPane::showEntry(const PackEntry &entry, const Link &at, int matchDirection)
{
    const bool isShown = entry.key() == m_entry.key() && conversation();
    m_target = at;
    m_matchDirection = matchDirection;
    if (isShown) {
        updateEntry(entry);
        if (m_target && !m_loading.isRunning())
            goToTarget();
        return;
    }
    m_entry = entry;
    m_view->turns().setConversation({});
    m_files->setConversation({});
    m_unfold->setChecked(false);
    m_matchRows.clear();
    m_slowLoad.start();
    load();
}

void RunPane::updateEntry(const PackEntry &entry)
{
    const PackEntry before = std::exchange(m_entry, entry);
    const bool lostItsPack = before.live && !entry.live;
    if (entry.live ? entry.live != before.live
                   : lostItsPack || entry.summary.pack != before.summary.pack
                         || entry.summary.damage != before.summary.damage) {
        load();
    }
    updateControls();
}

void RunPane::load()
{
    if (m_entry.live) {
        m_loading.cancel();
        take(m_entry.live);
        return;
    }
    m_loading.start(
        [store = *m_session.store(), pack = m_entry.summary.pack]() -> Result<SharedConversation> {
            CAIRN_ASSIGN(OpenRun run, openPack(store, pack));
            return std::make_shared<const Conversation>(std::move(run));
        },
        [this](const Result<SharedConversation> &loaded) {
            if (loaded) {
                take(*loaded);
                return;
            }
            m_slowLoad.stop();
            m_view->turns().setConversation({});
            const bool isDamaged = loaded.error().code == ErrorCode::Damaged;
            m_state->setContent("exclamation-octagon",
                                isDamaged ? tr("This pack is damaged")
                                          : tr("Cannot open this pack"),
                                formats::sentence(loaded.error()) + ' '
                                    + tr("Importing its transcript again repairs it."));
            m_state->addButton(tr("Try Again"), [this] { load(); });
            showTab();
        });
    updateControls();
}

void RunPane::take(const SharedConversation &loaded)
{
    m_slowLoad.stop();
    if (conversation())
        m_view->turns().grow(loaded);
    else
        m_view->turns().setConversation(loaded);
    if (loaded->places().isEmpty())
        m_state->setContent("inbox", tr("This run has no prompts or steps"));
    indexMatches();
    showTab();
    if (m_target)
        goToTarget();
}

void RunPane::goToTarget()
{
    const Link target = *std::exchange(m_target, std::nullopt);
    // A run that is picked from the list opens on the tab that was in use.
    if (!target.isNull())
        m_tabs->setCurrentIndex(std::max(0, int(tabViews().indexOf(target.view))));
    if (target.view == packsview::files)
        m_files->showPath(target.path);
    else if (target.place)
        m_view->showPlace(*target.place);
    else if (!target.item.isEmpty())
        m_view->reveal(conversation()->rowOfChild(target.item));
    else if (target.view.isEmpty() && !m_matchRows.isEmpty())
        showRow(m_matchDirection > 0 ? m_matchRows.first() : m_matchRows.last());
    else if (m_entry.live)
        m_view->followEnd();
}

Link RunPane::currentLink() const
{
    Link link = m_entry.link();
    if (m_target && !m_target->isNull())
        return *m_target;
    link.view = tabViews().at(m_tabs->currentIndex());
    if (link.view == packsview::files)
        link.path = m_files->currentPath();
    else if (const int row = m_view->readingRow(); row >= 0)
        link.place = conversation()->places().at(row);
    return link;
}

void RunPane::showTab()
{
    const int tab = m_tabs->currentIndex();
    if (!conversation() || (tab == ConversationTab && conversation()->places().isEmpty())) {
        m_stack->setCurrentWidget(m_state);
    } else {
        if (tab == TouchedFilesTab)
            m_files->setConversation(conversation());
        else if (tab == RawManifestTab)
            m_manifest->showPack(*m_session.store(), conversation()->open().pack);
        m_stack->setCurrentIndex(tab);
    }
    updateControls();
}

void RunPane::showRow(int row)
{
    if (row < 0)
        return;
    m_tabs->setCurrentIndex(ConversationTab);
    m_view->showPlace(conversation()->places().at(row));
}

void RunPane::stepError(int direction)
{
    const QList<int> &rows = conversation()->failedRows();
    const int next = rowBeside(rows, m_view->currentIndex().row(), direction);
    showRow(next >= 0 ? next : rows.value(direction > 0 ? 0 : rows.size() - 1, -1));
}

void RunPane::setMatches(const SearchQuery &query, const QList<Place> &places)
{
    if (query.expression() == m_view->turns().query().expression() && places == m_matches)
        return;
    m_matches = places;
    m_view->turns().setQuery(query);
    indexMatches();
    updateControls();
}

void RunPane::indexMatches()
{
    m_matchRows.clear();
    for (const Place place : std::as_const(m_matches)) {
        if (const int row = conversation() ? conversation()->rowOf(place) : -1; row >= 0)
            m_matchRows << row;
    }
    std::ranges::sort(m_matchRows);
}

bool RunPane::stepMatch(int direction)
{
    const int next = rowBeside(m_matchRows, m_view->currentIndex().row(), direction);
    showRow(next);
    return next >= 0 || m_loading.isRunning();
}

void RunPane::updateControls()
{
    const Conversation *loaded = conversation().get();
    m_header->setRun(m_entry, loaded);
    m_header->setRelations(relationsOf(m_entry, m_session.shared<PackListing>().model()));

    const qsizetype files = loaded ? loaded->files().size() : 0;
    m_tabs->setTabText(TouchedFilesTab, files > 0 ? tr("Files (%L1)").arg(files) : tr("Files"));
    m_tools->setVisible(m_tabs->currentIndex() == ConversationTab);
    const int errors = loaded ? int(loaded->failedRows().size()) : 0;
    m_errorButton->setText(tr("%n error(s)", nullptr, errors));
    m_errorButton->setVisible(errors > 0);

    const qsizetype at = m_matchRows.indexOf(m_view->currentIndex().row());
    m_matchLabel->setText(at < 0 ? QString()
                                 : tr("Match %L1 of %L2").arg(at + 1).arg(m_matchRows.size()));
}

} // namespace cairn
