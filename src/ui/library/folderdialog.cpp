#include "folderdialog.h"

#include "engine/base/text.h"
#include "engine/library/tracker/gitsource.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QTabBar>
#include <QTreeWidget>

namespace cairn {

FolderDialog::FolderDialog(LibrarySession &library, library::TrackedFolder folder, Purpose purpose,
                           QWidget *parent)
    : TaskDialog(purpose == Purpose::Add ? tr("Publish a Folder")
                                         : tr("What This Folder Publishes"),
                 parent),
      m_library(library),
      m_folder(std::move(folder)),
      m_tabs(new QTabBar),
      m_rows(new QTreeWidget),
      m_note(new TextLabel({}, Tone::Dim)),
      m_allow(new QPushButton(tr("Not a Secret"))),
      m_add(addButtons(purpose == Purpose::Add ? tr("Publish") : QString()))
{
    auto *location = new ElidedLabel(whereFrom(m_folder));
    location->setFont(headingFont());
    location->setElideMode(Qt::ElideMiddle);
    body()->addWidget(location);
    if (m_add) {
        body()->addLayout(makeChoices());
        connect(m_add, &QPushButton::clicked, this, &FolderDialog::add);
    }
    m_tabs->addTab({});
    m_tabs->addTab({});
    m_tabs->setExpanding(false);
    m_rows->setAccessibleName(tr("Files"));
    m_rows->setColumnCount(2);
    m_rows->setHeaderHidden(true);
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setTextElideMode(Qt::ElideMiddle);
    m_rows->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_rows->setMinimumHeight(14 * fontMetrics().height());
    m_allow->setAutoDefault(false);
    m_allow->setToolTip(
        tr("Let what was found in the chosen file leave, everywhere in this project"));
    auto *list = columnLayout();
    list->addWidget(m_tabs);
    list->addWidget(m_rows, 1);
    auto *foot = rowLayout(nullptr, 0, spacing::normal);
    foot->addWidget(m_note, 1);
    foot->addWidget(m_allow);
    body()->addLayout(list, 1);
    body()->addLayout(foot);
    resize(110 * fontMetrics().averageCharWidth(), sizeHint().height());

    connect(m_tabs, &QTabBar::currentChanged, this, &FolderDialog::showPreview);
    connect(m_rows, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *row) {
        m_allow->setEnabled(row && !row->data(0, Qt::UserRole).toStringList().isEmpty());
    });
    connect(m_allow, &QPushButton::clicked, this, &FolderDialog::allowChosenFindings);
    setFocus();
    showPreview();
    preview();
}

QLayout *FolderDialog::makeChoices()
{
    auto *name = new QLineEdit(m_folder.name);
    auto *prefix = new QLineEdit(m_folder.prefix);
    auto *excludes = new QLineEdit;
    excludes->setPlaceholderText(tr("Patterns as in .gitignore, such as: drafts/, *.csv"));
    auto *form = new QFormLayout;
    form->addRow(tr("&Name:"), name);
    form->addRow(tr("&Path in the library:"), prefix);
    form->addRow(tr("&Leave out:"), excludes);

    connect(name, &QLineEdit::textChanged, this, [this, prefix](const QString &text) {
        m_folder.name = text.trimmed();
        if (!prefix->isModified())
            prefix->setText(m_folder.prefix.section('/', 0, 0) + '/' + m_folder.name);
    });
    connect(prefix, &QLineEdit::textChanged, this,
            [this](const QString &text) { m_folder.prefix = text.trimmed(); });
    connect(excludes, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_folder.excludes.clear();
        for (const QString &pattern : text.split(',')) {
            if (!pattern.trimmed().isEmpty())
                m_folder.excludes += pattern.trimmed();
        }
        // A repository is fetched for each preview, which is too much for each key.
        if (m_folder.kind != library::GitChoice::kind)
            preview();
    });
    connect(excludes, &QLineEdit::editingFinished, this, [this] {
        if (m_folder.kind == library::GitChoice::kind)
            preview();
    });
    setFocusProxy(name);
    return form;
}

