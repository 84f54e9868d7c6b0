#include "inboxpane.h"

#include "engine/base/text.h"
#include "engine/memory/history.h"
#include "model/common/formats.h"
#include "ui/handoff/reviewview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rememberedsplitter.h"

#include <QListWidget>
#include <QStackedWidget>

namespace cairn {
namespace {

QString nameOfEntry(const InboxSession::Entry &entry)
{
    return entry.id.isEmpty()
               ? InboxPane::tr("%n anchor(s)", nullptr, int(entry.pending.anchors.size()))
               : entry.id;
}

QString gistOfEntry(const InboxSession::Entry &entry)
{
    const QList<memory::Item> &items = entry.pending.update.items;
    if (entry.isApproved)
        return InboxPane::tr("Approved, for the agent to apply");
    return items.isEmpty() ? InboxPane::tr("Nothing that the memory lacks")
                           : singleLine(memory::HistoryEntry{.items = items}.summary());
}

} // namespace

InboxPane::InboxPane(InboxSession &inbox, QWidget *parent)
    : QWidget(parent),
      m_inbox(inbox),
      m_banners(new BannerStack),
      m_stack(new QStackedWidget),
      m_list(new QListWidget),
      m_title(new ElidedLabel({}, Tone::Dim)),
      m_approve(new QPushButton(tr("Let the Agent Apply It"))),
      m_review(new ReviewView(inbox.review()))
{
    auto *empty = new EmptyState;
    empty->setContent(
        "inbox", tr("Nothing is waiting"),
        tr("What a connected agent wants to change in the memory waits here until you have reviewed it."));
    empty->addButton(tr("Connect an Agent"),
                     [this] { emit navigate({.page = pageid::server, .view = "connect"}); });
    m_list->setAccessibleName(tr("Waiting for review"));
    m_list->setIconSize({spacing::icon, spacing::icon});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_approve->setToolTip(tr(
        "Writes nothing now. The agent may then apply what is ticked, once, while the memory stays as it is."));
    auto *head = rowLayout(nullptr, 0, spacing::normal);
    head->setContentsMargins(spacing::pane, spacing::tight, spacing::normal, spacing::tight);
    head->addWidget(m_title, 1);
    head->addWidget(m_approve);
    auto *detail = new QWidget;
    auto *detailColumn = columnLayout(detail);
    detailColumn->addLayout(head);
    detailColumn->addWidget(new Divider);
    detailColumn->addWidget(m_review, 1);
    m_stack->addWidget(empty);
    m_stack->addWidget(
        new RememberedSplitter("inbox", Qt::Horizontal, {{m_list, 20}, {detail, 80}}));
    auto *column = columnLayout(this);
    column->addWidget(m_banners);
    column->addWidget(m_stack, 1);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_banners->dismiss("discard");
        if (row >= 0)
            m_inbox.choose(m_inbox.contents().entries.value(row).id);
    });
    connect(m_review, &ReviewView::accepted, &inbox, &InboxSession::apply);
    connect(m_review, &ReviewView::discarded, this, &InboxPane::confirmDiscard);
    connect(m_approve, &QPushButton::clicked, &inbox, &InboxSession::approve);
    connect(&inbox, &InboxSession::changed, this, &InboxPane::showEntries);
    connect(&inbox.review(), &ReviewModel::planned, this, &InboxPane::showChosen);
    connect(&inbox, &InboxSession::applied, this, &InboxPane::showApplied);
    connect(&inbox, &InboxSession::failed, this,
            [this](const Error &error) { m_banners->postError("outcome", error); });
    if (inbox.chosen())
        inbox.review().retranslate(inbox.chosen()->pending.update.notices);
    showEntries();
}

QAction *InboxPane::applyAction() const
{
    return m_review->applyAction();
}

void InboxPane::showEntries()
{
    const InboxSession::Contents &contents = m_inbox.contents();
    const QSignalBlocker quietly(m_list);
    m_list->clear();
    for (const InboxSession::Entry &entry : contents.entries) {
        auto *item = new QListWidgetItem(
            entry.isApproved ? themedIcon("check-circle", Tone::Success)
                             : themedIcon(entry.id.isEmpty() ? "bookmark" : "robot"),
            nameOfEntry(entry) + '\n' + gistOfEntry(entry), m_list);
        item->setSizeHint({0, 2 * fontMetrics().height() + spacing::pane});
        if (m_inbox.chosen() && m_inbox.chosen()->id == entry.id)
            m_list->setCurrentItem(item);
    }
    m_stack->setCurrentIndex(contents.entries.isEmpty() ? 0 : 1);
    m_banners->dismiss("problems");
    if (!contents.problems.isEmpty()) {
        const Error &problem = contents.problems.first();
        Banner *banner = m_banners->post("problems", Tone::Warning, formats::sentence(problem));
        if (problem.code == ErrorCode::Damaged)
            banner->addButton(tr("Discard Altered Proposals"),
                              [this] { m_inbox.discardDamaged(); });
    }
    showChosen();
}

void InboxPane::showChosen()
{
    const InboxSession::Entry entry = m_inbox.chosen().value_or(InboxSession::Entry());
    QStringList facts = {nameOfEntry(entry), formats::fullTime(entry.time),
                         singleLine(entry.pending.update.source.topic)};
    facts.removeAll(QString());
    m_title->setText(facts.join(" · "));
    m_approve->setVisible(!entry.id.isEmpty());
    m_approve->setEnabled(m_inbox.review().canApply() && !m_inbox.isWriting());
    m_review->setEnabled(m_inbox.chosen() && !m_inbox.isWriting());
}

void InboxPane::confirmDiscard()
{
    const InboxSession::Entry entry = m_inbox.chosen().value_or(InboxSession::Entry());
    m_banners
        ->post("discard", Tone::Warning,
               tr("Delete %1 from the inbox? This cannot be undone.").arg(nameOfEntry(entry)))
        ->addButton(tr("Delete"), [this, id = entry.id] {
            if (m_inbox.chosen() && m_inbox.chosen()->id == id)
                m_inbox.discard();
            m_banners->dismiss("discard");
        });
}

void InboxPane::showApplied(const handoff::Applied &applied)
{
    Banner *banner =
        applied.warnings.isEmpty()
            ? m_banners->postSuccess("outcome", tr("Memory updated"))
            : m_banners->post("outcome", Tone::Warning,
                              tr("Memory updated") + ". "
                                  + formats::sentence({.message = applied.warnings.join("; ")}));
    banner->addButton(tr("Show or Undo in the History"),
                      [this] { emit navigate({.page = pageid::memory, .view = "history"}); });
}

} // namespace cairn
