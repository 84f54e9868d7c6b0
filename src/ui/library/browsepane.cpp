#include "browsepane.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/linepainter.h"

#include <QAction>
#include <QListView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace cairn {
namespace {

class LibraryFileDelegate final : public QStyledItemDelegate
{
public:
    LibraryFileDelegate(const LibraryTreeModel &model, QObject *parent)
        : QStyledItemDelegate(parent), m_model(model)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + spacing::normal};
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = themedIcon(m_model.nodeAt(index).isFolder ? "folder2" : "file-earmark-text");
        option->decorationSize = {spacing::icon, spacing::icon};
    }

private:
    const LibraryTreeModel &m_model;
};

class MatchDelegate final : public QStyledItemDelegate
{
public:
    MatchDelegate(const MatchModel &model, QObject *parent)
        : QStyledItemDelegate(parent), m_model(model)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + spacing::normal};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const library::Match &match = m_model.matchAt(index);
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, Theme().selection());
        QRect line = option.rect.adjusted(spacing::pane, spacing::tight, -spacing::normal, 0);
        line.setHeight(option.fontMetrics.height());
        LinePainter top(*painter, line);
        top.text(QString::number(match.lineNumber), smallFont(), Tone::Dim,
                 LinePainter::Side::Right);
        top.text(singleLine(match.path.section('/', -1)), option.font, Tone::Plain);
        top.text(singleLine(match.path.section('/', 0, -2)), smallFont(), Tone::Dim,
                 LinePainter::Side::Left, SearchQuery(), Qt::ElideLeft);
        paintExcerpt(*painter, line.translated(0, line.height()), m_model.excerptAt(index));
    }

private:
    static void paintExcerpt(QPainter &painter, const QRect &line,
                             const MatchModel::Excerpt &excerpt)
    {
        const Theme theme;
        const QFontMetrics metrics(monospaceFont());
        const QRect marked(line.left() + metrics.horizontalAdvance(excerpt.before), line.top(),
                           metrics.horizontalAdvance(excerpt.match), line.height());
        painter.save();
        painter.fillRect(marked & line, theme.emphasis(Tone::Warning));
        painter.setFont(monospaceFont());
        painter.setPen(theme.color(Tone::Plain));
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         metrics.elidedText(excerpt.before + excerpt.match + excerpt.after,
                                            Qt::ElideRight, line.width()));
        painter.restore();
    }

    const MatchModel &m_model;
};

} // namespace

BrowsePane::BrowsePane(LibrarySession &library, QWidget *parent)
    : QWidget(parent),
      m_library(library),
      m_matches(new MatchModel(this)),
      m_field(new SearchField(tr("Search the library"))),
      m_isRegex(new QAction(themedIcon("braces"), tr("Use a Regular Expression"), this)),
      m_status(new TextLabel({}, Tone::Dim)),
      m_tree(new QTreeView),
      m_list(new QListView)
{
    LibraryTreeModel &files = library.files();
    m_isRegex->setCheckable(true);
    m_status->setFont(smallFont());
    m_status->setContentsMargins(spacing::pane, 0, spacing::pane, spacing::tight);
    m_tree->setAccessibleName(tr("Published files"));
    m_tree->setModel(&files);
    m_tree->setItemDelegate(new LibraryFileDelegate(files, m_tree));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(spacing::wide);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_list->setAccessibleName(tr("Lines that match"));
    m_list->setModel(m_matches);
    m_list->setItemDelegate(new MatchDelegate(*m_matches, m_list));
    m_list->setUniformItemSizes(true);
    m_list->hide();
    m_status->hide();

    auto *top = rowLayout(nullptr, spacing::normal, spacing::tight);
    top->addWidget(m_field, 1);
    top->addWidget(toolButton(m_isRegex));
    auto *column = columnLayout(this);
    column->addLayout(top);
    column->addWidget(m_status);
    for (QAbstractItemView *view : QList<QAbstractItemView *>{m_tree, m_list}) {
        view->setFrameShape(QFrame::NoFrame);
        column->addWidget(view, 1);
    }

    connect(m_field, &SearchField::searchChanged, this, &BrowsePane::search);
    connect(m_isRegex, &QAction::toggled, this, &BrowsePane::search);
    connect(m_field, &SearchField::downPressed, this, [this] {
        m_list->setCurrentIndex(m_matches->index(0));
        m_list->isHidden() ? m_tree->setFocus() : m_list->setFocus();
    });
    connect(&files, &QAbstractItemModel::modelReset, this, [this] {
        restoreTree();
        search();
    });
    connect(m_tree, &QTreeView::expanded, this, [this, &files](const QModelIndex &index) {
        m_openFolders += files.nodeAt(index).path;
    });
    connect(m_tree, &QTreeView::collapsed, this, [this, &files](const QModelIndex &index) {
        m_openFolders -= files.nodeAt(index).path;
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, &files](const QModelIndex &index) {
                if (!m_movesItself && !files.nodeAt(index).isFolder)
                    emit fileChosen(files.nodeAt(index).path);
            });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                if (index.isValid())
                    emit matchChosen(m_matches->matchAt(index));
            });
    restoreTree();
}

void BrowsePane::showPath(const QString &path)
{
    const QScopedValueRollback guard(m_movesItself, true);
    m_path = path;
    m_tree->setCurrentIndex(m_library.files().indexOf(path));
}

void BrowsePane::restoreTree()
{
    const LibraryTreeModel &files = m_library.files();
    for (const QString &path : QSet(m_openFolders))
        m_tree->expand(files.indexOf(path));
    if (m_openFolders.isEmpty() && files.rowCount() == 1)
        m_tree->expand(files.index(0, 0));
    showPath(m_path);
}

void BrowsePane::search()
{
    const QString text = m_field->text();
    const bool searches = !text.trimmed().isEmpty() && m_library.state().library;
    m_tree->setVisible(!searches);
    m_list->setVisible(searches);
    if (!searches) {
        m_searching.cancel();
        m_matches->setMatches({});
        m_status->hide();
        return;
    }
    static constexpr int mostShown = 500;
    m_searching.start(
        [library = m_library.state().library, revision = m_library.shownRevision(),
         pattern = m_isRegex->isChecked() ? text : patternForText(text)](const Progress &progress) {
            return library->grep(pattern, {}, {revision, mostShown, progress});
        },
        [this](const Result<library::Matches> &matches) { showMatches(matches); });
}

void BrowsePane::showMatches(const Result<library::Matches> &matches)
{
    m_matches->setMatches(matches.valueOr({}).items);
    const int count = m_matches->rowCount();
    m_status->setTone(matches ? Tone::Dim : Tone::Error);
    m_status->setPlainText(
        !matches ? formats::sentence(matches.error())
        : !matches->stoppedBy.isEmpty()
            ? tr("The search stopped after %Ln line(s); there may be more.", nullptr, count)
        : count == 0 ? tr("No line matches.")
                     : tr("%Ln matching line(s)", nullptr, count));
    m_status->show();
}

} // namespace cairn
