#include "contextgauge.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QInputDialog>
#include <QLabel>
#include <QPainter>

namespace cairn {

class SaturationBar final : public QWidget
{
public:
    SaturationBar() { setFixedSize(4 * spacing::section, spacing::normal); }

    void setLevel(double percent, Tone tone)
    {
        m_percent = percent;
        m_tone = tone;
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const Theme theme(palette());
        QPainter painter(this);
        const qreal radius = height() / 2.0;
        paintRounded(painter, rect(), theme.divider(), Qt::transparent, radius);
        const int filled = qMax(height(), qRound(width() * m_percent / 100));
        paintRounded(painter, {0, 0, filled, height()}, theme.color(m_tone), Qt::transparent,
                     radius);
    }

private:
    double m_percent = 0;
    Tone m_tone = Tone::Success;
};

ContextGauge::ContextGauge(QWidget *parent)
    : QWidget(parent),
      m_bar(new SaturationBar),
      m_text(new ElidedLabel),
      m_setWindow(
          new QAction(themedIcon("sliders", Tone::Dim), tr("Set the Model's Window…"), this))
{
    m_text->setFont(smallFont());
    m_bar->setAccessibleName(tr("Context in use"));
    connect(m_setWindow, &QAction::triggered, this, &ContextGauge::askForWindow);
    auto *row = rowLayout(this, 0, spacing::normal);
    row->addWidget(m_bar);
    row->addWidget(m_text, 1);
    row->addWidget(toolButton(m_setWindow));
    // The header must not jump each time that a run has been measured.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();
}

void ContextGauge::setRun(const OpenRun &open)
{
    if (open.run == m_open.run)
        return;
    m_open = open;
    m_measuring.cancel();
    if (open.run)
        measure();
    else
        hide();
}

void ContextGauge::measure(std::optional<qint64> newWindow)
{
    m_measuring.start(
        [open = m_open, model = m_health.model, newWindow]() -> Result<memory::Health> {
            if (newWindow)
                CAIRN_TRY(memory::ModelWindows::set(model, newWindow));
            CAIRN_ASSIGN(const memory::ModelWindows windows, memory::ModelWindows::load());
            return memory::healthOf(open, windows);
        },
        [this](const Result<memory::Health> &health) { showHealth(health); });
}

void ContextGauge::showHealth(const Result<memory::Health> &health)
{
    using Health = memory::Health;
    m_health = health.valueOr({});
    m_bar->setVisible(bool(health));
    m_setWindow->setEnabled(!m_health.model.isEmpty());
    // A damaged run says so by itself.
    setVisible(health || health.error().code != ErrorCode::Damaged);
    if (!health) {
        m_text->setTone(Tone::Warning);
        m_text->setText(formats::sentence(health.error()));
        return;
    }
    const Health::Grade grade = health->grade();
    const Tone tone = grade <= Health::Grade::Watch     ? Tone::Success
                      : grade == Health::Grade::Caution ? Tone::Warning
                                                        : Tone::Error;
    const bool isCertain =
        health->basis == Health::Basis::Usage && health->window == Health::Window::Listed;
    const QString level = (isCertain ? tr("Context %1% full (%2 of %3).")
                                     : tr("Context about %1% full (%2 of %3, estimated)."))
                              .arg(QString::number(int(health->saturation())),
                                   formats::compactCount(health->usedTokens),
                                   formats::compactCount(health->usableTokens()));
    m_bar->setLevel(health->saturation(), tone);
    m_text->setTone(tone == Tone::Success ? Tone::Dim : tone);
    m_text->setText(tone == Tone::Success ? level : level + ' ' + health->advice());
    const QString details =
        QStringList{health->gradeLabel(), health->basisText(), health->advice()}.join('\n');
    setToolTip(formats::plainToolTip(details));
    m_bar->setAccessibleDescription(level + ' ' + details);
}

void ContextGauge::askForWindow()
{
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("The Model's Window"));
    dialog->setLabelText(
        formats::menuText(tr("How many tokens can %1 hold?").arg(singleLine(m_health.model, 60))));
    dialog->setIntRange(memory::ModelWindows::smallest, memory::ModelWindows::largest);
    dialog->setIntStep(1000);
    dialog->setIntValue(int(qMin(m_health.maxTokens, memory::ModelWindows::largest)));
    for (QLabel *label : dialog->findChildren<QLabel *>())
        label->setTextFormat(Qt::PlainText);
    connect(dialog, &QInputDialog::intValueSelected, this, [this](int size) {
        if (m_open.run)
            measure(size);
    });
    dialog->open();
}

} // namespace cairn
