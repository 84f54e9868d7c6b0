#include "askpane.h"

#include "answerview.h"
#include "evidencelist.h"
#include "readerpane.h"

#include "ui/llm/outgoingview.h"
#include "ui/llm/providerpicker.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rememberedsplitter.h"

#include <QClipboard>
#include <QStackedWidget>

namespace cairn {

AskPane::AskPane(LibrarySession &library, Asking &asking, ReaderPane *reader, QWidget *parent)
    : QWidget(parent),
      m_library(library),
      m_asking(asking),
      m_reader(reader),
      m_question(new QLineEdit),
      m_banners(new BannerStack),
      m_picker(new ProviderPicker(tr("No model: evidence only"), "library/provider")),
      m_send(primaryButton(tr("Send"))),
      m_stop(new QPushButton(tr("Stop"))),
      m_copy(new QPushButton(tr("Copy"))),
      m_body(new QStackedWidget),
      m_notice(new EmptyState),
      m_outgoing(new OutgoingView(library.projectRoot())),
      m_answer(new AnswerView),
      m_verdict(new TextLabel),
      m_evidenceTitle(new ElidedLabel),
      m_terms(new TextLabel({}, Tone::Dim)),
      m_evidence(new EvidenceList)
{
    m_question->setPlaceholderText(tr("Ask the library a question"));
    m_question->setAccessibleName(m_question->placeholderText());
    m_question->setClearButtonEnabled(true);
    m_question->addAction(themedIcon("chat-left-quote"), QLineEdit::LeadingPosition);
    auto *go = new QPushButton(tr("Find Evidence"));
    go->setEnabled(false);
    auto *bar = rowLayout(nullptr, spacing::normal, spacing::normal);
    bar->addWidget(m_question, 1);
    bar->addWidget(go);
    m_results = new RememberedSplitter("library-answer", Qt::Horizontal,
                                       {{makeAnswerSide(), 50}, {makeEvidenceSide(), 50}});
    auto *column = columnLayout(this);
    column->addLayout(bar);
    column->addWidget(new Divider);
    column->addWidget(m_banners);
    column->addWidget(
        new RememberedSplitter("library-ask", Qt::Vertical, {{m_results, 52}, {reader, 48}}), 1);

    connect(go, &QPushButton::clicked, this, &AskPane::search);
    connect(m_question, &QLineEdit::returnPressed, go, &QPushButton::click);
    connect(m_question, &QLineEdit::textChanged, this, [this, go](const QString &text) {
        go->setEnabled(!text.trimmed().isEmpty());
        if (text.isEmpty()) {
            dropOwnPin();
            m_asking.clear();
        }
    });
    connect(&m_asking, &Asking::stageChanged, this, &AskPane::showStage);
    connect(&m_asking, &Asking::textArrived, this,
            [this] { m_answer->setAnswer(m_asking.answer()); });
    connect(&m_asking, &Asking::failed, this,
            [this](const Error &error) { m_banners->postError("ask", error); });
    if (m_asking.stage() != Asking::Stage::Idle) {
        m_question->setText(m_asking.question().text);
        m_ownPin = m_asking.question().revision ? std::nullopt : m_library.pinned();
    }
    // showStage() leaves the evidence alone once an answer has begun.
    if (m_asking.stage() > Asking::Stage::Found)
        showEvidence();
    showStage();
}

QWidget *AskPane::makeAnswerSide()
{
    m_body->addWidget(m_notice);
    m_body->addWidget(m_outgoing);
    m_body->addWidget(m_answer);
    m_verdict->setContentsMargins(spacing::pane, spacing::normal, spacing::pane, spacing::normal);
    auto *row = rowLayout(nullptr, spacing::normal, spacing::normal);
    row->addWidget(m_picker, 1);
    for (QPushButton *button : {m_send, m_stop, m_copy})
        row->addWidget(button, 0, Qt::AlignTop);
    auto *side = new QWidget;
    auto *column = columnLayout(side);
    column->addLayout(row);
    column->addWidget(new Divider);
    column->addWidget(m_body, 1);
    column->addWidget(m_verdict);

    connect(m_picker, &ProviderPicker::changed, this, &AskPane::showAnswerSide);
    connect(m_outgoing, &OutgoingView::allowedChanged, &m_asking, &Asking::searchAgain);
    connect(m_send, &QPushButton::clicked, this, [this] {
        m_banners->dismiss("ask");
        if (const std::optional<llm::Target> target = m_picker->target())
            m_asking.send(*target);
    });
    connect(m_stop, &QPushButton::clicked, &m_asking, &Asking::stop);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_asking.answer().text()); });
    connect(m_answer, &AnswerView::cited, this, [this](const assistant::Place &place) {
        openLines(place.path, place.firstLine, place.lastLine);
    });
    return side;
}

