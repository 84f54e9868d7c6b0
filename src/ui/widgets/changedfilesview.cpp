#include "changedfilesview.h"

#include "controls.h"
#include "diffview.h"
#include "icons.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

#include <QTabBar>

namespace cairn {

ChangedFilesView::ChangedFilesView(QWidget *parent)
    : QWidget(parent), m_tabs(new QTabBar), m_diff(new DiffView)
{
    m_tabs->setExpanding(false);
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Changed files"));
    m_diff->setWrapping(true);
    auto *column = columnLayout(this);
    column->addWidget(m_tabs);
    m_tabs->hide();
    column->addWidget(m_diff, 1);
    connect(m_tabs, &QTabBar::currentChanged, this, &ChangedFilesView::showCurrent);
}

void ChangedFilesView::setFiles(const QList<memory::FileChange> &files)
{
    if (files == m_files)
        return;
    const QSignalBlocker quiet(m_tabs);
    const QString shown = m_files.value(m_tabs->currentIndex()).path;
    m_files = files;
    while (m_tabs->count() > 0)
        m_tabs->removeTab(0);
    for (const memory::FileChange &file : files) {
        const QIcon icon = !file.before  ? themedIcon("file-earmark-plus", Tone::Added)
                           : !file.after ? themedIcon("file-earmark-minus", Tone::Removed)
                                         : themedIcon("file-earmark-diff", Tone::Dim);
        const int tab =
            m_tabs->addTab(icon, formats::menuText(singleLine(file.path.section('/', -1))));
        m_tabs->setTabToolTip(tab, formats::plainToolTip(file.path));
        if (file.path == shown)
            m_tabs->setCurrentIndex(tab);
    }
    m_tabs->setVisible(!files.isEmpty());
    m_tabs->updateGeometry(); // a hidden tab bar does not
    showCurrent();
}

void ChangedFilesView::showFile(const QString &path)
{
    const auto file = std::ranges::find(std::as_const(m_files), path, &memory::FileChange::path);
    if (file != m_files.cend())
        m_tabs->setCurrentIndex(int(file - m_files.cbegin()));
}

void ChangedFilesView::showCurrent()
{
    const memory::FileChange file = m_files.value(m_tabs->currentIndex());
    m_comparing.start(
        [file] {
            return diffTexts(file.before.value_or(QByteArray()), file.after.value_or(QByteArray()));
        },
        [this, path = file.path](const Result<TextDiff> &diff) {
            m_diff->setDiff(diff.valueOr({}), path);
        });
}

} // namespace cairn
