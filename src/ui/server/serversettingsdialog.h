#pragma once

#include "model/server/serversession.h"
#include "ui/widgets/taskdialog.h"

class QLineEdit;

namespace cairn {

/// Where the window's server listens, and when it starts.
class ServerSettingsDialog final : public TaskDialog
{
    Q_OBJECT

public:
    ServerSettingsDialog(ServerSession &server, QWidget *parent);

private:
    QLineEdit *makeFileField(const QString &path, const QString &title);
};

} // namespace cairn