QWidget *AskPane::makeEvidenceSide()
{
    m_evidenceTitle->setFont(headingFont());
    m_terms->setFont(smallFont());
    auto *head = columnLayout();
    head->setContentsMargins(spacing::pane, spacing::tight, spacing::pane, spacing::tight);
    head->addWidget(m_evidenceTitle);
    head->addWidget(m_terms);
    auto *side = new QWidget;
    auto *column = columnLayout(side);
    column->addLayout(head);
    column->addWidget(m_evidence, 1);
    connect(m_evidence, &EvidenceList::chosen, this, [this](const assistant::Passage &passage) {
        openLines(passage.place.path, passage.bestLine, passage.bestLine);
    });
    return side;
}

void AskPane::search()
{
    m_banners->dismiss("ask");
    dropOwnPin();
    m_asking.search({.text = m_question->text(), .revision = m_library.pinned()});
}

void AskPane::dropOwnPin()
{
    if (m_ownPin && m_ownPin == m_library.pinned())
        m_library.pin(std::nullopt);
    m_ownPin.reset();
}

void AskPane::openLines(const QString &path, qint64 first, qint64 last)
{
    if (const qint64 revision = m_asking.inquiry().evidence.revision;
        m_library.pinned() != revision) {
        m_ownPin = revision;
        m_library.pin(revision);
    }
    m_reader->open(path, {int(first), int(last)});
    emit opened(path);
}

void AskPane::showStage()
{
    const Asking::Stage stage = m_asking.stage();
    m_results->setVisible(stage != Asking::Stage::Idle);
    if (stage <= Asking::Stage::Found)
        showEvidence();
    showAnswerSide();
}

void AskPane::showEvidence()
{
    const assistant::Evidence &evidence = m_asking.inquiry().evidence;
    const bool isFound = m_asking.stage() >= Asking::Stage::Found;
    m_evidenceTitle->setText(isFound ? tr("Evidence, at revision %1").arg(evidence.revision)
                                     : tr("Evidence"));
    const QString words = evidence.wasCut
                              ? tr("Looked for: %1. Some were too common to search in full.")
                              : tr("Looked for: %1");
    m_terms->setPlainText(evidence.terms.isEmpty() ? QString()
                                                   : words.arg(evidence.terms.join("*, ") + '*'));
    m_evidence->setPassages(evidence.passages);
    m_evidence->setCurrentRow(0);
}

void AskPane::showAnswerSide()
{
    using Stage = Asking::Stage;
    const Stage stage = m_asking.stage();
    const assistant::Inquiry &inquiry = m_asking.inquiry();
    const assistant::Answer &answer = m_asking.answer();
    const std::optional<llm::Target> target = m_picker->target();
    const bool maySend = stage == Stage::Found && target && !inquiry.evidence.passages.isEmpty();
    m_picker->setEnabled(stage != Stage::Answering);
    m_send->setVisible(stage <= Stage::Found);
    m_send->setEnabled(maySend);
    m_stop->setVisible(stage == Stage::Answering);
    m_copy->setVisible(stage == Stage::Answered);
    m_verdict->setVisible(stage >= Stage::Answering);

    if (stage >= Stage::Answering) {
        const bool isChecked = stage == Stage::Answered;
        m_answer->setAnswer(answer);
        m_verdict->setPlainText(isChecked ? answer.verdict() : tr("Writing the answer…"));
        m_verdict->setTone(!isChecked            ? Tone::Dim
                           : answer.isComplete() ? Tone::Success
                                                 : Tone::Warning);
        m_body->setCurrentWidget(m_answer);
    } else if (maySend) {
        m_outgoing->setOutgoing(*target, {inquiry.outgoing});
        m_body->setCurrentWidget(m_outgoing);
    } else {
        if (stage != Stage::Found)
            m_notice->setContent("search", tr("Searching…"));
        else if (inquiry.evidence.passages.isEmpty())
            m_notice->setContent("search", tr("No evidence"),
                                 tr("No file has the words of this question. Try others."));
        else
            m_notice->setContent(
                "shield-check", tr("Nothing was sent anywhere"),
                tr("For a written answer, choose a model. You see what would leave before it does."));
        m_body->setCurrentWidget(m_notice);
    }
}

} // namespace cairn
