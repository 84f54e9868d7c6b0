#pragma once

#include "engine/library/keyring.h"
#include "ui/widgets/taskdialog.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace cairn {

/// Makes a key to the server.
class NewKeyDialog final : public TaskDialog
{
    Q_OBJECT

public:
    NewKeyDialog(QString libraryRoot, const QList<library::Scope> &alsoTicked, QWidget *parent);

signals:
    void issued(const cairn::library::IssuedKey &key);

private:
    void issue();

    QString m_root;
    QLineEdit *m_name;
    QList<std::pair<library::Scope, QCheckBox *>> m_scopes;
    QLineEdit *m_prefixes;
    QComboBox *m_expiry;
};

} // namespace cairn
