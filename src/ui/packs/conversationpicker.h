#pragma once

#include "engine/transcripts/conversations.h"

#include <QDialog>

class QTreeView;

namespace cairn {

class ExportListModel;
class TextLabel;

/// Asks which conversations of an export to import. It deletes itself when it is closed.
class ConversationPicker final : public QDialog
{
    Q_OBJECT

public:
    ConversationPicker(const QList<ConversationSummary> &conversations, QWidget *parent);

    ConversationPick pick() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void setUpList();
    void showCounts();

    ExportListModel *m_model;
    QTreeView *m_list;
    TextLabel *m_counts;
    QPushButton *m_import;
};

} // namespace cairn
