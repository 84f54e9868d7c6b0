#pragma once

#include "model/handoff/packmodels.h"

#include <QWidget>

class QPushButton;
class QSplitter;

namespace cairn {

class BannerStack;
class BudgetBar;
class ElidedLabel;
class LiveMemory;
class PackFileView;
class PackPreview;
class ProjectSession;
class RequestForm;
class SavingsChart;
class Sender;

/// The request for a chat pack above; what is in it, and its text, below.
class SendPane : public QWidget
{
    Q_OBJECT

public:
    explicit SendPane(ProjectSession &session, QWidget *parent = nullptr);

    QAction *copyAction() const { return m_copy; }
    QSplitter *splitter() const { return m_splitter; }
    /// The next chat pack is for a new chat.
    void endFollowUps();

protected:
    bool event(QEvent *event) override;

private:
    QWidget *makeContentsPane();
    QLayout *makeLists();
    void followSender();
    void showRequest();
    void showPack();
    void showCopyButton();
    void showCopied(const QString &text, int part);

    LiveMemory &m_memory;
    Sender &m_sender;
    SectionModel m_sections;
    QAction *m_copy;
    QPushButton *m_copyButton;
    QPushButton *m_fileButton;
    RequestForm *m_form;
    BannerStack *m_banners;
    QSplitter *m_splitter;
    ElidedLabel *m_total;
    BudgetBar *m_budget;
    PackFileView *m_files;
    SavingsChart *m_chart;
    PackPreview *m_preview;
};

} // namespace cairn
