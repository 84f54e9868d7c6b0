#pragma once

#include "model/handoff/packfilemodel.h"

#include <QWidget>

class QCheckBox;
class QStackedWidget;
class QTreeView;

namespace cairn {

class EmptyState;
class SearchField;

/// The files of a chat pack as a tree, where the user pins and excludes.
class PackFileView : public QWidget
{
    Q_OBJECT

public:
    explicit PackFileView(QWidget *parent = nullptr);

    /// `activeTask` is the memory's, which is offered while there is no other.
    void setPack(const handoff::ChatPack &pack, const QString &activeTask);
    /// The filter and the switch for all files, for the owner to place.
    QWidget *tools() const { return m_tools; }

signals:
    void chosen(const QString &path, cairn::handoff::Choice choice);
    void lineWanted(int line);
    void taskWanted(const QString &task);

private:
    void makeTree();
    void makeTools();
    void toggle(const QModelIndex &index, handoff::Choice choice);
    void rememberPlace();
    void restorePlace();
    void openFolders(const QModelIndex &parent);
    void showEmptyState();

    PackFileModel m_model;
    QTreeView *m_tree;
    EmptyState *m_empty;
    QStackedWidget *m_stack;
    QWidget *m_tools;
    SearchField *m_filter;
    QCheckBox *m_showAll;
    bool m_hasTask = false;
    QString m_activeTask;
    QHash<QString, bool> m_isOpen; ///< The folders that the user opened or closed.
    QString m_currentPath;
    int m_scrolled = 0;
    bool m_isRestoring = false;
};

} // namespace cairn
