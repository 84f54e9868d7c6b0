#include "replaypage.h"

#include "commandsdialog.h"
#include "replayheader.h"
#include "replayview.h"
#include "runchooser.h"

#include "model/common/formats.h"
#include "model/packs/packlisting.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QSplitter>
#include <QStackedWidget>

namespace cairn {

ReplayPage::ReplayPage(ProjectSession &session)
    : Page(session),
      m_listing(session.shared<PackListing>()),
      m_choose(addAction(themedIcon("list-ul"), tr("Choose a Run"), Qt::CTRL | Qt::Key_L, this,
                         &ReplayPage::showBody)),
      m_commands(addAction(themedIcon("terminal"), tr("Run Commands…"), this,
                           &ReplayPage::askForCommands)),
      m_again(addAction(themedIcon("arrow-clockwise"), tr("Replay Again"), Qt::Key_F5, this,
                        [this] { start(currentLink()); })),
      m_header(new ReplayHeader(m_choose, m_commands, m_again)),
      m_banners(new BannerStack),
      m_empty(new EmptyState),
      m_chooser(new RunChooser(session)),
      m_view(new ReplayView),
      m_stack(new QStackedWidget)
{
    m_choose->setCheckable(true);
    addAction(QString())->setSeparator(true);
    addActions(m_view->actions());
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_chooser);
    m_stack->addWidget(m_view);
    auto *column = columnLayout(this);
    column->addWidget(m_header);
    column->addWidget(new Divider);
    column->addWidget(m_banners);
    column->addWidget(m_stack, 1);

    connect(m_view, &ReplayView::navigate, this, &Page::navigate);
    connect(m_header, &ReplayHeader::packOpened, this,
            [this](const ObjectId &pack) { emit navigate(Link::toPack(pack)); });
    connect(m_header, &ReplayHeader::againstChosen, this, [this](const QString &against) {
        Link link = currentLink();
        link.view = against;
        emit navigate(link);
    });
    connect(m_chooser, &RunChooser::chosen, this,
            [this](const ObjectId &pack) { emit navigate({.page = id(), .pack = pack}); });
    connect(m_chooser, &RunChooser::dismissed, m_choose, &QAction::trigger);
    connect(&m_listing, &PackListing::updated, this, &ReplayPage::offerRuns);
    showBody();
}

QString ReplayPage::title() const
{
    return tr("Replay");
}

QIcon ReplayPage::icon() const
{
    return themedIcon("play-circle");
}

void ReplayPage::open(const Link &link)
{
    m_choose->setChecked(false);
    if (m_isShown && link.pack == m_asked.pack && link.view == m_asked.view)
        m_view->goTo(link);
    else if (!link.pack.isNull() || !link.run.isEmpty())
        start(link);
    showBody();
}

Link ReplayPage::currentLink() const
{
    if (!m_isShown)
        return m_asked.isNull() ? Page::currentLink() : m_asked;
    return {.page = id(),
            .view = m_asked.view,
            .pack = m_asked.pack,
            .place = m_view->place(),
            .path = m_view->path()};
}

QVariantMap ReplayPage::saveLayout() const
{
    return {{"splitter", m_view->splitter().saveState()}};
}

void ReplayPage::restoreLayout(const QVariantMap &layout)
{
    m_view->splitter().restoreState(layout["splitter"].toByteArray());
}

void ReplayPage::showEvent(QShowEvent *)
{
    m_listing.refresh(); // offerRuns() follows, by which time a link will have been opened
    if (m_asked.isNull())
        m_empty->setContent("hourglass-split", tr("Looking for runs…"));
}

void ReplayPage::offerRuns()
{
    if (!m_asked.isNull() || !isVisible())
        return;
    if (const ObjectId pack = m_chooser->suggestion(); !pack.isNull()) {
        start({.page = id(), .pack = pack});
    } else if (m_listing.error()) {
        m_empty->setContent("exclamation-octagon", tr("The runs cannot be listed"),
                            formats::sentence(*m_listing.error()));
    } else {
        m_empty->setContent(
            "play-circle", tr("No run to replay yet"),
            tr("Import an agent's transcript, and see here how its files stood at each step and whether it reproduces."));
        m_empty->addButton(tr("Go to Packs"), [this] { emit navigate({.page = pageid::packs}); });
    }
}

