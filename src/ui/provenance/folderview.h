#pragma once

#include "model/provenance/filetreemodel.h"

#include <QWidget>

namespace cairn {

class FindingCard;

/// The sums for a folder or the whole project, and the files in it that most deserve a look.
class FolderView : public QWidget
{
    Q_OBJECT

public:
    explicit FolderView(QWidget *parent = nullptr);

    void setFolder(const FileTree &tree, const QString &folder, bool isCounting);

signals:
    void fileChosen(const QString &path);

private:
    FileTreeModel *m_highlights;
    FindingCard *m_integrity;
    FindingCard *m_vouching;
    FindingCard *m_share;
};

} // namespace cairn
