#include "repositorydialog.h"

#include "engine/library/tracker/gitsource.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QFormLayout>
#include <QSpinBox>

namespace cairn {

RepositoryDialog::RepositoryDialog(QWidget *parent)
    : TaskDialog(tr("Publish from a Git Repository"), parent)
{
    using std::chrono::minutes;
    auto *address = new QLineEdit;
    address->setPlaceholderText(tr("A URL, or the path of a repository"));
    address->setMinimumWidth(55 * fontMetrics().averageCharWidth());
    auto *ref = new QLineEdit;
    ref->setPlaceholderText(tr("The default branch; a commit's full id pins it"));
    auto *path = new QLineEdit;
    path->setPlaceholderText(tr("The whole repository"));
    auto *interval = new QSpinBox;
    interval->setRange(1, int(minutes(std::chrono::days(7)).count()));
    interval->setValue(int(std::chrono::ceil<minutes>(library::GitChoice().interval).count()));
    auto *form = new QFormLayout;
    form->addRow(tr("&Repository:"), address);
    form->addRow(tr("&Branch, tag or commit:"), ref);
    form->addRow(tr("&Folder within it:"), path);
    form->addRow(tr("&Minutes between fetches:"), interval);
    body()->addLayout(form);
    body()->addWidget(new TextLabel(
        tr("git fetches it with the credentials that it already has. Citations will name the commit."),
        Tone::Dim));

    QPushButton *next = addButtons(tr("Fetch and Preview"));
    next->setEnabled(false);
    connect(address, &QLineEdit::textChanged, next,
            [next](const QString &text) { next->setEnabled(!text.trimmed().isEmpty()); });
    connect(ref, &QLineEdit::textChanged, interval, [interval](const QString &text) {
        interval->setEnabled(!library::GitChoice{.ref = text.trimmed()}.isPinned());
    });
    connect(next, &QPushButton::clicked, this, [this, address, ref, path, interval] {
        const library::GitChoice choice{address->text(), ref->text(), path->text(),
                                        minutes(interval->value())};
        run([choice] { return choice.toFolder(); },
            [this](const Result<library::TrackedFolder> &folder) {
                accept();
                emit chosen(*folder);
            });
    });
}

} // namespace cairn
