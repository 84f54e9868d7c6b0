#pragma once

#include "model/common/link.h"
#include "model/server/inboxsession.h"

#include <QWidget>

class QListWidget;
class QPushButton;
class QStackedWidget;

namespace cairn {

class BannerStack;
class ElidedLabel;
class ReviewView;

/// What agents want to change in the memory, in the same review as a pasted reply.
class InboxPane final : public QWidget
{
    Q_OBJECT

public:
    explicit InboxPane(InboxSession &inbox, QWidget *parent = nullptr);

    QAction *applyAction() const;

signals:
    void navigate(const cairn::Link &link);

private:
    void showEntries();
    void showChosen();
    void confirmDiscard();
    void showApplied(const handoff::Applied &applied);

    InboxSession &m_inbox;
    BannerStack *m_banners;
    QStackedWidget *m_stack;
    QListWidget *m_list;
    ElidedLabel *m_title;
    QPushButton *m_approve;
    ReviewView *m_review;
};

} // namespace cairn