void ReplayPage::start(const Link &link, const QSet<int> &approvedCommands)
{
    if (link.pack != m_asked.pack || link.pack.isNull())
        m_header->setRun({}, link.pack);
    m_asked = link;
    m_isShown = false;
    m_header->setAgainst(link.view);
    m_banners->dismiss("drift");
    if (!session().store()) {
        showFailure({ErrorCode::NotFound, tr("this project has no packs")});
        return;
    }
    m_empty->setContent("hourglass-split", tr("Replaying…"),
                        tr("Your own files are never touched."));
    m_replaying.start(
        [store = *session().store(),
         request = ReplayRequest{link.pack, link.run, {link.view, approvedCommands}}](
            const Progress &progress) { return ReplayedRun::make(store, request, progress); },
        [this](const Result<SharedReplay> &replayed) {
            if (replayed)
                showReplay(*replayed);
            else
                showFailure(replayed.error());
        });
    m_banners->postProgress("progress",
                            approvedCommands.isEmpty() ? tr("Rebuilding the run's files…")
                                                       : tr("Running the commands in the sandbox…"),
                            m_replaying);
    showBody();
}

void ReplayPage::showReplay(const SharedReplay &replayed)
{
    m_asked.pack = replayed->open().pack;
    m_header->setRun(replayed->title, m_asked.pack);
    showDrift(replayed->replay.drift);
    m_isShown = replayed->timeline.size() > 0;
    if (m_isShown) {
        m_view->setReplay(replayed);
        m_view->goTo(m_asked);
    } else {
        m_empty->setContent("inbox", replayed->replay.summary(),
                            tr("This run has no prompts and no steps."));
    }
    showBody();
}

void ReplayPage::showFailure(const Error &error)
{
    if (error.code == ErrorCode::Cancelled)
        m_empty->setContent("stop-fill", tr("The replay was cancelled"));
    else
        m_empty->setContent("exclamation-octagon", tr("The run cannot be replayed"),
                            formats::sentence(error));
    m_empty->addButton(tr("Replay Again"), [this] { m_again->trigger(); });
    showBody();
}

void ReplayPage::showDrift(QList<ReplayDrift> drift)
{
    // Another operating system is too common for a banner; the verdict's band tells of it.
    drift.removeIf(
        [](const ReplayDrift &each) { return each.kind == ReplayDrift::Kind::Environment; });
    constexpr qsizetype mostListed = 4;
    QStringList sentences;
    for (const ReplayDrift &each : drift.mid(0, mostListed))
        sentences += describe(each);
    if (drift.size() > mostListed)
        sentences += tr("“cairn replay” lists %n more.", nullptr, int(drift.size() - mostListed));
    if (!sentences.isEmpty())
        m_banners->post("drift", Tone::Warning, sentences.join(' '));
}

void ReplayPage::showBody()
{
    QWidget *body = m_choose->isChecked() ? m_chooser
                    : m_isShown           ? static_cast<QWidget *>(m_view)
                                          : m_empty;
    m_stack->setCurrentWidget(body);
    for (QAction *action : m_view->actions())
        action->setVisible(body == m_view);
    m_banners->setVisible(body != m_chooser);
    m_header->setVisible(!m_asked.isNull());
    m_choose->setEnabled(!m_asked.isNull());
    m_again->setEnabled(!m_asked.isNull());
    m_commands->setEnabled(m_isShown
                           && m_view->replayed()->timeline.nearestIn(Lane::Commands, 0) >= 0);
    if (isVisible() && body != m_empty)
        body->setFocus();
}

void ReplayPage::askForCommands()
{
    auto *dialog = new CommandsDialog(m_view->replayed()->open(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, link = currentLink()] { start(link, dialog->approved()); });
    dialog->open();
}

} // namespace cairn
