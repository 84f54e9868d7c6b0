#include "conversationpicker.h"

#include "model/packs/exportlistmodel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeView>

namespace cairn {

ConversationPicker::ConversationPicker(const QList<ConversationSummary> &conversations,
                                       QWidget *parent)
    : QDialog(parent),
      m_model(new ExportListModel(conversations, this)),
      m_list(new QTreeView),
      m_counts(new TextLabel({}, Tone::Dim)),
      m_import(new QPushButton(tr("Import")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import Conversations"));
    resize(parent->window()->size() * 0.65);
    setUpList();

    auto *search = new SearchField(tr("Search titles"));
    connect(search, &QLineEdit::textChanged, m_model, &ExportListModel::setSearch);
    connect(search, &SearchField::downPressed, this, [this] {
        m_list->setFocus();
        m_list->setCurrentIndex(m_model->index(0, 0));
    });
    auto *top = rowLayout(nullptr, 0, spacing::normal);
    top->addWidget(search, 1);
    for (const bool ticked : {true, false}) {
        auto *button = new QPushButton(ticked ? tr("Tick Shown") : tr("Untick Shown"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this,
                [this, ticked] { m_model->setShownTicked(ticked); });
        top->addWidget(button);
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    buttons->addButton(m_import, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *bottom = rowLayout(nullptr, 0, spacing::normal);
    bottom->addWidget(m_counts, 1);
    bottom->addWidget(buttons);

    auto *column = columnLayout(this, spacing::pane, spacing::normal);
    column->addWidget(new TextLabel(tr("Tick the conversations that belong to this project. "
                                       "Nothing of the others is stored.")));
    column->addLayout(top);
    column->addWidget(m_list, 1);
    column->addLayout(bottom);
    m_import->setDefault(true);

    connect(m_model, &QAbstractItemModel::dataChanged, this, &ConversationPicker::showCounts);
    connect(m_model, &QAbstractItemModel::modelReset, this, &ConversationPicker::showCounts);
    showCounts();
    search->setFocus();
}

void ConversationPicker::setUpList()
{
    m_list->setModel(m_model);
    m_list->setAccessibleName(tr("Conversations of the export"));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    QHeaderView *header = m_list->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(ExportListModel::Title, QHeaderView::Stretch);
    header->setResizeContentsPrecision(50);
    connect(m_list, &QTreeView::doubleClicked, this, [this](const QModelIndex &index) {
        m_model->setData(index.siblingAtColumn(ExportListModel::Title), Qt::Checked,
                         Qt::CheckStateRole);
    });
}

ConversationPick ConversationPicker::pick() const
{
    return {.wholeIds = m_model->tickedIds()};
}

void ConversationPicker::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Find))
        findChild<SearchField *>()->setFocus();
    else
        QDialog::keyPressEvent(event);
}

void ConversationPicker::showCounts()
{
    const QLocale locale;
    const qsizetype ticked = m_model->tickedIds().size();
    m_counts->setPlainText(tr("Showing %1 of %2. Ticked: %3.")
                               .arg(locale.toString(m_model->rowCount()),
                                    locale.toString(m_model->total()), locale.toString(ticked)));
    m_import->setEnabled(ticked > 0);
}

} // namespace cairn
