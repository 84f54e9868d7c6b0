#include "sendpane.h"

#include "filebutton.h"
#include "packcharts.h"
#include "packfileview.h"
#include "packpreview.h"
#include "packtable.h"
#include "requestform.h"

#include "model/common/formats.h"
#include "model/handoff/sender.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace cairn {

SendPane::SendPane(ProjectSession &session, QWidget *parent)
    : QWidget(parent),
      m_memory(session.shared<LiveMemory>()),
      m_sender(session.shared<Sender>()),
      m_copy(new QAction(themedIcon("clipboard"), tr("Copy Chat Pack"), this)),
      m_copyButton(primaryButton(m_copy->text())),
      m_fileButton(new PackFileButton(m_sender)),
      m_form(new RequestForm(m_copyButton, m_fileButton)),
      m_banners(new BannerStack),
      m_splitter(new QSplitter),
      m_total(new ElidedLabel),
      m_budget(new BudgetBar),
      m_files(new PackFileView),
      m_chart(new SavingsChart),
      m_preview(new PackPreview)
{
    m_copy->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    m_copyButton->setToolTip(m_copy->shortcut().toString(QKeySequence::NativeText));
    // Not the task box, which would take the Ctrl+V that brings a reply back.
    setFocusProxy(m_copyButton);

    auto *column = columnLayout(this);
    column->addWidget(m_form);
    column->addWidget(new Divider);
    column->addWidget(m_banners);
    column->addWidget(m_splitter, 1);
    m_splitter->addWidget(makeContentsPane());
    m_splitter->addWidget(m_preview);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setSizes({1100, 900});

    connect(m_copyButton, &QPushButton::clicked, m_copy, &QAction::trigger);
    connect(m_copy, &QAction::triggered, this, [this] {
        if (!isVisible())
            m_sender.refresh();
        m_sender.send(std::max(m_preview->shownPart(), 0));
    });
    connect(m_form, &RequestForm::edited, this, [this] {
        m_banners->dismiss("copied");
        m_sender.setRequest(m_form->request());
    });
    connect(m_files, &PackFileView::chosen, &m_sender, &Sender::choose);
    connect(m_files, &PackFileView::lineWanted, m_preview, &PackPreview::goToLine);
    connect(m_files, &PackFileView::taskWanted, m_form, &RequestForm::setTask);
    connect(m_preview, &PackPreview::allowRequested, &m_sender, &Sender::allowSecret);
    connect(m_preview, &PackPreview::shownPartChanged, this, [this] {
        showCopyButton();
        if (m_preview->shownPart() < 0)
            m_sender.startOver();
    });
    followSender();
}

void SendPane::endFollowUps()
{
    m_banners->dismiss("copied");
    m_form->endFollowUps();
}

QWidget *SendPane::makeContentsPane()
{
    m_total->setFont(headingFont(1.25));
    auto *exactness = new ElidedLabel(tr("Exact for OpenAI, an estimate for others"), Tone::Dim);
    exactness->setFont(smallFont());
    auto *heading = rowLayout(nullptr, 0, spacing::normal);
    heading->addWidget(m_total);
    heading->addStretch();
    heading->addWidget(exactness, 0, Qt::AlignBottom);
    auto *size = columnLayout(nullptr, spacing::pane, spacing::normal);
    size->setContentsMargins(spacing::pane, spacing::pane, spacing::pane, spacing::tight);
    size->addLayout(heading);
    size->addWidget(m_budget);
    auto *history = columnLayout(nullptr, spacing::normal);
    history->setContentsMargins(spacing::pane, spacing::normal, spacing::pane, spacing::normal);
    history->addWidget(m_chart);

    auto *pane = new QWidget;
    pane->setBackgroundRole(QPalette::Base);
    pane->setAutoFillBackground(true);
    auto *column = columnLayout(pane);
    column->addLayout(size);
    column->addLayout(makeLists(), 1);
    column->addWidget(new Divider);
    column->addLayout(history);
    return pane;
}

