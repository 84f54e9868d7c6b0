#include "handoffpage.h"

#include "receivepane.h"
#include "reviewview.h"
#include "sendpane.h"

#include "engine/memory/starter.h"
#include "model/common/formats.h"
#include "model/handoff/receiver.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/spacing.h"

#include <QAction>
#include <QApplication>
#include <QFileInfo>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace cairn {

HandoffPage::HandoffPage(ProjectSession &session)
    : Page(session),
      m_memory(session.shared<LiveMemory>()),
      m_receiver(session.shared<Receiver>()),
      m_send(new SendPane(session)),
      m_receive(new ReceivePane(m_receiver)),
      m_tabs(new QTabBar),
      m_banners(new BannerStack),
      m_noMemory(new EmptyState),
      m_stack(new QStackedWidget)
{
    m_stack->addWidget(m_noMemory);
    m_stack->addWidget(makeContent());
    columnLayout(this)->addWidget(m_stack);
    addActions({m_send->copyAction(), m_receive->pasteAction(), m_receive->watchAction(),
                m_receive->review()->applyAction()});

    connect(m_send->copyAction(), &QAction::triggered, this,
            [this] { m_tabs->setCurrentIndex(Send); });
    connect(m_receive, &ReceivePane::arrived, this, [this] {
        m_tabs->setCurrentIndex(Receive);
        QApplication::alert(window());
    });
    connect(m_receive, &ReceivePane::navigate, this, &Page::navigate);
    connect(&m_receiver, &Receiver::changed, this, &HandoffPage::showBadge);
    connect(&m_receiver, &Receiver::changed, this, [this] {
        if (m_receiver.stage() == Receiver::Stage::Applied)
            m_send->endFollowUps();
    });
    connect(&m_memory, &LiveMemory::changed, this, &HandoffPage::showMemory);
    showMemory();
    showBadge();
    if (m_receive->watchAction()->isChecked())
        m_memory.refresh();
}

QWidget *HandoffPage::makeContent()
{
    auto *panes = new QStackedWidget;
    panes->addWidget(m_send);
    panes->addWidget(m_receive);
    m_tabs->addTab(themedIcon("send"), tr("Send"));
    m_tabs->addTab(themedIcon("inbox"), tr("Receive"));
    m_tabs->setAccessibleName(title());
    m_tabs->setDrawBase(false);
    connect(m_tabs, &QTabBar::currentChanged, panes, &QStackedWidget::setCurrentIndex);

    auto *bar = rowLayout(nullptr, 0, spacing::tight);
    bar->setContentsMargins(spacing::normal, spacing::tight, spacing::normal, 0);
    bar->addWidget(m_tabs, 0, Qt::AlignBottom);
    bar->addStretch();
    for (QAction *action : {m_receive->pasteAction(), m_receive->watchAction()})
        bar->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon), 0, Qt::AlignTop);

    auto *content = new QWidget;
    auto *column = columnLayout(content);
    column->addLayout(bar);
    column->addWidget(new Divider);
    column->addWidget(m_banners);
    column->addWidget(panes, 1);
    return content;
}

QIcon HandoffPage::icon() const
{
    return themedIcon("arrow-left-right");
}

void HandoffPage::open(const Link &link)
{
    if (!link.view.isEmpty())
        m_tabs->setCurrentIndex(link.view == u"receive" ? Receive : Send);
}

Link HandoffPage::currentLink() const
{
    return {.page = id(), .view = m_tabs->currentIndex() == Receive ? "receive" : "send"};
}

QString HandoffPage::dropHint(const Dropped &dropped) const
{
    static const QStringList textSuffixes = {"md", "markdown", "txt", "yaml", "yml"};
    const bool isTextFile =
        dropped.paths.size() == 1
        && textSuffixes.contains(QFileInfo(dropped.paths.first()).suffix().toLower());
    return isTextFile || !dropped.text.isEmpty() ? tr("Review this reply") : QString();
}

void HandoffPage::drop(const Dropped &dropped)
{
    if (dropped.paths.isEmpty())
        m_receiver.receive(dropped.text);
    else
        m_receiver.receiveFile(dropped.paths.first());
    emit navigate({.page = id(), .view = "receive"});
}

QVariantMap HandoffPage::saveLayout() const
{
    return {{"send", m_send->splitter()->saveState()},
            {"review", m_receive->review()->splitter()->saveState()}};
}

void HandoffPage::restoreLayout(const QVariantMap &layout)
{
    m_send->splitter()->restoreState(layout["send"].toByteArray());
    m_receive->review()->splitter()->restoreState(layout["review"].toByteArray());
}

QString HandoffPage::lossOnClosing() const
{
    return m_receiver.stage() == Receiver::Stage::Reviewing && m_receiver.review().isEdited()
               ? tr("The reply that you corrected on the Handoff page has not been applied.")
               : QString();
}

void HandoffPage::showEvent(QShowEvent *)
{
    m_memory.refresh();
}

void HandoffPage::showMemory()
{
    const auto &loaded = m_memory.loaded();
    for (QAction *action :
         {m_send->copyAction(), m_receive->pasteAction(), m_receive->watchAction()})
        action->setEnabled(loaded.has_value());
    m_stack->setCurrentIndex(loaded ? 1 : 0);

    m_banners->dismiss("blocked");
    if (loaded && loaded->memory.blocked) {
        m_banners->postError("blocked", *loaded->memory.blocked)
            ->addButton(tr("Show the Memory"), [this] { emit navigate({.page = pageid::memory}); });
    }
    m_banners->dismiss("undescribed");
    if (loaded && memory::isUndescribed(loaded->memory)) {
        m_banners
            ->post(
                "undescribed", Tone::Accent,
                tr("A chat will know more once .ai-context/project.md says what this project is for."))
            ->addButton(tr("Show the Memory"), [this] { emit navigate({.page = pageid::memory}); });
    }
    if (const std::optional<Error> &error = m_memory.error(); !error) {
        m_noMemory->setContent("hourglass-split", tr("Reading the memory…"));
    } else if (error->code == ErrorCode::NotFound) {
        m_noMemory->setContent(
            "journal-text", tr("This project has no memory yet"),
            tr("Its goals, decisions and dead ends go into .ai-context, and "
               "from there into any chat, so that you never explain them twice."));
        m_noMemory->addButton(tr("Create Memory"), [this] { m_memory.create(); });
    } else {
        m_noMemory->setContent("exclamation-octagon", tr("The memory cannot be opened"),
                               formats::sentence(*error));
    }
}

void HandoffPage::showBadge()
{
    const Receiver::Stage stage = m_receiver.stage();
    setBadge(stage == Receiver::Stage::Waiting || stage == Receiver::Stage::Applied ? 0 : 1);
}

} // namespace cairn
