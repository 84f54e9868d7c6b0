#pragma once

#include "bodylayout.h"

#include "model/packs/conversationmodel.h"

#include <QAbstractItemDelegate>

#include <map>

namespace cairn {

/// A place between two characters of a conversation.
struct TextPoint
{
    int row = -1;
    BodyPoint inBody;
    auto operator<=>(const TextPoint &) const = default;
};

/// Measures and paints the rows of a ConversationModel, and holds their laid-out texts and the
/// selection in them. Painting never lays anything out: prepare() does.
class TurnDelegate final : public QAbstractItemDelegate
{
    Q_OBJECT

public:
    /// The parts of a row. Those that it lacks are empty.
    struct Geometry
    {
        QRect card;
        QRect header;
        QRect childLink;
        QRect body;
        int height = 0;
    };

    TurnDelegate(ConversationModel *model, QObject *parent);

    static int foldedHeight();
    /// Lays out what has been read for a row. False while its height is not known.
    bool prepare(int row, int width);
    /// Highlights the code of these rows in the background, in this order.
    void highlightCode(const QList<int> &rows);
    /// Lets go of the documents outside a range of rows, unless they are selected.
    void keepLayouts(int first, int last);
    void dropLayouts() { m_layouts.clear(); }

    Geometry geometryOf(int row, const QRect &rect) const;
    /// Null if the row is folded or not prepared.
    const BodyLayout *layoutOf(int row) const;

    /// In reading order; both are the same if nothing is selected.
    std::pair<TextPoint, TextPoint> selection() const { return std::minmax(m_anchor, m_focus); }
    void select(TextPoint anchor, TextPoint focus);
    void extendSelection(TextPoint focus) { select(m_anchor, focus); }
    QString selectedText() const;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

signals:
    void repaintNeeded();
    void highlighted();

private:
    void paintHeader(QPainter &painter, int row, const Turn &turn, const Geometry &parts) const;
    std::pair<BodyPoint, BodyPoint> selectionIn(int row) const;

    ConversationModel *m_model;
    std::map<int, std::shared_ptr<BodyLayout>> m_layouts;
    TextPoint m_anchor;
    TextPoint m_focus;
    Job m_highlighting;
};

} // namespace cairn
