#include "aboutdialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFile>
#include <QPlainTextEdit>

namespace cairn {

AboutDialog::AboutDialog(QWidget *parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("About Cairn"));

    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap({64, 64}, devicePixelRatio()));
    auto *name = new TextLabel("Cairn " + QCoreApplication::applicationVersion());
    name->setFont(headingFont(1.6));
    auto *heading = rowLayout(nullptr, 0, spacing::wide);
    heading->addWidget(logo);
    heading->addWidget(name, 1);

    auto *licence = new QPlainTextEdit;
    licence->setReadOnly(true);
    licence->setAccessibleName("Bootstrap Icons");
    if (QFile file(":/bootstrap/LICENSE.md"); file.open(QIODevice::ReadOnly))
        licence->setPlainText(QString::fromUtf8(file.readAll()));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->addButton(tr("About Qt"), QDialogButtonBox::HelpRole), &QPushButton::clicked,
            &QApplication::aboutQt);

    auto *column = columnLayout(this, spacing::section, spacing::pane);
    column->addLayout(heading);
    column->addWidget(new TextLabel(tr("Cairn is free software under the MIT License. Its icons "
                                       "are Bootstrap Icons, under this licence:")));
    column->addWidget(licence);
    column->addWidget(buttons);
    resize(92 * fontMetrics().averageCharWidth(), sizeHint().height());
}

} // namespace cairn
