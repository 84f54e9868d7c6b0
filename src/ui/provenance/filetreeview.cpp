#include "filetreeview.h"

#include "verdictlook.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/spacing.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace cairn {
namespace {

class StandingDelegate final : public QStyledItemDelegate
{
public:
    StandingDelegate(const FileTreeModel &model, bool inWords, QObject *parent)
        : QStyledItemDelegate(parent), m_model(model), m_inWords(inWords)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + spacing::normal};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const FileTree::Node &node = m_model.nodeAt(index);
        const Theme theme;
        QRect area = option.rect.adjusted(spacing::tight, 0, -spacing::tight, 0);
        painter->save();
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, theme.selection());
        painter->setPen(theme.color(Tone::Plain));
        if (index.column() == FileTreeModel::NameColumn) {
            paintGlyph(*painter, area, {node.isFolder ? "folder2" : "file-earmark"});
            paintWords(*painter, area, index.data().toString());
        } else if (index.column() == FileTreeModel::ShareColumn && node.creditedLines > 0) {
            QRect bar = area.adjusted(0, spacing::tight, 0, -spacing::tight);
            painter->fillRect(bar, theme.surface());
            bar.setLeft(bar.right() - qRound(node.share() * (bar.width() - 1)));
            painter->fillRect(bar, theme.emphasis(Tone::Accent));
            painter->drawText(area.adjusted(0, 0, -spacing::tight, 0),
                              Qt::AlignRight | Qt::AlignVCenter, node.shareText());
        } else if (index.column() == FileTreeModel::VerdictColumn) {
            paintVerdict(*painter, area, node);
        }
        painter->restore();
    }

private:
    /// Takes its room from the left of `area`.
    static void paintGlyph(QPainter &painter, QRect &area, const Glyph &glyph)
    {
        themedIcon(glyph.icon, glyph.tone)
            .paint(&painter, area.left(), area.center().y() - spacing::icon / 2 + 1, spacing::icon,
                   spacing::icon);
        area.setLeft(area.left() + spacing::icon + spacing::normal - 2);
    }

    static void paintWords(QPainter &painter, const QRect &area, const QString &text)
    {
        painter.drawText(area, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, area.width()));
    }

    void paintVerdict(QPainter &painter, QRect area, const FileTree::Node &node) const
    {
        if (node.attested == 0)
            return;
        // A folder is green only if that is true of every file in it.
        const bool isPartly = node.failing == 0 && node.attested < node.files;
        paintGlyph(painter, area, isPartly ? Glyph{"circle-half"} : glyphOf(node.verdict));
        if (node.vouching != Vouching::Unsigned && node.failing == 0)
            paintGlyph(painter, area, glyphOf(node.vouching));
        if (m_inWords)
            paintWords(painter, area, describe(node.verdict));
    }

    const FileTreeModel &m_model;
    bool m_inWords;
};

} // namespace

FileTreeView::FileTreeView(FileTreeModel &model, Verdicts verdicts, QWidget *parent)
    : WashedTreeView(parent), m_model(model)
{
    const bool inWords = verdicts == Verdicts::InWords;
    setModel(&model);
    setItemDelegate(new StandingDelegate(model, inWords, this));
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setIndentation(spacing::wide);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setSectionResizeMode(FileTreeModel::NameColumn, QHeaderView::Stretch);
    for (const int column : {FileTreeModel::ShareColumn, FileTreeModel::VerdictColumn})
        header()->resizeSection(column, header()->sectionSizeHint(column));
    if (inWords)
        header()->resizeSection(FileTreeModel::VerdictColumn,
                                fontMetrics().horizontalAdvance(describe(FileVerdict::Contradicted))
                                    + 3 * spacing::icon);

    connect(&model, &QAbstractItemModel::modelReset, this, &FileTreeView::reopenFolders);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex &index) {
        if (!m_opensAll)
            m_openFolders += m_model.nodeAt(index).path;
    });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_openFolders -= m_model.nodeAt(index).path; });
}

void FileTreeView::reopenFolders()
{
    constexpr qsizetype mostRowsOpened = 2000;
    if (m_opensAll && m_model.tree().shown.size() <= mostRowsOpened) {
        expandAll();
        return;
    }
    for (const QString &path : QSet(m_openFolders))
        expand(m_model.indexOf(path));
}

void FileTreeView::showPath(const QString &path)
{
    const QScopedValueRollback guard(m_movesItself, true);
    const QModelIndex index = m_model.indexOf(path);
    if (!index.isValid()) {
        selectionModel()->clear();
    } else if (!selectionModel()->isSelected(index)) {
        setCurrentIndex(index);
        scrollTo(index);
    }
}

void FileTreeView::selectionChanged(const QItemSelection &selected,
                                    const QItemSelection &deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (!selected.isEmpty() && !m_movesItself)
        emit pathChosen(m_model.nodeAt(selected.first().topLeft()).path);
}

} // namespace cairn
