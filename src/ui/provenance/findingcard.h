#pragma once

#include "verdictlook.h"

#include <QWidget>

class QHBoxLayout;

namespace cairn {

class ElidedLabel;
class TextLabel;

/// The answer to one question, on a wash of its tone.
class FindingCard : public QWidget
{
public:
    explicit FindingCard(const QString &question, QWidget *parent = nullptr);

    void setFinding(const Finding &finding);
    const Finding &finding() const { return m_finding; }
    /// At the end of the title's line.
    void addButton(QWidget *button);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Finding m_finding;
    ElidedLabel *m_title;
    TextLabel *m_sentence;
    QHBoxLayout *m_heading;
};

} // namespace cairn
