#pragma once

#include "model/packs/touchedfilesmodel.h"

#include <QStackedWidget>

class QTreeView;

namespace cairn {

class ConversationView;

/// The files that a run touched and, for the selected one, its steps with their diffs.
class FilesTab final : public QStackedWidget
{
    Q_OBJECT

public:
    explicit FilesTab(QWidget *parent = nullptr);

    /// The selected file stays so if this run touched it too.
    void setConversation(const SharedConversation &conversation);
    /// As recorded; empty without files.
    QString currentPath() const;
    void showPath(const QString &path);

signals:
    /// The user wants to see a step among the rest.
    void placeRequested(cairn::Place place);

private:
    void showSteps();

    SharedConversation m_conversation;
    TouchedFilesModel *m_files;
    QTreeView *m_list;
    ConversationView *m_steps;
};

} // namespace cairn
