#include "banner.h"

#include "controls.h"
#include "icons.h"
#include "labels.h"
#include "spacing.h"

#include "model/common/formats.h"
#include "model/common/job.h"

#include <QAction>
#include <QPainter>
#include <QProgressBar>

namespace cairn {
namespace {

constexpr int progressSteps = 1000;

QString bannerIconName(Tone tone)
{
    switch (tone) {
    case Tone::Success:
        return "check-circle";
    case Tone::Warning:
        return "exclamation-triangle";
    case Tone::Error:
        return "exclamation-octagon";
    default:
        return "info-circle";
    }
}

} // namespace

Banner::Banner(Tone tone, const QString &text, QWidget *parent)
    : QWidget(parent),
      m_tone(tone),
      m_label(new TextLabel),
      m_bar(new QProgressBar),
      m_words(columnLayout(nullptr, 0, spacing::tight)),
      m_buttons(rowLayout(nullptr, 0, spacing::normal))
{
    auto *dismissAction = new QAction(themedIcon("x", Tone::Dim), tr("Dismiss"), this);
    connect(dismissAction, &QAction::triggered, this, [this] {
        dismiss();
        emit closed();
    });
    m_close = toolButton(dismissAction);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_bar->setTextVisible(false);
    m_bar->setMaximumHeight(spacing::normal);
    m_bar->hide();

    auto *row = rowLayout(this, 0, spacing::pane);
    row->setContentsMargins(spacing::pane + spacing::icon + spacing::normal, spacing::normal,
                            spacing::normal, spacing::normal);
    m_words->addWidget(m_label);
    row->addLayout(m_words, 3);
    row->addWidget(m_bar, 1);
    row->addLayout(m_buttons);
    row->addWidget(m_close);
    setText(text);
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::setText(const QString &text)
{
    m_label->setPlainText(text);
    setAccessibleName(m_label->text());
    m_bar->setAccessibleName(m_label->text());
}

void Banner::addValue(const QString &value)
{
    auto *label = new TextLabel(value);
    label->setFont(monospaceFont());
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_words->addWidget(label);
}

QPushButton *Banner::addButton(const QString &label, const std::function<void()> &onClick)
{
    auto *button = new QPushButton(label);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, onClick);
    m_buttons->addWidget(button);
    return button;
}

void Banner::setProgress(qint64 done, qint64 total)
{
    m_bar->setMaximum(total > 0 ? progressSteps : 0);
    m_bar->setValue(total > 0 ? int(progressSteps * done / total) : 0);
    m_bar->show();
    m_close->hide();
}

void Banner::dismiss()
{
    hide();
    deleteLater();
}

void Banner::paintEvent(QPaintEvent *)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.background(m_tone));
    painter.fillRect(0, height() - 1, width(), 1, theme.emphasis(m_tone));
    themedIcon(bannerIconName(m_tone), m_tone)
        .paint(&painter, QRect(spacing::pane, 0, spacing::icon, height()));
}

BannerStack::BannerStack(QWidget *parent) : QWidget(parent)
{
    columnLayout(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

Banner *BannerStack::post(const QString &key, Tone tone, const QString &text)
{
    dismiss(key);
    auto *posted = new Banner(tone, text, this);
    m_banners.insert(key, posted);
    layout()->addWidget(posted);
    posted->show();
    return posted;
}

Banner *BannerStack::postError(const QString &key, const Error &error)
{
    return post(key, Tone::Error, formats::sentence(error));
}

Banner *BannerStack::postSuccess(const QString &key, const QString &text)
{
    Banner *posted = post(key, Tone::Success, text);
    QTimer::singleShot(std::chrono::seconds(8), posted, &Banner::dismiss);
    return posted;
}

Banner *BannerStack::postProgress(const QString &key, const QString &text, Job &job)
{
    Banner *posted = post(key, Tone::Accent, text);
    posted->setProgress(0, 0);
    QPushButton *cancel = posted->addButton(tr("Cancel"), [running = QPointer(&job)] {
        if (running)
            running->requestStop();
    });
    connect(cancel, &QPushButton::clicked, cancel, [cancel] { cancel->setEnabled(false); });
    connect(&job, &Job::advanced, posted, &Banner::setProgress);
    connect(&job, &Job::finished, posted, &Banner::dismiss);
    return posted;
}

Banner *BannerStack::banner(const QString &key) const
{
    Banner *found = m_banners.value(key);
    return found && !found->isHidden() ? found : nullptr;
}

void BannerStack::dismiss(const QString &key)
{
    if (Banner *found = m_banners.take(key))
        found->dismiss();
}

} // namespace cairn
