#include "receivepane.h"

#include "reviewview.h"

#include "engine/base/text.h"
#include "engine/handoff/chatpack.h"
#include "engine/memory/history.h"
#include "model/common/formats.h"
#include "model/common/link.h"
#include "model/common/preferences.h"
#include "model/handoff/receiver.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/spacing.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QStackedWidget>

namespace cairn {
namespace {

const QString watchPreference = QStringLiteral("handoff/watchClipboard");

/// "1 decision, 2 facts".
QString gistOfItems(const QList<memory::Item> &items)
{
    return singleLine(memory::HistoryEntry{.items = items}.summary());
}

/// Password managers mark what they copy, so that clipboard tools leave it unread.
bool isConcealed(const QMimeData &data)
{
    return std::ranges::any_of(data.formats(), [](const QString &format) {
        return format.contains("passwordManagerHint") || format.contains("ConcealedType")
               || format.contains("ExcludeClipboardContentFromMonitorProcessing");
    });
}

} // namespace

ReceivePane::ReceivePane(Receiver &receiver, QWidget *parent)
    : QWidget(parent),
      m_receiver(receiver),
      m_paste(new QAction(themedIcon("clipboard-plus"), tr("Paste Reply"), this)),
      m_watch(new QAction(themedIcon("eye"), tr("Watch the Clipboard"), this)),
      m_banners(new BannerStack),
      m_candidates(new QComboBox),
      m_chooser(makeChooser()),
      m_stack(new QStackedWidget),
      m_message(new EmptyState),
      m_reply(new CodeView),
      m_review(new ReviewView(receiver.review()))
{
    m_reply->setAccessibleName(tr("The reply"));
    m_reply->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    for (QWidget *view : std::initializer_list<QWidget *>{m_message, m_reply, m_review})
        m_stack->addWidget(view);
    auto *column = columnLayout(this);
    column->addWidget(m_banners);
    column->addWidget(m_chooser);
    column->addWidget(m_stack, 1);

    m_paste->setShortcut(QKeySequence::Paste);
    connect(m_paste, &QAction::triggered, this,
            [this] { offer(QGuiApplication::clipboard()->text()); });
    watchClipboard();

    connect(m_review, &ReviewView::accepted, &receiver, &Receiver::apply);
    connect(m_review, &ReviewView::discarded, &receiver, &Receiver::discard);
    connect(&receiver, &Receiver::changed, this, &ReceivePane::showStage);
    connect(&receiver, &Receiver::noticed, this, &ReceivePane::offer);
    connect(&receiver, &Receiver::failed, this,
            [this](const Error &error) { m_banners->postError("outcome", error); });
    connect(&receiver, &Receiver::undone, this,
            [this] { m_banners->postSuccess("outcome", tr("The update was undone.")); });
    receiver.retranslate();
    showStage();
}

QWidget *ReceivePane::makeChooser()
{
    auto *label = new QLabel(tr("This reply holds several different blocks:"));
    label->setBuddy(m_candidates);
    m_candidates->setPlaceholderText(tr("Choose the one to review"));
    m_candidates->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_candidates, &QComboBox::activated, &m_receiver, &Receiver::choose);

    auto *chooser = new QWidget;
    auto *column = columnLayout(chooser);
    auto *row = rowLayout(nullptr, spacing::pane, spacing::normal);
    row->addWidget(label);
    row->addWidget(m_candidates, 1);
    column->addLayout(row);
    column->addWidget(new Divider);
    return chooser;
}

void ReceivePane::watchClipboard()
{
    m_watch->setCheckable(true);
    m_watch->setChecked(preferences::value(watchPreference).toBool());
    m_watch->setToolTip(
        tr("Opens a reply as soon as you copy it. Nothing else that you copy is kept."));
    connect(m_watch, &QAction::toggled, this, [this](bool on) {
        preferences::setValue(watchPreference, on);
        if (m_receiver.stage() == Receiver::Stage::Waiting)
            showWaiting();
    });

    const QClipboard *clipboard = QGuiApplication::clipboard();
    connect(clipboard, &QClipboard::dataChanged, this, [this, clipboard] {
        if (!m_watch->isChecked() || !m_watch->isEnabled() || clipboard->ownsClipboard())
            return;
        if (const QMimeData *copied = clipboard->mimeData(); copied && !isConcealed(*copied))
            m_receiver.overhear(copied->text());
    });
}

