#include "extractpane.h"

#include "engine/base/text.h"
#include "engine/memory/history.h"
#include "model/common/formats.h"
#include "model/extract/extractor.h"
#include "ui/handoff/reviewview.h"
#include "ui/llm/outgoingview.h"
#include "ui/llm/providerpicker.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QSplitter>
#include <QStackedWidget>

#include <algorithm>

namespace cairn {

ExtractPane::ExtractPane(ProjectSession &session, QWidget *parent)
    : QWidget(parent),
      m_extractor(session.shared<Extractor>()),
      m_title(new ElidedLabel),
      m_banners(new BannerStack),
      m_picker(new ProviderPicker(tr("No model: only what is marked"), "extract/provider")),
      m_proceed(primaryButton({})),
      m_chooser(makeChooser()),
      m_stack(new QStackedWidget),
      m_message(new EmptyState),
      m_outgoing(new OutgoingView(session.root())),
      m_review(new ReviewView(m_extractor.review()))
{
    m_title->setFont(headingFont(1.2));
    auto *back = new QAction(themedIcon("x-lg"), tr("Back to the Run"), this);
    connect(back, &QAction::triggered, this,
            [this] { emit navigate(Link::toPack(m_extractor.pack())); });
    auto *heading = rowLayout(nullptr, spacing::pane, spacing::normal);
    heading->addWidget(m_title, 1);
    heading->addWidget(toolButton(back));

    // The pane is narrow, and the items matter more here than the diffs.
    m_review->splitter()->setOrientation(Qt::Vertical);
    m_review->splitter()->setSizes({2500, 1000});
    for (QWidget *view : std::initializer_list<QWidget *>{m_message, m_outgoing, m_review})
        m_stack->addWidget(view);
    auto *column = columnLayout(this);
    column->addLayout(heading);
    column->addWidget(m_chooser);
    column->addWidget(new Divider);
    column->addWidget(m_banners);
    column->addWidget(m_stack, 1);

    const auto prepare = [this] { m_extractor.prepare(m_picker->target()); };
    connect(m_picker, &ProviderPicker::changed, this, prepare);
    connect(m_outgoing, &OutgoingView::allowedChanged, this, prepare);
    connect(m_review, &ReviewView::accepted, &m_extractor, &Extractor::apply);
    connect(m_review, &ReviewView::discarded, &m_extractor, &Extractor::discard);
    connect(m_review, &ReviewView::evidenceActivated, this,
            [this](Place place) { emit navigate(Link::toPack(m_extractor.pack(), place)); });
    connect(&m_extractor, &Extractor::changed, this, &ExtractPane::showStage);
    connect(&m_extractor, &Extractor::failed, this, [this](const Error &error) {
        m_banners->postError("outcome", error);
        if (m_extractor.stage() == Extractor::Stage::Choosing && !m_extractor.inquiry())
            m_message->setContent("exclamation-octagon", tr("Cannot extract from this run"));
    });
    // A pane is made anew when the language changes.
    if (const std::optional<memory::Extraction> &found = m_extractor.extraction())
        m_extractor.review().retranslate(found->update.notices);
}

QWidget *ExtractPane::makeChooser()
{
    connect(m_proceed, &QPushButton::clicked, &m_extractor, &Extractor::proceed);
    auto *chooser = new QWidget;
    auto *row = rowLayout(chooser, 0, spacing::normal);
    row->setContentsMargins(spacing::pane, 0, spacing::pane, spacing::pane);
    row->addWidget(m_picker, 1);
    row->addWidget(m_proceed, 0, Qt::AlignTop);
    return chooser;
}

void ExtractPane::open(const ObjectId &pack)
{
    m_extractor.open(pack);
    showStage();
}

void ExtractPane::showStage()
{
    using Stage = Extractor::Stage;
    const Stage stage = m_extractor.stage();
    const QString run = singleLine(m_extractor.title());
    m_title->setText(run.isEmpty() ? tr("Extract to Memory")
                                   : tr("Extract to memory: %1").arg(run));
    m_banners->dismiss("outcome");
    m_chooser->setVisible(stage <= Stage::Asking && m_extractor.liveMemory().loaded());
    m_chooser->setEnabled(stage == Stage::Choosing);
    m_review->setEnabled(!m_extractor.isWriting());
    if (stage == Stage::Reviewing)
        showReview();
    else if (stage == Stage::Applied)
        showApplied();
    else
        showChoice();
    if (stage == Stage::Asking && !m_banners->banner("asking"))
        m_banners->postProgress("asking", tr("The model is reading the run…"),
                                m_extractor.askingJob());
}

void ExtractPane::showChoice()
{
    const std::optional<memory::Inquiry> &inquiry = m_extractor.inquiry();
    const std::optional<memory::Extraction> &offline = m_extractor.extraction();
    const bool wantsModel = m_picker->wantsModel();
    m_proceed->setText(wantsModel ? tr("Send and Extract") : tr("Review"));
    m_proceed->setEnabled(
        wantsModel
            ? inquiry && inquiry->target == m_picker->target()
            : offline && !(offline->update.items.isEmpty() && offline->update.notices.isEmpty()));
    if (wantsModel && inquiry) {
        if (m_stack->currentWidget() != m_outgoing)
            m_outgoing->setOutgoing(inquiry->target, inquiry->requests);
        m_stack->setCurrentWidget(m_outgoing);
        return;
    }
    m_stack->setCurrentWidget(m_message);
    if (m_extractor.liveMemory().error())
        showMissingMemory();
    else if (wantsModel && !m_picker->target())
        m_message->setContent("key", tr("This provider is not set up yet"));
    else if (offline && !wantsModel)
        showOfflineFindings();
    else
        m_message->setContent("hourglass-split", tr("Reading the run…"));
}

void ExtractPane::showMissingMemory()
{
    const Error &error = *m_extractor.liveMemory().error();
    if (error.code != ErrorCode::NotFound)
        return m_message->setContent("exclamation-octagon", tr("Cannot read the memory"),
                                     formats::sentence(error));
    m_message->setContent("journal-text", tr("This project has no memory yet"),
                          tr("What you extract is kept in .ai-context, beside the code."));
    m_message->addButton(tr("Create the Memory"), [this] { m_extractor.liveMemory().create(); });
}

void ExtractPane::showOfflineFindings()
{
    const memory::Extraction &found = *m_extractor.extraction();
    if (!found.update.items.isEmpty()) {
        m_message->setContent(
            "bookmark",
            tr("%n new item(s) marked in this run", nullptr, int(found.update.items.size())),
            tr("Review them, or choose a model to find what was not marked."));
    } else if (found.known > 0) {
        m_message->setContent(
            "check-circle", tr("Nothing new"),
            tr("The memory already has what this run marks. A model may find more."));
    } else {
        m_message->setContent(
            "bookmark", tr("Nothing is marked in this run"),
            tr("It has no anchors, /remember lines or update blocks. Choose a model to "
               "read it; you will see what leaves before it does."));
    }
}

void ExtractPane::showReview()
{
    const memory::Update &update = m_extractor.extraction()->update;
    if (update.items.isEmpty() && update.notices.isEmpty()) {
        m_message->setContent("check-circle", tr("Nothing new"),
                              tr("The model found nothing that the memory lacks."));
        m_message->addButton(tr("Start Over"), [this] { m_extractor.discard(); });
        m_stack->setCurrentWidget(m_message);
        return;
    }
    m_stack->setCurrentWidget(m_review);
    if (isVisible())
        m_review->setFocus();
    const auto isUnproven = [](const memory::Item &item) { return item.evidence.isUnproven(); };
    if (const int unproven = int(std::ranges::count_if(update.items, isUnproven)); unproven > 0) {
        m_banners->post("outcome", Tone::Warning,
                        tr("%n item(s) could not be proven from the run, and start unticked.",
                           nullptr, unproven));
    }
}

void ExtractPane::showApplied()
{
    QList<memory::Item> written;
    for (const memory::Change &change : m_extractor.applied()->plan.changes) {
        if (change.isWritten())
            written += change.item;
    }
    m_message->setContent("check-circle", tr("Memory updated"),
                          singleLine(memory::HistoryEntry{.items = written}.summary()));
    m_message->addButton(tr("Show the Memory"),
                         [this] { emit navigate({.page = pageid::memory}); });
    m_message->addButton(tr("Undo"), [this] { m_extractor.undo(); });
    m_stack->setCurrentWidget(m_message);
}

} // namespace cairn
