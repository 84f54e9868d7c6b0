#include "pulldialog.h"

#include "remotebox.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QCheckBox>

namespace cairn {

PullDialog::PullDialog(const QString &projectRoot, Sharing::Wanted wanted, QWidget *parent)
    : TaskDialog(tr("Pull Packs"), parent)
{
    auto *remote = new RemoteBox(projectRoot);
    auto *label = new QLabel(tr("&From:"));
    label->setBuddy(remote);
    auto *bundle = new QPushButton(tr("Open a Bundle…"));
    bundle->setAutoDefault(false);
    auto *row = rowLayout(nullptr, 0, spacing::normal);
    row->addWidget(label);
    row->addWidget(remote, 1);
    row->addWidget(bundle);
    const bool wantsAll = wanted == Sharing::Wanted::All;
    auto *all = new QCheckBox(tr("Bring &all the others too, so that their lines are credited"));
    all->setChecked(true);
    body()->addWidget(new TextLabel(
        wantsAll ? tr("Bring the packs that others have shared, and that this project lacks.")
                 : tr("Bring the packs that this project's sidecars name.")));
    body()->addLayout(row);
    body()->addWidget(all);
    all->setHidden(wantsAll);
    body()->addWidget(new TextLabel(
        tr("Every hash is checked before a pack is stored. No branch or file of the project changes."),
        Tone::Dim));
    body()->addStretch();

    const auto choose = [this, all](const QString &origin) {
        emit originChosen(origin, all->isChecked() ? Sharing::Wanted::All
                                                   : Sharing::Wanted::NamedBySidecars);
        accept();
    };
    QPushButton *pull = addButtons(tr("Pull"));
    pull->setEnabled(false);
    connect(remote, &QComboBox::currentTextChanged, pull,
            [pull, remote] { pull->setEnabled(!remote->chosen().isEmpty()); });
    connect(pull, &QPushButton::clicked, this, [choose, remote] { choose(remote->chosen()); });
    connect(bundle, &QPushButton::clicked, this,
            [this, choose] { chooseFile(tr("Open a Bundle"), {}, choose); });
}

} // namespace cairn
