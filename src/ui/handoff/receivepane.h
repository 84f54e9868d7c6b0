#pragma once

#include <QWidget>

class QComboBox;
class QStackedWidget;

namespace cairn {

class BannerStack;
class CodeView;
class EmptyState;
class Receiver;
class ReviewView;
struct Link;

/// Shows where a Receiver stands: waiting, a reply that cannot be read, a review, or its result.
class ReceivePane : public QWidget
{
    Q_OBJECT

public:
    explicit ReceivePane(Receiver &receiver, QWidget *parent = nullptr);

    QAction *pasteAction() const { return m_paste; }
    QAction *watchAction() const { return m_watch; }
    ReviewView *review() const { return m_review; }

signals:
    /// A reply was pasted, or seen on the clipboard.
    void arrived();
    void navigate(const cairn::Link &link);

private:
    QWidget *makeChooser();
    void watchClipboard();
    void offer(const QString &reply);
    void showStage();
    void showWaiting();
    void showCandidates();
    void showReply();
    void showApplied();

    Receiver &m_receiver;
    QAction *m_paste;
    QAction *m_watch;
    BannerStack *m_banners;
    QComboBox *m_candidates;
    QWidget *m_chooser;
    QStackedWidget *m_stack;
    EmptyState *m_message;
    CodeView *m_reply;
    ReviewView *m_review;
};

} // namespace cairn
