#pragma once

#include "engine/llm/outgoing.h"
#include "engine/llm/provider.h"
#include "model/common/job.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace cairn {

class CodeView;
class TextLabel;

/// Shows exactly what would be sent to a model: where to, how much, which secrets, and the text.
class OutgoingView final : public QWidget
{
    Q_OBJECT

public:
    explicit OutgoingView(QString projectRoot, QWidget *parent = nullptr);

    void setOutgoing(const llm::Target &target, const QList<llm::Outgoing> &requests);
    void clear();

signals:
    /// The user has let a secret through, or masked it again: make the requests anew.
    void allowedChanged();

private:
    void showFindings(const QList<secrets::Finding> &findings);

    QString m_projectRoot;
    TextLabel *m_summary;
    TextLabel *m_secrets;
    QMenu *m_allowMenu;
    QToolButton *m_allow;
    CodeView *m_text;
    Job m_counting;
    Job m_allowing;
};

} // namespace cairn
