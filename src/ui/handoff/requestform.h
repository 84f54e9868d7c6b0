#pragma once

#include "engine/handoff/taskpack.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace cairn {

/// What the next chat pack is for, and how large it may be.
class RequestForm : public QWidget
{
    Q_OBJECT

public:
    /// The two buttons by which the pack leaves end the form's two rows.
    RequestForm(QWidget *copyButton, QWidget *fileButton, QWidget *parent = nullptr);

    handoff::PackRequest request() const;
    /// Does not emit edited().
    void setRequest(const handoff::PackRequest &request);
    void setTask(const QString &task);
    void endFollowUps();

signals:
    void edited();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void makeBudget();
    void makeParts();
    QCheckBox *makeOption(const QString &text, const QString &toolTip);

    QLineEdit *m_task;
    QComboBox *m_budget;
    QComboBox *m_parts;
    QCheckBox *m_outline;
    QCheckBox *m_tests;
    QCheckBox *m_short;
    QCheckBox *m_sinceLast;
    qint64 m_tokenCap = handoff::PackRequest::defaultCap; ///< The last number that was typed.
};

} // namespace cairn
