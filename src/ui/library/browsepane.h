#pragma once

#include "model/library/librarysession.h"
#include "model/library/matchmodel.h"

#include <QWidget>

class QListView;
class QTreeView;

namespace cairn {

class SearchField;
class TextLabel;

/// The library's files as a tree or, during a search, the lines that were found.
class BrowsePane final : public QWidget
{
    Q_OBJECT

public:
    explicit BrowsePane(LibrarySession &library, QWidget *parent = nullptr);

    /// Selects it in the tree, without a signal.
    void showPath(const QString &path);

signals:
    void fileChosen(const QString &path);
    void matchChosen(const cairn::library::Match &match);

private:
    void restoreTree();
    void search();
    void showMatches(const Result<library::Matches> &matches);

    LibrarySession &m_library;
    MatchModel *m_matches;
    SearchField *m_field;
    QAction *m_isRegex;
    TextLabel *m_status;
    QTreeView *m_tree;
    QListView *m_list;
    QString m_path;
    QSet<QString> m_openFolders;
    bool m_movesItself = false;
    Job m_searching;
};

} // namespace cairn
