#pragma once

#include "model/common/job.h"
#include "model/common/syntax.h"
#include "model/draft/editabletext.h"

#include <QWidget>

class QPlainTextEdit;
class QPushButton;

namespace cairn {

class TextLabel;

/// A labelled editor for stored bytes, with a line below it for what is wrong.
class TextField : public QWidget
{
    Q_OBJECT

public:
    explicit TextField(QWidget *parent = nullptr);

    void setLabel(const QString &label);
    /// Empty and read-only, until setBytes().
    void lock();
    /// Prose is shown in the system's font.
    void setBytes(const QByteArray &bytes, const Syntax &syntax, bool isProse);
    /// Empty if there is none.
    void setProblem(const QString &problem);

signals:
    void edited(const QByteArray &bytes);

protected:
    void changeEvent(QEvent *event) override;

private:
    QString typedText() const;
    void colourText();

    EditableText m_text;
    QString m_typed;
    Syntax m_syntax;
    TextLabel *m_label;
    QPlainTextEdit *m_editor;
    TextLabel *m_problem;
    QPushButton *m_replace;
    Job m_colouring;
};

} // namespace cairn
