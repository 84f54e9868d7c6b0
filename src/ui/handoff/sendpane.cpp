#include "sendpane.h"

#include "model/common/formats.h"
#include "model/common/preferences.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace cairn {
namespace {

const QString shortPreference = QStringLiteral("handoff/short");

/// A number over a faint bar of its size.
class TokenBarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QRect bar = option.rect - QMargins(0, spacing::tight, 0, spacing::tight);
        bar.setLeft(bar.right()
                    - int(bar.width() * index.data(SectionModel::ShareRole).toDouble()));
        painter->fillRect(bar, Theme(option.palette).emphasis(Tone::Accent));
        QStyledItemDelegate::paint(painter, option, index);
    }
};

} // namespace

SendPane::SendPane(LiveMemory &memory, QWidget *parent)
    : QWidget(parent),
      m_sender(memory),
      m_copy(new QAction(themedIcon("clipboard"), tr("Copy Chat Pack"), this)),
      m_banners(new BannerStack),
      m_splitter(new QSplitter)
{
    m_copy->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    m_splitter->addWidget(makeSizePane());
    m_splitter->addWidget(makePreviewPane());
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    auto *column = columnLayout(this);
    column->addWidget(m_banners);
    column->addWidget(m_splitter, 1);

    connect(m_copy, &QAction::triggered, &m_sender, &Sender::send);
    connect(&m_secrets, &SecretModel::allowRequested, &m_sender, &Sender::allowSecret);
    connect(&m_sender, &Sender::packChanged, this, &SendPane::showPack);
    connect(&m_sender, &Sender::leaving, this, &SendPane::copy);
    connect(&m_sender, &Sender::failed, this,
            [this](const Error &error) { m_banners->postError("failure", error); });
}

QTreeView *SendPane::makeTable(QAbstractItemModel &model, const QString &name)
{
    auto *table = new QTreeView;
    table->setAccessibleName(name);
    table->setModel(&model);
    table->setFrameShape(QFrame::NoFrame);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionsMovable(false);
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &row) {
                if (row.isValid())
                    m_preview->goToLine(row.data(PackLineRole).toInt());
            });
    return table;
}

QWidget *SendPane::makeSizePane()
{
    m_total = new TextLabel;
    m_total->setFont(headingFont(1.5));

    QTreeView *sections = makeTable(m_sections, tr("Size by section"));
    sections->setItemDelegateForColumn(SectionModel::Tokens, new TokenBarDelegate(sections));
    sections->header()->setSectionResizeMode(SectionModel::Title, QHeaderView::Stretch);
    sections->header()->resizeSection(SectionModel::Tokens,
                                      fontMetrics().horizontalAdvance("000,000,000,000"));

    auto *isShort = new QCheckBox(tr("Short version"));
    isShort->setToolTip(tr("Leaves out the glossary and superseded decisions"));
    connect(isShort, &QCheckBox::toggled, this, [this](bool on) {
        preferences::setValue(shortPreference, on);
        m_sender.setOptions({.isShort = on});
    });
    isShort->setChecked(preferences::value(shortPreference).toBool());

    QPushButton *copyButton = primaryButton(m_copy->text());
    copyButton->setToolTip(m_copy->shortcut().toString(QKeySequence::NativeText));
    connect(copyButton, &QPushButton::clicked, m_copy, &QAction::trigger);
    setFocusProxy(copyButton);

    auto *pane = new QWidget;
    pane->setBackgroundRole(QPalette::Base);
    pane->setAutoFillBackground(true);
    auto *column = columnLayout(pane, spacing::pane, spacing::normal);
    column->addWidget(m_total);
    column->addWidget(new TextLabel(
        tr("Exact for OpenAI's o200k_base; an estimate for other vendors."), Tone::Dim));
    column->addWidget(copyButton);
    column->addWidget(isShort);
    column->addWidget(sections, 1);
    return pane;
}

QWidget *SendPane::makePreviewPane()
{
    m_secretsNote = new TextLabel({}, Tone::Warning);
    m_secretsTable = makeTable(m_secrets, tr("Likely secrets"));
    m_secretsTable->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_secretsTable->header()->setSectionResizeMode(SecretModel::Source, QHeaderView::Stretch);
    m_secretsPane = new QWidget;
    auto *secrets = columnLayout(m_secretsPane, spacing::pane, spacing::normal);
    secrets->addWidget(m_secretsNote);
    secrets->addWidget(m_secretsTable);
    m_secretsPane->hide();

    m_preview = new CodeView;
    m_preview->setAccessibleName(tr("Preview of the chat pack"));
    m_preview->setLineWrapMode(QPlainTextEdit::WidgetWidth);

    auto *pane = new QWidget;
    auto *column = columnLayout(pane);
    column->addWidget(m_secretsPane);
    column->addWidget(m_preview, 1);
    return pane;
}

bool SendPane::event(QEvent *event)
{
    // The repository may have moved on while the user was elsewhere.
    if (event->type() == QEvent::Show || (event->type() == QEvent::WindowActivate && isVisible()))
        m_sender.rebuild();
    return QWidget::event(event);
}

void SendPane::showPack()
{
    const handoff::ChatPack &pack = m_sender.pack();
    m_total->setPlainText(tr("%L1 tokens").arg(pack.tokens()));
    if (const QString text = pack.text(); text != m_preview->text()) {
        const int scrolled = m_preview->verticalScrollBar()->value();
        m_sections.setPack(pack);
        m_preview->setText(text, Syntax::ofTag("markdown"));
        m_preview->verticalScrollBar()->setValue(scrolled);
    }
    showSecrets();
    if (pack.warnings.isEmpty())
        m_banners->dismiss("warnings");
    else
        m_banners->post("warnings", Tone::Warning,
                        formats::sentence({.message = pack.warnings.mid(0, 3).join("; ")}));
}

void SendPane::showSecrets()
{
    constexpr int rowsInView = 4;
    m_secrets.setPack(m_sender.pack());
    QList<CodeView::Mark> marks;
    for (const handoff::Secret &secret : m_sender.pack().secrets())
        marks += {secret.finding.line, secret.finding.line, Tone::Warning};
    m_preview->setMarks(marks);

    QStringList notes;
    if (const int masked = m_secrets.maskedCount())
        notes += tr("%n likely secret(s) will be masked.", nullptr, masked);
    if (const int doubtful = m_secrets.doubtfulCount())
        notes += tr("%n value(s) may be secret and will not be masked: check before you copy.",
                    nullptr, doubtful);
    m_secretsNote->setPlainText(notes.join(' '));
    m_secretsNote->setVisible(!notes.isEmpty());
    m_secretsPane->setVisible(m_secrets.rowCount() > 0);
    m_secretsTable->setFixedHeight(m_secretsTable->header()->sizeHint().height()
                                   + std::min(m_secrets.rowCount(), rowsInView)
                                         * m_secretsTable->sizeHintForRow(0));
}

void SendPane::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    m_banners->dismiss("failure");
    m_banners->postSuccess(
        "copied", tr("Copied. Paste it into any chat, and type /handoff there when you are done."));
}

} // namespace cairn
