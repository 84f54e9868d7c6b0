#include "filestab.h"

#include "memorylist.h"

#include "engine/memory/apply.h"
#include "model/common/formats.h"
#include "model/memory/unsavedmemory.h"
#include "ui/draft/textfield.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/changedfilesview.h"
#include "ui/widgets/controls.h"

#include <QAction>

namespace cairn {
namespace {
const QString conflictBanner = QStringLiteral("conflict");
const QString savingBanner = QStringLiteral("saving");
} // namespace

MemoryFilesTab::MemoryFilesTab(MemoryDesk &desk, UnsavedMemory &unsaved)
    : MemoryTab(desk, memoryview::files),
      m_unsaved(unsaved),
      m_list(new MemoryList(tr("Files"))),
      m_editor(new TextField),
      m_outside(new ChangedFilesView)
{
    m_discard = addTool("x-circle", tr("Discard Changes"), [this] { discard(); });
    m_save = addTool("save", tr("Save"), [this] { save(); }, QKeySequence::Save);
    auto *right = new QWidget;
    auto *row = rowLayout(right, spacing::pane, spacing::pane);
    row->addWidget(m_editor, 1);
    row->addWidget(m_outside, 1);
    setPanes(m_list, right, 26);

    connect(m_list, &MemoryList::chosen, this, &MemoryFilesTab::showCurrent);
    connect(m_list, &QAbstractItemView::activated, this, [this] { m_editor->setFocus(); });
    connect(&unsaved, &UnsavedMemory::editedPathsChanged, this, &MemoryFilesTab::listFiles);
    connect(m_editor, &TextField::edited, this, [this](const QByteArray &bytes) {
        m_shown.after = bytes;
        m_unsaved.keepEdit(m_shown);
        showCurrent();
    });
}

QString MemoryFilesTab::title(const MemorySnapshot &) const
{
    return m_unsaved.editedPaths().isEmpty() ? tr("Files") : tr("Files") + " •";
}

bool MemoryFilesTab::select(const QString &item)
{
    const bool found = m_list->choose(item);
    m_editor->setFocus();
    return found;
}

QString MemoryFilesTab::currentItem() const
{
    return m_list->current().key;
}

void MemoryFilesTab::refresh()
{
    setCaption(formats::displayPath(snapshot()->folder.path()));
    listFiles();
    showCurrent();
}

void MemoryFilesTab::listFiles()
{
    if (!snapshot())
        return;
    MemoryRows rows = memoryFileRows(snapshot()->memory, m_unsaved.editedPaths());
    rows.removeIf([this](const MemoryRow &row) { return !matchesFilter(row, filter()); });
    m_list->setRows(rows);
    showContent(true, !rows.isEmpty());
}

void MemoryFilesTab::showCurrent()
{
    const QString path = currentItem();
    const memory::FileChange wanted =
        m_unsaved.edit(path).value_or(memory::FileChange{path, onDisk(path), onDisk(path)});
    if (wanted.path != m_shown.path
        || wanted.after.value_or(QByteArray()) != m_shown.after.value_or(QByteArray())) {
        m_editor->setLabel(path);
        m_editor->setBytes(wanted.after.value_or(QByteArray()), Syntax::ofFile(path), false);
    }
    m_shown = wanted;
    showStanding();
}

void MemoryFilesTab::showStanding()
{
    const bool isEdited = m_unsaved.edit(m_shown.path).has_value();
    const bool isInConflict = isEdited && m_shown.before != onDisk(m_shown.path);
    m_save->setEnabled(isEdited && !isInConflict);
    m_discard->setEnabled(isEdited);
    m_outside->setVisible(isInConflict);
    if (isInConflict)
        showConflict(m_shown);
    else
        banners().dismiss(conflictBanner);

    m_checking.start(
        [shown = m_shown] {
            return shown.after ? memory::checkFile(shown.path, *shown.after) : Result<void>();
        },
        [this](const Result<void> &checked) {
            m_editor->setProblem(checked ? QString() : formats::sentence(checked.error()));
        });
}

void MemoryFilesTab::showConflict(const memory::FileChange &edit)
{
    m_outside->setFiles({{edit.path, edit.before, onDisk(edit.path)}});
    if (banners().banner(conflictBanner))
        return;
    banners().dismiss(savingBanner);
    Banner *banner = banners().post(
        conflictBanner, Tone::Warning,
        tr("This file was changed elsewhere while you were editing it. That change is "
           "shown beside your text; copy what you need from it."));
    banner->addButton(tr("Replace It with My Text"), [this] {
        m_unsaved.keepEdit({m_shown.path, onDisk(m_shown.path), m_shown.after});
        showCurrent();
        save();
    });
    banner->addButton(tr("Discard My Text"), [this] { discard(); });
}

std::optional<QByteArray> MemoryFilesTab::onDisk(const QString &path) const
{
    const memory::Files &files = snapshot()->memory.files;
    return files.contains(path) ? std::optional(files[path]) : std::nullopt;
}

void MemoryFilesTab::save()
{
    m_unsaved.markSaving(m_shown);
    desk().write([edit = m_shown](const memory::Folder &folder,
                                  const Progress &) { return memory::saveFile(folder, edit); },
                 this,
                 [this, edit = m_shown](const Result<void> &saved) {
                     if (!saved) {
                         banners().postError(savingBanner, saved.error());
                         return;
                     }
                     banners().postSuccess(savingBanner, tr("Saved %1.").arg(edit.path));
                 });
}

void MemoryFilesTab::discard()
{
    const memory::FileChange edit = m_shown;
    m_unsaved.dropEdit(edit.path);
    showCurrent();
    banners()
        .post(savingBanner, Tone::Accent, tr("Your changes to %1 were discarded.").arg(edit.path))
        ->addButton(tr("Undo"), [this, edit] {
            m_unsaved.keepEdit(edit);
            m_list->choose(edit.path);
            showCurrent();
            banners().dismiss(savingBanner);
        });
}

} // namespace cairn
