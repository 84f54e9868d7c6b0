#include "filestab.h"

#include "conversationview.h"

#include "ui/widgets/emptystate.h"
#include "ui/widgets/linepainter.h"
#include "ui/widgets/rememberedsplitter.h"
#include "ui/widgets/spacing.h"

#include <QAction>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace cairn {
namespace {

/// A file's name first, with its folder dimmed beside it.
class TouchedFileDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme theme(option.palette);
        const bool isSelected = option.state & QStyle::State_Selected;
        painter->save();
        painter->fillRect(option.rect, isSelected ? theme.selection() : option.palette.base());
        const QString text = index.data().toString();
        if (index.column() == TouchedFilesModel::Path) {
            if (isSelected && option.widget->hasFocus())
                painter->fillRect(0, option.rect.y(), 3, option.rect.height(),
                                  theme.color(Tone::Accent));
            LinePainter line(*painter, option.rect.adjusted(spacing::wide, 0, 0, 0));
            line.text(text.section('/', -1), option.font, Tone::Plain);
            line.text(text.section('/', 0, -2), option.font, Tone::Dim, LinePainter::Side::Left,
                      SearchQuery(), Qt::ElideMiddle);
        } else {
            const bool failed = index.column() == TouchedFilesModel::Failures;
            LinePainter(*painter, option.rect.adjusted(0, 0, -spacing::tight, 0))
                .text(text, option.font, failed ? Tone::Error : Tone::Dim,
                      LinePainter::Side::Right);
        }
        painter->restore();
    }
};

} // namespace

FilesTab::FilesTab(QWidget *parent)
    : QStackedWidget(parent),
      m_files(new TouchedFilesModel(this)),
      m_list(new QTreeView),
      m_steps(new ConversationView)
{
    m_list->setAccessibleName(tr("Files touched"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setItemDelegate(new TouchedFileDelegate(m_list));
    m_list->setModel(m_files);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(TouchedFilesModel::Path, QHeaderView::Stretch);
    for (int column = TouchedFilesModel::Changes; column < TouchedFilesModel::ColumnCount; ++column)
        m_list->setColumnWidth(column, m_list->header()->sectionSizeHint(column) + spacing::normal);
    m_steps->setAccessibleName(tr("Steps that touched the file"));

    auto *splitter = new RememberedSplitter("files", Qt::Vertical, {{m_list, 30}, {m_steps, 70}});
    auto *none = new EmptyState;
    none->setContent("files", tr("No files recorded"),
                     tr("What a shell command reads or changes leaves no record."));
    addWidget(splitter);
    addWidget(none);

    const auto leadToStep = [this] {
        const QList<Place> &places = m_steps->turns().conversation()->places();
        if (!places.isEmpty())
            emit placeRequested(m_steps->currentPlace().value_or(places.first()));
    };
    m_steps->addAction(tr("Show in Conversation"), this, leadToStep);
    connect(m_list, &QTreeView::activated, this, leadToStep);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &FilesTab::showSteps);
}

void FilesTab::setConversation(const SharedConversation &conversation)
{
    if (conversation == m_conversation)
        return;
    if (!conversation || conversation->files().isEmpty())
        m_steps->turns().setConversation({});
    const QString path = currentPath();
    const int scrolled = m_list->verticalScrollBar()->value();
    m_conversation = conversation;
    m_files->setConversation(conversation);
    m_list->verticalScrollBar()->setValue(scrolled);
    setCurrentIndex(m_files->rowCount() > 0 ? 0 : 1);
    showPath(path);
}

QString FilesTab::currentPath() const
{
    const int row = m_list->currentIndex().row();
    return row < 0 ? QString() : m_files->fileAt(row).path;
}

void FilesTab::showPath(const QString &path)
{
    m_list->setCurrentIndex(m_files->index(std::max(0, m_files->rowOf(path)), 0));
}

void FilesTab::showSteps()
{
    const int row = m_list->currentIndex().row();
    if (row < 0)
        return;
    auto steps = std::make_shared<const Conversation>(m_conversation->open(), m_files->fileAt(row));
    const SharedConversation &shown = m_steps->turns().conversation();
    if (shown && shown->onlyFile() == steps->onlyFile())
        m_steps->turns().grow(std::move(steps));
    else
        m_steps->turns().setConversation(std::move(steps));
}

} // namespace cairn