void FolderDialog::preview()
{
    // Nothing is published before its preview has been shown.
    if (m_add)
        m_add->setEnabled(false);
    m_note->setPlainText(tr("Looking at the files…"));
    m_previewing.start(
        [root = m_library.root(), folder = m_folder](const Progress &progress) {
            return library::Tracker(root).preview(folder, progress);
        },
        [this](const Result<library::Preview> &found) {
            m_preview = found.valueOr({});
            if (found)
                banners().dismiss("preview");
            else
                banners().postError("preview", found.error());
            if (m_add)
                m_add->setEnabled(bool(found));
            showPreview();
        });
}

void FolderDialog::showPreview()
{
    constexpr qsizetype mostRows = 2000;
    m_tabs->setTabText(0, tr("Published (%L1)").arg(m_preview.files.size()));
    m_tabs->setTabText(1, tr("Left out (%L1)").arg(m_preview.skipped.size()));
    m_rows->clear();
    m_allow->setEnabled(false);

    // What may hold a secret comes first, so that it is seen.
    QList<library::Publishable> files = m_preview.files;
    QList<library::Skipped> skipped = m_preview.skipped;
    std::ranges::stable_sort(
        files, {}, [](const library::Publishable &file) { return file.guesses.isEmpty(); });
    std::ranges::stable_sort(skipped, {},
                             [](const library::Skipped &file) { return file.findings.isEmpty(); });
    const bool showsFiles = m_tabs->currentIndex() == 0;
    const qsizetype count = showsFiles ? files.size() : skipped.size();
    for (qsizetype i = 0; i < qMin(count, mostRows); ++i) {
        if (!showsFiles) {
            addRow(skipped[i].path, skipped[i].description(), skipped[i].findings);
        } else if (const QList<secrets::Finding> &guesses = files[i].guesses; !guesses.isEmpty()) {
            addRow(files[i].path,
                   tr("Check line %1: %2")
                       .arg(guesses.first().line)
                       .arg(guesses.first().description()),
                   guesses);
        } else {
            addRow(files[i].path,
                   QLocale().formattedDataSize(files[i].sizeBytes, 1, QLocale::DataSizeSIFormat),
                   {});
        }
    }
    const auto withSecrets =
        std::ranges::count(skipped, library::Skip::Secret, &library::Skipped::reason);
    QStringList notes;
    if (withSecrets > 0)
        notes += tr("%n file(s) with a likely secret will stay out.", nullptr, int(withSecrets));
    if (count > mostRows)
        notes += tr("The first %L1 are listed; “cairn folders preview” lists all.").arg(mostRows);
    m_note->setPlainText(notes.isEmpty() ? tr("The folder itself is never changed.")
                                         : notes.join(' '));
}

void FolderDialog::addRow(const QString &path, const QString &words,
                          const QList<secrets::Finding> &findings)
{
    auto *row =
        new QTreeWidgetItem(m_rows, {singleLine(path.isEmpty() ? "./" : path), singleLine(words)});
    row->setToolTip(0, formats::plainToolTip(path));
    row->setToolTip(1, formats::plainToolTip(words));
    QStringList fingerprints;
    for (const secrets::Finding &finding : findings)
        fingerprints += finding.fingerprint;
    row->setData(0, Qt::UserRole, fingerprints);
    if (!findings.isEmpty())
        row->setIcon(1, themedIcon("exclamation-triangle-fill", Tone::Warning));
}

void FolderDialog::allowChosenFindings()
{
    run(
        [project = m_library.projectRoot(),
         fingerprints =
             m_rows->currentItem()->data(0, Qt::UserRole).toStringList()]() -> Result<void> {
            for (const QString &fingerprint : fingerprints)
                CAIRN_TRY(secrets::Allowed::set(project, fingerprint, true));
            return {};
        },
        [this](const Result<void> &) { preview(); });
}

void FolderDialog::add()
{
    run([root = m_library.root(),
         folder = m_folder] { return library::FolderList(root).add(folder); },
        [this](const Result<void> &) {
            if (m_library.state().folders.isEmpty())
                m_library.setFollows(true);
            emit changed();
            accept();
        });
}

} // namespace cairn
