#pragma once

#include "model/common/highlighter.h"
#include "model/packs/turnbody.h"
#include "ui/widgets/theme.h"

#include <QTextDocument>

namespace cairn {

/// A place between two characters of a body.
struct BodyPoint
{
    int section = 0;
    int position = 0;

    static constexpr BodyPoint end() { return {std::numeric_limits<int>::max(), 0}; }
    auto operator<=>(const BodyPoint &) const = default;
};

/// The sections of a TurnBody as documents, one under another. Its top left corner is (0, 0).
class BodyLayout
{
public:
    BodyLayout(std::shared_ptr<const TurnBody> body, const SearchQuery &query, bool framesProse);

    const std::shared_ptr<const TurnBody> &body() const { return m_body; }
    int width() const { return m_width; }
    void setWidth(int width);
    int height() const { return m_height; }

    /// What is still to be highlighted, by section. It is handed out once.
    QList<QList<CodeRegion>> takeCode() { return std::exchange(m_code, {}); }
    void applyCode(const QList<Highlights> &highlights);

    /// What lies between `from` and `to` is shown as selected.
    void paint(QPainter &painter, const QRect &clip, BodyPoint from, BodyPoint to) const;

    BodyPoint pointNearest(QPoint position) const;
    std::pair<BodyPoint, BodyPoint> wordAt(BodyPoint point) const;
    QString textBetween(BodyPoint from, BodyPoint to) const;
    QString linkAt(QPoint position) const;
    /// The section whose "Show all" lies there, or -1.
    int showAllAt(QPoint position) const;
    /// The top of the first line with a word that was searched for, or 0.
    int firstMatchTop() const;

private:
    struct Block
    {
        const BodySection *section = nullptr;
        std::unique_ptr<QTextDocument> document;
        QList<SearchQuery::Span> matches;
        bool framed = false;
        bool shortened = false;
        QRect heading;
        QRect frame;
        QRect text;
        QRect showAll;
    };

    QTextCursor cursorBetween(int section, BodyPoint from, BodyPoint to) const;
    void paintFurniture(QPainter &painter, const Block &block) const;

    std::shared_ptr<const TurnBody> m_body;
    SearchQuery m_query;
    std::vector<Block> m_blocks;
    QList<QList<CodeRegion>> m_code;
    int m_width = 0;
    int m_height = 0;
};

} // namespace cairn
