#pragma once

#include "engine/base/objectid.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace cairn {

class ElidedLabel;
class HashLabel;

/// Which run is replayed, and against what.
class ReplayHeader final : public QWidget
{
    Q_OBJECT

public:
    ReplayHeader(QAction *choose, QAction *commands, QAction *again, QWidget *parent = nullptr);

    void setRun(const QString &title, const ObjectId &pack);
    /// As ReplayOptions::against has it.
    void setAgainst(const QString &against);

signals:
    void againstChosen(const QString &against);
    void packOpened(const cairn::ObjectId &pack);

private:
    enum Choice { Record, WorkingTree, Revision };

    ElidedLabel *m_title;
    HashLabel *m_hash;
    QComboBox *m_against;
    QLineEdit *m_revision;
};

} // namespace cairn
