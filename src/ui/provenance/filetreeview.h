#pragma once

#include "model/provenance/filetreemodel.h"
#include "ui/widgets/washedtreeview.h"

#include <QSet>

namespace cairn {

/// Files with their share and verdict. It keeps its open folders when the model is reset.
class FileTreeView : public WashedTreeView
{
    Q_OBJECT

public:
    enum class Verdicts { AsGlyphs, InWords };

    /// The model must outlive the view.
    FileTreeView(FileTreeModel &model, Verdicts verdicts, QWidget *parent = nullptr);

    /// Without emitting pathChosen(). A path that is not shown leaves nothing selected.
    void showPath(const QString &path);
    /// Opens every folder of a short tree, as one wants for what a filter has left.
    void setOpensAll(bool opensAll) { m_opensAll = opensAll; }

signals:
    /// The user selected it.
    void pathChosen(const QString &path);

protected:
    void selectionChanged(const QItemSelection &selected,
                          const QItemSelection &deselected) override;

private:
    void reopenFolders();

    FileTreeModel &m_model;
    QSet<QString> m_openFolders;
    bool m_opensAll = false;
    bool m_movesItself = false;
};

} // namespace cairn
