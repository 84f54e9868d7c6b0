#include "sidebar.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/page.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QPainter>

namespace cairn {
namespace {

constexpr int sidebarIcon = 20;

class PageButton final : public QToolButton
{
public:
    PageButton(QAction *action, const Page &page) : m_page(page)
    {
        setDefaultAction(action);
        setFont(smallFont());
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(&page, &Page::badgeChanged, this, [this] {
            setAccessibleDescription(m_page.badge() > 0 ? QString::number(m_page.badge()) : "");
            update();
        });
    }

    QSize sizeHint() const override
    {
        const QSize label = fontMetrics().size(0, text());
        return {std::max(3 * sidebarIcon, label.width() + 2 * spacing::tight),
                sidebarIcon + label.height() + 5 * spacing::tight};
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const Theme theme(palette());
        QPainter painter(this);
        const QColor outline = hasFocus() ? theme.color(Tone::Accent) : Qt::transparent;
        if (isChecked())
            paintRounded(painter, rect(), theme.selection(), outline);
        else if (underMouse() || hasFocus())
            paintRounded(painter, rect(), theme.divider(), outline);

        const QColor color = theme.color(isChecked() ? Tone::Accent : Tone::Dim);
        const QRect glyph((width() - sidebarIcon) / 2, spacing::normal, sidebarIcon, sidebarIcon);
        painter.drawPixmap(glyph, tintedIcon(color));
        painter.setPen(color);
        painter.drawText(rect() - QMargins(0, 0, 0, spacing::normal),
                         Qt::AlignHCenter | Qt::AlignBottom, text());
        if (m_page.badge() > 0)
            paintBadge(painter, glyph.topRight());
    }

private:
    QPixmap tintedIcon(const QColor &color) const
    {
        QPixmap picture = icon().pixmap({sidebarIcon, sidebarIcon}, devicePixelRatio());
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), color);
        painter.end();
        return picture;
    }

    void paintBadge(QPainter &painter, QPoint corner) const
    {
        const QString count = m_page.badge() > 99 ? "99+" : QString::number(m_page.badge());
        const int side = fontMetrics().height();
        const QRect pill(corner - QPoint(spacing::tight, spacing::tight + 1),
                         QSize(std::max(side, fontMetrics().horizontalAdvance(count) + 6), side));
        paintRounded(painter, pill, palette().color(QPalette::Highlight), Qt::transparent,
                     side / 2.0);
        painter.setPen(palette().color(QPalette::HighlightedText));
        painter.drawText(pill, Qt::AlignCenter, count);
    }

    const Page &m_page;
};

} // namespace

Sidebar::Sidebar(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Pages"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    columnLayout(this, spacing::tight + 2, spacing::tight)->setAlignment(Qt::AlignTop);
}

void Sidebar::add(QAction *action, const Page &page)
{
    layout()->addWidget(new PageButton(action, page));
}

} // namespace cairn
