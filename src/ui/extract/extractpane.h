#pragma once

#include "model/common/link.h"
#include "model/common/projectsession.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace cairn {

class BannerStack;
class ElidedLabel;
class EmptyState;
class Extractor;
class OutgoingView;
class ProviderPicker;
class ReviewView;

/// "Extract to memory" for one run: whom to ask, what would leave, and then the review.
class ExtractPane final : public QWidget
{
    Q_OBJECT

public:
    explicit ExtractPane(ProjectSession &session, QWidget *parent = nullptr);

    void open(const ObjectId &pack);

signals:
    void navigate(const cairn::Link &link);

private:
    QWidget *makeChooser();
    void showStage();
    void showChoice();
    void showMissingMemory();
    void showOfflineFindings();
    void showReview();
    void showApplied();

    Extractor &m_extractor;
    ElidedLabel *m_title;
    BannerStack *m_banners;
    ProviderPicker *m_picker;
    QPushButton *m_proceed;
    QWidget *m_chooser;
    QStackedWidget *m_stack;
    EmptyState *m_message;
    OutgoingView *m_outgoing;
    ReviewView *m_review;
};

} // namespace cairn
