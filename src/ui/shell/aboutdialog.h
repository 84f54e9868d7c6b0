#pragma once

#include <QDialog>

namespace cairn {

/// The version, and the licences of what is bundled. It deletes itself when closed.
class AboutDialog : public QDialog
{
    Q_OBJECT

public:
    explicit AboutDialog(QWidget *parent);
};

} // namespace cairn
