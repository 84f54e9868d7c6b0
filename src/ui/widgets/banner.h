#pragma once

#include "theme.h"

#include "engine/base/result.h"

#include <QPointer>
#include <QWidget>

#include <functional>

class QHBoxLayout;
class QProgressBar;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace cairn {

class Job;
class TextLabel;

/// A strip above a pane that says what happened and offers what to do. Its text may be untrusted.
class Banner : public QWidget
{
    Q_OBJECT

public:
    /// Use Tone::Accent for news, or Success, Warning or Error.
    Banner(Tone tone, const QString &text, QWidget *parent = nullptr);

    Tone tone() const { return m_tone; }
    QString text() const;
    void setText(const QString &text);
    /// Shows under the text something to be read letter by letter, such as a key.
    void addValue(const QString &value);
    /// The banner stays after a click, unless `onClick` dismisses or replaces it.
    QPushButton *addButton(const QString &label, const std::function<void()> &onClick);
    /// Shows a bar, in place of the close button. A total of 0 means that the end is not known.
    void setProgress(qint64 done, qint64 total);

    /// Hides the banner, and deletes it later.
    void dismiss();

signals:
    /// The user closed it.
    void closed();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone;
    TextLabel *m_label;
    QProgressBar *m_bar;
    QVBoxLayout *m_words;
    QHBoxLayout *m_buttons;
    QToolButton *m_close;
};

/// The banners of one pane; it takes no room while it has none. It owns them. A banner replaces
/// the earlier one with the same key.
class BannerStack : public QWidget
{
    Q_OBJECT

public:
    explicit BannerStack(QWidget *parent = nullptr);

    /// Stays until it is dismissed.
    Banner *post(const QString &key, Tone tone, const QString &text);
    Banner *postError(const QString &key, const Error &error);
    /// Goes away after a few seconds.
    Banner *postSuccess(const QString &key, const QString &text);
    /// Follows a running job until it finishes. Cancel calls Job::requestStop().
    Banner *postProgress(const QString &key, const QString &text, Job &job);

    /// Null if there is none.
    Banner *banner(const QString &key) const;
    void dismiss(const QString &key);

private:
    QHash<QString, QPointer<Banner>> m_banners;
};

} // namespace cairn
