#include "driftchips.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace cairn {

class DriftChips::Chip final : public QAbstractButton
{
public:
    explicit Chip(DriftKind kind)
    {
        setText(driftTitle(kind));
        setToolTip(driftExplanation(kind));
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    }

    void setCount(int count)
    {
        m_count = count;
        setEnabled(count > 0);
        setChecked(isChecked() && count > 0);
        setAccessibleDescription(QString::number(count));
        update();
    }

    QSize sizeHint() const override
    {
        return QFontMetrics(smallFont()).size(0, text())
               + QSize(2 * spacing::normal, QFontMetrics(countFont()).height() + spacing::pane);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const Theme theme(palette());
        QPainter painter(this);
        const QColor fill = isChecked()                   ? theme.selection()
                            : underMouse() && isEnabled() ? theme.surface()
                                                          : palette().color(QPalette::Base);
        paintRounded(painter, rect(), fill,
                     isChecked() || hasFocus() ? theme.color(Tone::Accent) : theme.divider());
        const QRect inside =
            rect() - QMargins(spacing::normal, spacing::tight + 1, 2, spacing::tight + 2);
        QFont number = countFont();
        number.setBold(m_count > 0);
        painter.setFont(number);
        painter.setPen(theme.color(isChecked()   ? Tone::Accent
                                   : m_count > 0 ? Tone::Plain
                                                 : Tone::Dim));
        painter.drawText(inside, Qt::AlignTop, QLocale().toString(m_count));
        painter.setFont(smallFont());
        painter.setPen(theme.dimText());
        painter.drawText(inside, Qt::AlignBottom,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, inside.width()));
    }

private:
    static QFont countFont() { return headingFont(1.25); }

    int m_count = 0;
};

DriftChips::DriftChips(QWidget *parent) : QWidget(parent)
{
    auto *row = rowLayout(this, 0, spacing::tight + 2);
    for (const DriftKind kind : allDriftKinds) {
        row->addWidget(m_chips.emplace_back(new Chip(kind)), 1);
        connect(m_chips.last(), &QAbstractButton::clicked, this, &DriftChips::chosenChanged);
    }
}

void DriftChips::setCounts(const ComparedRuns &compared)
{
    for (const DriftKind kind : allDriftKinds)
        m_chips.at(int(kind))->setCount(compared.count(kind));
}

QList<DriftKind> DriftChips::chosen() const
{
    QList<DriftKind> kinds;
    for (const DriftKind kind : allDriftKinds) {
        if (m_chips.at(int(kind))->isChecked())
            kinds += kind;
    }
    return kinds;
}

void DriftChips::clearChoice()
{
    for (Chip *chip : std::as_const(m_chips))
        chip->setChecked(false);
    emit chosenChanged();
}

} // namespace cairn