QLayout *SendPane::makeLists()
{
    auto *sections = new PackTable(m_sections, tr("Size by section"));
    sections->header()->setSectionResizeMode(SectionModel::Title, QHeaderView::Stretch);
    sections->showBarsIn(SectionModel::Tokens);
    connect(sections, &PackTable::lineWanted, m_preview, &PackPreview::goToLine);

    auto *lists = new QStackedWidget;
    lists->addWidget(m_files);
    lists->addWidget(sections);
    auto *tabs = new QTabBar;
    tabs->setAccessibleName(tr("Contents of the chat pack"));
    tabs->setDrawBase(false);
    tabs->addTab(tr("Files"));
    tabs->addTab(tr("Sections"));
    connect(tabs, &QTabBar::currentChanged, this, [this, lists](int tab) {
        lists->setCurrentIndex(tab);
        m_files->tools()->setEnabled(tab == 0);
    });

    auto *bar = rowLayout(nullptr, 0, spacing::normal);
    bar->setContentsMargins(spacing::tight, 0, spacing::normal, 0);
    bar->addWidget(tabs, 0, Qt::AlignBottom);
    bar->addStretch(1);
    bar->addWidget(m_files->tools(), 3, Qt::AlignVCenter);
    auto *column = columnLayout();
    column->addLayout(bar);
    column->addWidget(new Divider);
    column->addWidget(lists, 1);
    return column;
}

void SendPane::followSender()
{
    connect(&m_sender, &Sender::requestLoaded, this, &SendPane::showRequest);
    connect(&m_sender, &Sender::packChanged, this, &SendPane::showPack);
    connect(&m_sender, &Sender::metricsChanged, this,
            [this] { m_chart->setMetrics(m_sender.metrics()); });
    connect(&m_sender, &Sender::leaving, this, &SendPane::showCopied);
    connect(&m_sender, &Sender::saved, this, [this](const QString &path) {
        m_copyButton->setFocus();
        m_banners->postSuccess("copied", tr("Saved as %1").arg(formats::displayPath(path)));
    });
    connect(&m_sender, &Sender::failed, this,
            [this](const Error &error) { m_banners->postError("failure", error); });
    connect(&m_sender.building(), &Job::advanced, this, [this](qint64 done, qint64 total) {
        if (done < total)
            m_total->setText(tr("Reading the project: %L1 of %L2").arg(done).arg(total));
    });
    showRequest();
    if (!m_sender.pack().sections.isEmpty())
        showPack();
}

bool SendPane::event(QEvent *event)
{
    // The files may have moved on while the user was elsewhere.
    if (event->type() == QEvent::Show || (event->type() == QEvent::WindowActivate && isVisible()))
        m_sender.refresh();
    return QWidget::event(event);
}

void SendPane::showRequest()
{
    m_form->setRequest(m_sender.request().value_or(
        handoff::PackRequest{.tokenCap = handoff::PackRequest::defaultCap}));
}

void SendPane::showPack()
{
    const handoff::ChatPack &pack = m_sender.pack();
    m_total->setText(m_sender.error()
                         ? tr("No chat pack")
                         : tr("%L1 of %L2 tokens").arg(pack.tokensInParts()).arg(pack.tokenCap));
    m_budget->setPack(pack);
    m_sections.setPack(pack);
    m_files->setPack(pack,
                     m_memory.loaded() ? m_memory.loaded()->memory.state.activeTask : QString());
    m_preview->setPack(pack);
    showCopyButton();
    if (m_sender.error())
        m_banners->postError("warnings", *m_sender.error());
    else if (pack.warnings.isEmpty())
        m_banners->dismiss("warnings");
    else
        m_banners->post("warnings", Tone::Warning,
                        formats::sentence({.message = pack.warnings.mid(0, 3).join("; ")}));
}

void SendPane::showCopyButton()
{
    const qsizetype parts = m_sender.pack().parts.size();
    m_copyButton->setText(
        parts == 0
            ? m_copy->text()
            : tr("Copy Part %1 of %2").arg(std::max(m_preview->shownPart(), 0) + 1).arg(parts));
    m_copyButton->setEnabled(!m_sender.error());
    m_fileButton->setEnabled(!m_sender.error());
}

void SendPane::showCopied(const QString &text, int part)
{
    const qsizetype parts = m_sender.pack().parts.size();
    QGuiApplication::clipboard()->setText(text);
    m_copyButton->setFocus();
    m_banners->dismiss("failure");
    // It stays, since going by itself would move the files from under the pointer.
    m_banners->post(
        "copied", Tone::Success,
        part + 1 < parts
            ? tr("Copied part %1 of %2. Paste it, then come back for the next.")
                  .arg(part + 1)
                  .arg(parts)
            : tr("Copied. Paste it into any chat, and type /handoff there when you are done."));
    if (parts > 0)
        m_preview->markCopied(part);
}

} // namespace cairn
