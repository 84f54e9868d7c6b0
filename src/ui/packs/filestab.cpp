#include "filestab.h"

#include "conversationview.h"

#include "ui/widgets/emptystate.h"

#include <QAction>
#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>
#include <QTreeView>

namespace cairn {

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
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setModel(m_files);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(TouchedFilesModel::Path, QHeaderView::Stretch);
    m_steps->setAccessibleName(tr("Steps that touched the file"));

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_list);
    splitter->addWidget(m_steps);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({1000, 2400});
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
