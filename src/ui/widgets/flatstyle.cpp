#include "flatstyle.h"

#include "icons.h"
#include "spacing.h"

#include <QPainter>
#include <QStyleOption>

namespace cairn {
namespace {

bool isHovered(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool isPrimary(const QStyleOption *option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton)
           && button->state.testFlag(QStyle::State_Enabled);
}

QColor shaded(const QStyleOption &option, const QColor &color, float amount)
{
    return blend(option.palette.color(QPalette::Active, QPalette::Text), color, amount);
}

QColor outlineOf(const QStyleOption &option)
{
    return shaded(option, option.palette.color(QPalette::Base), 0.24F);
}

void paintButton(const QStyleOption &option, QPainter &painter)
{
    const bool primary = isPrimary(&option);
    QColor fill = option.palette.color(primary ? QPalette::Highlight : QPalette::Button);
    if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On))
        fill = shaded(option, fill, 0.12F);
    else if (isHovered(option))
        fill = shaded(option, fill, 0.06F);
    paintRounded(painter, option.rect, fill, primary ? fill : outlineOf(option));
}

void paintToolButton(const QStyleOption &option, QPainter &painter)
{
    if (!option.state.testFlag(QStyle::State_AutoRaise)) {
        paintButton(option, painter);
        return;
    }
    QColor wash = option.palette.color(QPalette::Text);
    wash.setAlphaF(option.state.testFlag(QStyle::State_Sunken) ? 0.16F : 0.08F);
    if (option.state.testFlag(QStyle::State_On))
        paintRounded(painter, option.rect, Theme(option.palette).selection());
    else if (isHovered(option) || option.state.testFlag(QStyle::State_Sunken))
        paintRounded(painter, option.rect, wash);
}

void paintField(const QStyleOption &option, QPainter &painter)
{
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    paintRounded(painter, option.rect, option.palette.color(QPalette::Base),
                 focused ? option.palette.color(QPalette::Highlight) : outlineOf(option));
}

void paintCheck(const QStyleOption &option, QPainter &painter, bool round)
{
    const bool on = option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const QColor accent = option.palette.color(QPalette::Highlight);
    const QColor base = option.palette.color(QPalette::Base);
    paintRounded(painter, option.rect, on ? accent : base, on ? accent : shaded(option, base, 0.5F),
                 round ? option.rect.height() / 2.0 : 3);
    const QString glyph = round                                     ? "circle-fill"
                          : option.state.testFlag(QStyle::State_On) ? "check-lg"
                                                                    : "dash-lg";
    if (on) {
        themedIcon(glyph).paint(&painter, option.rect - (QMargins() + (round ? 4 : 1)),
                                Qt::AlignCenter, QIcon::Selected);
    }
}

void paintBottomLine(const QStyleOption &option, QPainter &painter)
{
    painter.fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1,
                     Theme(option.palette).divider());
}

