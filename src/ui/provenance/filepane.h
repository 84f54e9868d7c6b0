#pragma once

#include "model/provenance/survey.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;

namespace cairn {

class EmptyState;
class FileTreeView;
class SearchField;

/// The project's tree with its filters.
class FilePane : public QWidget
{
    Q_OBJECT

public:
    /// `actions` become buttons beside the filter.
    FilePane(Survey &survey, const QList<QAction *> &actions, QWidget *parent = nullptr);

    FileTreeView &tree() const { return *m_tree; }

private:
    void applyFilter();
    void showTreeOrWhyNot();

    Survey &m_survey;
    SearchField *m_search;
    QComboBox *m_show;
    FileTreeView *m_tree;
    EmptyState *m_empty;
    QStackedWidget *m_stack;
};

} // namespace cairn
