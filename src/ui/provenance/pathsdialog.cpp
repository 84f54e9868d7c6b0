#include "pathsdialog.h"

#include "engine/base/text.h"
#include "engine/replay/reconstructor.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace cairn {
namespace {

bool lacksEvidence(const RecordedRoot &root)
{
    return root.basis == RecordedRoot::Basis::Content && root.linesSeen == 0;
}

QString meaningOfRoot(const RecordedRoot &root)
{
    if (!root.isProject)
        return lacksEvidence(root) ? PathsDialog::tr("Not counted")
                                   : PathsDialog::tr("Another project");
    return root.folder.isEmpty()
               ? PathsDialog::tr("This project")
               : PathsDialog::tr("Its folder %1").arg(singleLine(root.folder, 40));
}

QString basisOfRoot(const RecordedRoot &root)
{
    if (lacksEvidence(root))
        return PathsDialog::tr("No lines to judge by");
    if (root.basis == RecordedRoot::Basis::Content)
        return PathsDialog::tr("%L1 of %L2 lines found here")
            .arg(root.linesFound)
            .arg(root.linesSeen);
    return root.basis == RecordedRoot::Basis::Location ? PathsDialog::tr("Its location")
                                                       : PathsDialog::tr("Your correction");
}

} // namespace

PathsDialog::PathsDialog(Store store, QWidget *parent)
    : TaskDialog(tr("Path Mapping"), parent),
      m_store(std::move(store)),
      m_list(new QTreeWidget),
      m_root(new QLineEdit),
      m_folder(new QLineEdit),
      m_accept(new QPushButton(tr("Is This Project"))),
      m_reject(new QPushButton(tr("Is Another Project"))),
      m_reset(new QPushButton(tr("Remove Correction")))
{
    m_list->setHeaderLabels({tr("Recorded folder"), tr("Counts as"), tr("Judged by")});
    m_list->setAccessibleName(tr("Recorded folders"));
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_root->setPlaceholderText(tr("Choose one above, or type another"));
    m_folder->setPlaceholderText(tr("Empty for the top of the project"));

    auto *form = new QFormLayout;
    form->addRow(tr("&Recorded folder:"), m_root);
    form->addRow(tr("&Project folder:"), m_folder);
    auto *buttons = rowLayout(nullptr, 0, spacing::normal);
    buttons->addStretch();
    for (QPushButton *button : {m_accept, m_reject, m_reset}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    body()->addWidget(new TextLabel(tr(
        "Runs record the paths of the machine that they ran on. Only what they wrote under a folder that counts as this project is credited. Corrections are yours alone, and are kept outside the project.")));
    body()->addWidget(m_list, 1);
    body()->addLayout(form);
    body()->addLayout(buttons);
    addButtons();
    resize(minimumWidth() * 3 / 2, 32 * fontMetrics().lineSpacing());

    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (m_list->selectedItems().isEmpty())
            return;
        const RecordedRoot root =
            m_roots.value(m_list->indexOfTopLevelItem(m_list->selectedItems().first()));
        m_root->setText(root.root);
        m_folder->setText(root.folder);
    });
    connect(m_root, &QLineEdit::textChanged, this, &PathsDialog::updateButtons);
    connect(m_accept, &QPushButton::clicked, this, [this] { correct(m_folder->text().trimmed()); });
    connect(m_reject, &QPushButton::clicked, this, [this] { correct(std::nullopt); });
    connect(m_reset, &QPushButton::clicked, this, [this] {
        load([project = m_store.projectRoot(), root = m_root->text().trimmed()] {
            return removePathCorrection(project, root);
        });
    });
    load();
}

void PathsDialog::correct(const std::optional<QString> &folder)
{
    load([project = m_store.projectRoot(), root = m_root->text().trimmed(), folder] {
        return correctPath(project, root, folder);
    });
}

void PathsDialog::load(const std::function<Result<void>()> &change)
{
    run(
        [store = m_store, change](const Progress &progress) -> Result<PathMap> {
            if (change)
                CAIRN_TRY(change());
            return Reconstructor(store).pathMap(progress);
        },
        [this, hasChanged = bool(change)](const Result<PathMap> &map) {
            showRoots(map->roots());
            if (hasChanged)
                emit changed();
        });
}

void PathsDialog::showRoots(const QList<RecordedRoot> &roots)
{
    m_list->clear();
    m_roots = roots;
    for (const RecordedRoot &root : roots) {
        auto *item = new QTreeWidgetItem(
            m_list, {singleLine(root.root, 1000), meaningOfRoot(root), basisOfRoot(root)});
        item->setIcon(1, root.isProject ? themedIcon("check-lg", Tone::Accent)
                                        : themedIcon("dash-lg", Tone::Dim));
        item->setToolTip(0, formats::plainToolTip(root.root));
        item->setSelected(root.root == m_root->text().trimmed());
    }
    if (roots.isEmpty())
        banners().post("empty", Tone::Accent,
                       tr("No run has recorded a folder that looks like this project."));
    else
        banners().dismiss("empty");
    updateButtons();
}

void PathsDialog::updateButtons()
{
    const QString typed = m_root->text().trimmed();
    const auto known = std::ranges::find(m_roots, typed, &RecordedRoot::root);
    m_accept->setEnabled(!typed.isEmpty());
    m_reject->setEnabled(!typed.isEmpty());
    m_reset->setEnabled(known != m_roots.end() && known->basis == RecordedRoot::Basis::Correction);
}

} // namespace cairn