void paintTab(const QStyleOption &option, QPainter &painter)
{
    const QRect &tab = option.rect;
    const QRect underline(tab.left() + spacing::tight, tab.bottom() - 1,
                          tab.width() - 2 * spacing::tight, 2);
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(underline, Theme(option.palette).color(Tone::Accent));
    else if (isHovered(option))
        painter.fillRect(underline, outlineOf(option));
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                              QPainter *painter, const QWidget *widget) const
{
    const Theme theme(option->palette);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    const QRect &area = option->rect;
    if (element == PE_PanelButtonCommand) {
        paintButton(*option, *painter);
    } else if (element == PE_PanelButtonTool) {
        paintToolButton(*option, *painter);
    } else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0) {
        paintField(*option, *painter);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        paintCheck(*option, *painter, element == PE_IndicatorRadioButton);
    } else if (element == PE_FrameFocusRect) {
        if (option->state.testFlag(State_KeyboardFocusChange))
            paintRounded(*painter, area, Qt::transparent, theme.color(Tone::Accent), 3);
    } else if (element == PE_Frame) {
        paintRounded(*painter, area, Qt::transparent, theme.divider(), 0);
    } else if (element == PE_PanelMenu) {
        paintRounded(
            *painter, area, theme.isDark() ? theme.surface() : option->palette.base().color(),
            blend(option->palette.text().color(), option->palette.base().color(), 0.3F), 0);
    } else if (element == PE_FrameTabWidget) {
        painter->fillRect(area.left(), area.top(), area.width(), 1, theme.divider());
    } else if (element == PE_PanelScrollAreaCorner) {
        painter->fillRect(area, option->palette.base());
    } else if (element == PE_FrameTabBarBase) {
        paintBottomLine(*option, *painter);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const Theme theme(option->palette);
    const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
    const QRect &area = option->rect;
    if (element == CE_PushButtonLabel && isPrimary(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton *>(option);
        label.palette.setBrush(QPalette::ButtonText, label.palette.highlightedText());
        label.icon = label.icon.pixmap(label.iconSize, painter->device()->devicePixelRatio(),
                                       QIcon::Selected);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (const auto *tool = qstyleoption_cast<const QStyleOptionToolButton *>(option);
               tool && element == CE_ToolButtonLabel && !tool->icon.isNull()
               && tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        QStyleOptionToolButton label = *tool; // Fusion lets the text touch the icon
        label.rect.adjust(spacing::tight, 0, 0, 0);
        label.text.prepend(' ');
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_Splitter) {
        painter->fillRect(area, theme.divider());
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(area, option->palette.base());
        paintBottomLine(*option, *painter);
        if (element == CE_HeaderSection)
            painter->fillRect(area.right(), area.top() + 6, 1, area.height() - 12, theme.divider());
    } else if (const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option);
               header && element == CE_HeaderLabel && header->icon.isNull()) {
        painter->save();
        painter->setPen(theme.dimText());
        painter->drawText(
            area, int(header->textAlignment | Qt::AlignVCenter),
            painter->fontMetrics().elidedText(header->text, Qt::ElideRight, area.width()));
        painter->restore();
    } else if (element == CE_TabBarTabShape) {
        paintTab(*option, *painter);
    } else if (element == CE_ProgressBarGroove) {
        paintRounded(*painter, area, outlineOf(*option), Qt::transparent, spacing::tight);
    } else if (element == CE_ProgressBarContents && bar && bar->maximum > bar->minimum) {
        const int filled =
            sliderPositionFromValue(bar->minimum, bar->maximum, bar->progress, area.width());
        paintRounded(*painter, {area.topLeft(), QSize(filled, area.height())},
                     option->palette.color(QPalette::Highlight), Qt::transparent, spacing::tight);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    const auto *slider = qstyleoption_cast<const QStyleOptionSlider *>(option);
    const auto *combo = qstyleoption_cast<const QStyleOptionComboBox *>(option);
    if (control == CC_ScrollBar && slider) {
        const QColor base = option->palette.color(QPalette::Base);
        painter->fillRect(option->rect, base);
        if (slider->maximum > slider->minimum) {
            const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
            paintRounded(*painter, handle - (QMargins() + 3),
                         shaded(*option, base, isHovered(*option) ? 0.5F : 0.28F), Qt::transparent,
                         3);
        }
    } else if (control == CC_ComboBox && combo) {
        if (combo->editable || option->state.testFlags(State_HasFocus | State_KeyboardFocusChange))
            paintField(*option, *painter);
        else
            paintButton(*option, *painter);
        const QRect arrow = subControlRect(control, option, SC_ComboBoxArrow, widget);
        themedIcon("chevron-down", Tone::Dim)
            .paint(painter, alignedRect(option->direction, Qt::AlignCenter, {10, 10}, arrow));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option,
                                SubControl part, const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);

    // A scroll bar has no arrow buttons.
    const bool across = bar->orientation == Qt::Horizontal;
    const int track = across ? bar->rect.width() : bar->rect.height();
    const qint64 range = std::max<qint64>(1, qint64(bar->maximum) - bar->minimum + bar->pageStep);
    const int length = std::min(track, std::max(32, int(qint64(track) * bar->pageStep / range)));
    const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition,
                                              track - length, bar->upsideDown);
    const auto stretch = [&](int from, int size) {
        return across ? QRect(from, 0, size, bar->rect.height())
                      : QRect(0, from, bar->rect.width(), size);
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return stretch(0, track);
    case SC_ScrollBarSlider:
        return stretch(start, length);
    case SC_ScrollBarSubPage:
        return stretch(0, start);
    case SC_ScrollBarAddPage:
        return stretch(start + length, track - start - length);
    default:
        return {};
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption *option,
                                const QWidget *widget) const
{
    const QRect area = QProxyStyle::subElementRect(element, option, widget);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    const bool isField = element == SE_LineEditContents && frame && frame->lineWidth > 0;
    return isField ? area.adjusted(spacing::tight, 0, 0, 0) : area;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option,
                                  const QSize &contents, const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option ? option->fontMetrics.height() : 0;
    const QSize control(0, line + 3 * spacing::tight);
    switch (type) {
    case CT_PushButton:
        return (size + QSize(spacing::pane, 0)).expandedTo(control);
    case CT_ToolButton:
        return (size + QSize(spacing::tight, 0)).expandedTo({control.height(), control.height()});
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_HeaderSection:
        return size.expandedTo(control);
    case CT_TabBarTab:
        return size.expandedTo({0, line + 2 * spacing::normal});
    case CT_ItemViewItem:
        return size.expandedTo({0, line + spacing::normal});
    default:
        return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option,
                           const QWidget *widget) const
{
    switch (metric) {
    case PM_SplitterWidth:
        return 1;
    case PM_ScrollBarExtent:
        return spacing::pane;
    case PM_ToolBarIconSize:
        return spacing::icon;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *details) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    case SH_UnderlineShortcut:
        return QGuiApplication::keyboardModifiers().testFlag(Qt::AltModifier);
    default:
        return QProxyStyle::styleHint(hint, option, widget, details);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption *option,
                              const QWidget *widget) const
{
    return icon == SP_LineEditClearButton ? themedIcon("x", Tone::Dim)
                                          : QProxyStyle::standardIcon(icon, option, widget);
}

} // namespace cairn
