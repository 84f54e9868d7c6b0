#pragma once

#include "model/library/asking.h"

#include <QWidget>

class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace cairn {

class AnswerView;
class BannerStack;
class ElidedLabel;
class EmptyState;
class EvidenceList;
class OutgoingView;
class ProviderPicker;
class ReaderPane;
class TextLabel;

/// A question, with its answer and evidence side by side, above the reader in which they open.
class AskPane final : public QWidget
{
    Q_OBJECT

public:
    /// It takes `reader` as its child.
    AskPane(LibrarySession &library, Asking &asking, ReaderPane *reader, QWidget *parent = nullptr);

signals:
    void opened(const QString &path);

private:
    QWidget *makeAnswerSide();
    QWidget *makeEvidenceSide();
    void search();
    void showStage();
    void showEvidence();
    void showAnswerSide();
    void openLines(const QString &path, qint64 first, qint64 last);
    void dropOwnPin();

    LibrarySession &m_library;
    Asking &m_asking;
    ReaderPane *m_reader;
    QLineEdit *m_question;
    BannerStack *m_banners;
    ProviderPicker *m_picker;
    QPushButton *m_send;
    QPushButton *m_stop;
    QPushButton *m_copy;
    QStackedWidget *m_body;
    EmptyState *m_notice;
    OutgoingView *m_outgoing;
    AnswerView *m_answer;
    TextLabel *m_verdict;
    ElidedLabel *m_evidenceTitle;
    TextLabel *m_terms;
    EvidenceList *m_evidence;
    QWidget *m_results = nullptr;
    std::optional<qint64> m_ownPin; ///< Set by opening evidence, and not by the user's choice.
};

} // namespace cairn
