#include "reviewview.h"

#include "itemeditor.h"
#include "reviewdelegate.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "model/handoff/reviewmodel.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/changedfilesview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QAction>
#include <QListView>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>

namespace cairn {

ReviewView::ReviewView(ReviewModel &model, QWidget *parent)
    : QWidget(parent),
      m_model(model),
      m_apply(new QAction(tr("Apply"), this)),
      m_correct(new QAction(themedIcon("pencil"), tr("Correct"), this)),
      m_banners(new BannerStack),
      m_splitter(new QSplitter),
      m_files(new ChangedFilesView)
{
    m_apply->setShortcut(Qt::CTRL | Qt::Key_Return);
    connect(m_apply, &QAction::triggered, this, [this] {
        if (m_model.canApply())
            emit accepted();
    });
    m_correct->setShortcut(Qt::Key_F2);
    connect(m_correct, &QAction::triggered, this, &ReviewView::openEditor);
    addActions({m_apply, m_correct});

    m_splitter->addWidget(makeItemsPane());
    m_splitter->addWidget(m_files);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setSizes({1000, 1000});

    auto *column = columnLayout(this);
    column->addWidget(m_banners);
    column->addWidget(m_splitter, 1);
    column->addWidget(new Divider);
    column->addLayout(makeFooter());

    setFocusProxy(m_list);
    connect(&model, &ReviewModel::planned, this, &ReviewView::showPlan);
    connect(&model, &ReviewModel::modelAboutToBeReset, this, &ReviewView::closeEditor);
    showPlan();
}

QWidget *ReviewView::makeItemsPane()
{
    m_list = new QListView;
    m_list->setAccessibleName(tr("Changes"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setModel(&m_model);
    auto *delegate = new ReviewDelegate(*m_list);
    connect(delegate, &ReviewDelegate::linkClicked, this, &ReviewView::showEvidence);
    m_list->setItemDelegate(delegate);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->verticalScrollBar()->setSingleStep(fontMetrics().lineSpacing());
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addAction(m_correct);
    m_evidence = m_list->addAction(tr("Show the Evidence"), Qt::Key_F4, this,
                                   [this] { showEvidence(m_list->currentIndex()); });
    connect(m_list, &QListView::activated, this, &ReviewView::openEditor);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &row) {
                closeEditor();
                m_files->showFile(row.data(ReviewModel::RowRole).value<ReviewRow>().file);
                updateActions();
            });

    auto *pane = new QWidget;
    m_itemsColumn = columnLayout(pane);
    m_itemsColumn->addWidget(m_list, 1);
    return pane;
}

QLayout *ReviewView::makeFooter()
{
    m_summary = new TextLabel({}, Tone::Dim);
    auto *discard = new QPushButton(tr("Discard"));
    connect(discard, &QPushButton::clicked, this, &ReviewView::discarded);
    m_applyButton = primaryButton({});
    m_applyButton->setToolTip(m_apply->shortcut().toString(QKeySequence::NativeText));
    connect(m_applyButton, &QPushButton::clicked, m_apply, &QAction::trigger);

    auto *row = rowLayout(nullptr, spacing::normal, spacing::normal);
    row->addWidget(toolButton(m_correct, Qt::ToolButtonTextBesideIcon));
    row->addWidget(m_summary, 1);
    row->addWidget(discard);
    row->addWidget(m_applyButton);
    return row;
}

void ReviewView::showEvent(QShowEvent *)
{
    updateActions();
}

void ReviewView::hideEvent(QHideEvent *)
{
    updateActions();
}

void ReviewView::showPlan()
{
    showBanners();
    m_files->setFiles(m_model.plan() ? m_model.plan()->files : QList<memory::FileChange>());
    m_summary->setPlainText(summary());
    updateActions();
}

void ReviewView::showBanners()
{
    const std::optional<memory::Plan> &plan = m_model.plan();
    if (m_model.error()) {
        m_banners->post("plan", Tone::Error,
                        formats::sentence(*m_model.error()) + ' '
                            + tr("Correct the item, or untick it."));
    } else if (plan && !plan->absent.isEmpty()) {
        QStringList texts;
        for (const memory::Item &item : plan->absent)
            texts += singleLine(item.text);
        m_banners->post(
            "plan", Tone::Warning,
            tr("This update has already been applied, but the memory lacks these items of it; add any that you want on the Memory page: %1")
                .arg(texts.join(" · ")));
    } else if (plan && plan->isAlreadyApplied) {
        m_banners->post("plan", Tone::Accent, tr("This update has already been applied."));
    } else if (plan && plan->isStale) {
        m_banners->post(
            "plan", Tone::Warning,
            tr("The memory has changed since the chat saw it, so check that these changes still hold.")
                + ' ' + m_model.missed());
    } else {
        m_banners->dismiss("plan");
    }
}

QString ReviewView::summary() const
{
    const std::optional<memory::Plan> &plan = m_model.plan();
    if (!plan || plan->isAlreadyApplied)
        return {};
    if (plan->files.isEmpty())
        return tr("Nothing would change.");
    const int written = int(std::ranges::count_if(plan->changes, &memory::Change::isWritten));
    const int suspicious =
        int(std::ranges::count_if(plan->changes, [](const memory::Change &change) {
            return change.isWritten() && !change.suspicions.isEmpty();
        }));
    QStringList parts = {tr("%n change(s)", nullptr, written),
                         tr("%n file(s)", nullptr, int(plan->files.size()))};
    if (suspicious > 0)
        parts += tr("%n with suspicious text", nullptr, suspicious);
    return parts.join(" · ");
}

void ReviewView::updateActions()
{
    const bool isStale =
        m_model.plan() && m_model.plan()->isStale && !m_model.plan()->isAlreadyApplied;
    m_apply->setText(isStale ? tr("Apply Anyway") : tr("Apply"));
    m_apply->setEnabled(isVisible() && m_model.canApply());
    m_applyButton->setText(m_apply->text());
    m_applyButton->setEnabled(m_apply->isEnabled());
    m_correct->setEnabled(currentItem() >= 0);
    m_evidence->setVisible(currentItem() >= 0 && m_model.item(currentItem()).evidence.place);
}

void ReviewView::showEvidence(const QModelIndex &row)
{
    if (const std::optional<Place> place =
            row.data(ReviewModel::RowRole).value<ReviewRow>().evidence)
        emit evidenceActivated(*place);
}

int ReviewView::currentItem() const
{
    return m_list->currentIndex().data(ReviewModel::RowRole).value<ReviewRow>().item;
}

void ReviewView::openEditor()
{
    closeEditor();
    const int position = currentItem();
    if (position < 0)
        return;
    m_editor = new ItemEditor(m_model.item(position));
    connect(m_editor, &ItemEditor::corrected, this, [this, position](memory::Item item) {
        item.included = m_model.item(position).included;
        m_model.correct(position, item);
    });
    connect(m_editor, &ItemEditor::finished, this, [this] {
        m_list->setFocus();
        closeEditor();
    });
    m_itemsColumn->addWidget(m_editor);
    m_editor->show();
    m_editor->setFocus();
    m_itemsColumn->activate();
    m_list->scrollTo(m_list->currentIndex());
}

void ReviewView::closeEditor()
{
    if (ItemEditor *editor = std::exchange(m_editor, nullptr)) {
        editor->hide();
        editor->deleteLater();
    }
}

} // namespace cairn
