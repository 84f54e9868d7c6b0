#include "evidencelist.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/linepainter.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace cairn {
namespace {

enum PassageRole {
    PassageFileRole = Qt::UserRole,
    PassageFolderRole,
    PassageLinesRole,
    PassageQuoteRole
};

class PassageDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + spacing::normal};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, Theme().selection());
        const QRect line(option.rect.left() + spacing::pane, option.rect.top() + spacing::tight,
                         option.rect.width() - 2 * spacing::pane, option.fontMetrics.height());
        LinePainter title(*painter, line);
        title.text(index.data(PassageLinesRole).toString(), smallFont(), Tone::Dim,
                   LinePainter::Side::Right);
        title.text(index.data(PassageFileRole).toString(), option.font, Tone::Plain);
        title.text(index.data(PassageFolderRole).toString(), smallFont(), Tone::Dim,
                   LinePainter::Side::Left, SearchQuery(), Qt::ElideLeft);
        LinePainter(*painter, line.translated(0, line.height()))
            .text(index.data(PassageQuoteRole).toString(), smallFont(), Tone::Dim);
    }
};

} // namespace

EvidenceList::EvidenceList(QWidget *parent) : QListWidget(parent)
{
    setAccessibleName(tr("Evidence"));
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new PassageDelegate(this));
    const auto choose = [this] {
        if (currentRow() >= 0 && currentRow() < m_passages.size())
            emit chosen(m_passages.at(currentRow()));
    };
    connect(this, &QListWidget::currentRowChanged, this, choose);
    connect(this, &QListWidget::itemClicked, this, choose);
}

void EvidenceList::setPassages(const QList<assistant::Passage> &passages)
{
    m_passages.clear();
    clear();
    m_passages = passages;
    for (const assistant::Passage &passage : passages) {
        const assistant::Place &place = passage.place;
        QString lines = tr("lines %1–%2").arg(place.firstLine).arg(place.lastLine);
        if (!place.origin.isNull())
            lines += " · " + singleLine(place.origin.commit.left(7));
        auto *row = new QListWidgetItem(singleLine(place.label()), this);
        row->setToolTip(formats::plainToolTip(place.label()));
        row->setData(PassageFileRole, singleLine(place.path.section('/', -1)));
        row->setData(PassageFolderRole, singleLine(place.path.section('/', 0, -2)));
        row->setData(PassageLinesRole, lines);
        row->setData(
            PassageQuoteRole,
            singleLine(passage.lines.mid(passage.bestLine - place.firstLine, 3).join(' ')));
    }
}

} // namespace cairn
