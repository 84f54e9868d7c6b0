#include "pulldialog.h"

#include "remotebox.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

namespace cairn {

PullDialog::PullDialog(const QString &projectRoot, const QString &explanation, QWidget *parent)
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
    body()->addWidget(new TextLabel(explanation));
    body()->addLayout(row);
    body()->addWidget(new TextLabel(
        tr("Every hash is checked before a pack is stored. No branch or file of the project changes."),
        Tone::Dim));
    body()->addStretch();

    const auto choose = [this](const QString &origin) {
        emit originChosen(origin);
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
