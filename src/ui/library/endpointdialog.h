#pragma once

#include "model/library/librarysession.h"
#include "ui/widgets/taskdialog.h"

class QLineEdit;
class QRadioButton;

namespace cairn {

/// Chooses between the library on this computer and one behind a server, whose key it checks.
class EndpointDialog final : public TaskDialog
{
    Q_OBJECT

public:
    EndpointDialog(const LibrarySession &library, QWidget *parent);

private:
    void save();

    QString m_root;
    QRadioButton *m_isRemote;
    QLineEdit *m_address;
    QLineEdit *m_key;
    QLineEdit *m_authority;
};

} // namespace cairn
