#pragma once

#include "engine/assistant/answer.h"

#include <QTextBrowser>

namespace cairn {

/// A model's answer as plain text, in which only the citations that hold are links.
class AnswerView final : public QTextBrowser
{
    Q_OBJECT

public:
    explicit AnswerView(QWidget *parent = nullptr);

    void setAnswer(const assistant::Answer &answer);

signals:
    void cited(const cairn::assistant::Place &place);

protected:
    void changeEvent(QEvent *event) override;

private:
    void fill();

    assistant::Answer m_answer;
};

} // namespace cairn