void ReceivePane::offer(const QString &reply)
{
    if (m_receiver.stage() == Receiver::Stage::Reviewing && m_receiver.review().isEdited()) {
        m_banners
            ->post("outcome", Tone::Accent,
                   tr("Opening the new text drops your corrections to this reply."))
            ->addButton(tr("Open It"), [this, reply] { m_receiver.receive(reply); });
    } else {
        m_receiver.receive(reply);
    }
    emit arrived();
}

void ReceivePane::showStage()
{
    m_banners->dismiss("outcome");
    m_banners->dismiss("refusal");
    m_review->setEnabled(!m_receiver.isWriting());
    showCandidates();
    switch (m_receiver.stage()) {
    case Receiver::Stage::Waiting:
        showWaiting();
        break;
    case Receiver::Stage::Choosing:
    case Receiver::Stage::Refused:
        showReply();
        break;
    case Receiver::Stage::Reviewing:
        m_stack->setCurrentWidget(m_review);
        if (isVisible())
            m_review->setFocus();
        break;
    case Receiver::Stage::Applied:
        showApplied();
        break;
    }
}

void ReceivePane::showWaiting()
{
    m_reply->setText({});
    m_message->setContent(
        m_watch->isChecked() ? "eye" : "inbox",
        m_watch->isChecked() ? tr("Watching the clipboard") : tr("Bring the reply back"),
        m_watch->isChecked()
            ? tr("Type /handoff in the chat and copy its answer: it opens here for review.")
            : tr("Type /handoff in the chat, then paste or drop its answer here. Nothing is "
                 "written until you apply it."));
    m_message->addButton(m_paste->text(), [this] { m_paste->trigger(); });
    m_stack->setCurrentWidget(m_message);
}

void ReceivePane::showCandidates()
{
    m_chooser->setVisible(m_receiver.candidates().size() > 1 && !m_receiver.applied());
    m_chooser->setEnabled(!m_receiver.isWriting());
    m_candidates->clear();
    for (const memory::Candidate &candidate : m_receiver.candidates()) {
        m_candidates->addItem(tr("Line %1: %2")
                                  .arg(QString::number(candidate.line),
                                       candidate.update ? gistOfItems(candidate.update->items)
                                                        : tr("cannot be read")));
    }
    m_candidates->setCurrentIndex(m_receiver.chosen());
}

void ReceivePane::showReply()
{
    m_reply->setText(m_receiver.text());
    m_stack->setCurrentWidget(m_reply);
    const std::optional<memory::Refusal> refusal = m_receiver.refusal();
    if (!refusal) {
        QList<CodeView::Mark> blocks;
        for (const memory::Candidate &candidate : m_receiver.candidates())
            blocks += {candidate.line, candidate.line + int(candidate.yaml.count('\n'))};
        m_reply->setMarks(blocks);
        return;
    }
    if (refusal->line > 0) {
        m_reply->setMarks({{refusal->line, refusal->line, Tone::Error}});
        m_reply->goToLine(refusal->line);
    }
    Banner *banner = m_banners->postError("refusal", refusal->toError());
    connect(banner, &Banner::closed, &m_receiver, &Receiver::discard);
    if (m_receiver.text().trimmed().isEmpty() || handoff::isChatPack(m_receiver.text()))
        return;
    banner->addButton(
        tr("Copy a Correction Request"), [this, request = refusal->correctionRequest()] {
            QGuiApplication::clipboard()->setText(request);
            m_banners->postSuccess(
                "outcome", tr("Copied. Paste it into the chat, then bring the new reply back."));
        });
}

void ReceivePane::showApplied()
{
    const handoff::Applied &applied = *m_receiver.applied();
    QList<memory::Item> written;
    for (const memory::Change &change : applied.plan.changes) {
        if (change.isWritten())
            written += change.item;
    }
    m_message->setContent("check-circle", tr("Memory updated"), gistOfItems(written));
    m_message->addButton(tr("Show the Memory"),
                         [this] { emit navigate({.page = pageid::memory}); });
    if (const ObjectId pack = applied.roundTrip; !pack.isNull())
        m_message->addButton(tr("Open the Round Trip"), [this, pack] {
            emit navigate(Link::toPack(pack, Place{Place::Part::Step, 0}));
        });
    m_message->addButton(tr("Undo"), [this] { m_receiver.undo(); });
    m_stack->setCurrentWidget(m_message);
    if (!applied.warnings.isEmpty())
        m_banners->post("outcome", Tone::Warning,
                        formats::sentence({.message = applied.warnings.join("; ")}));
}

} // namespace cairn
