#include "folderview.h"

#include "filetreeview.h"
#include "findingcard.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/spacing.h"

namespace cairn {
namespace {

Finding folderIntegrity(const FileStanding &folder)
{
    const QString coverage =
        FolderView::tr("Files with a sidecar: %L1 of %L2.").arg(folder.attested).arg(folder.files);
    if (folder.attested == 0)
        return {glyphOf(FileVerdict::NoProvenance), FolderView::tr("Nothing attested"), coverage};
    if (folder.failing > 0 && folder.failing == folder.lackingPacks)
        return {glyphOf(folder.verdict),
                FolderView::tr("%n file(s) cannot be checked yet", nullptr, folder.failing),
                coverage};
    if (folder.failing > 0)
        return {glyphOf(folder.verdict),
                FolderView::tr("%n file(s) failing", nullptr, folder.failing), coverage};
    return {folder.attested == folder.files ? glyphOf(FileVerdict::Verified) : Glyph{"circle-half"},
            FolderView::tr("%n file(s) verified", nullptr, folder.attested), coverage};
}

Finding folderVouching(const FileStanding &folder)
{
    const QString strangers = FolderView::tr(
        "%n file(s) signed by a key that you have not trusted. Open one to see whose.", nullptr,
        folder.signedByStrangers);
    if (folder.vouchedFor == 0 && folder.signedByStrangers > 0)
        return {glyphOf(Vouching::UnknownSigner), describe(FileVerdict::UnknownSigner), strangers};
    if (folder.vouchedFor == 0)
        return {glyphOf(Vouching::Unsigned), FolderView::tr("Nobody"),
                FolderView::tr("No verified file is signed by a key that you trust.")};
    return {{"shield-check", folder.vouchedFor == folder.files ? Tone::Success : Tone::Dim},
            FolderView::tr("%n file(s) signed", nullptr, folder.vouchedFor),
            folder.signedByStrangers > 0 ? strangers
                                         : FolderView::tr("Only keys that you trust are counted.")};
}

Finding folderShare(const FileStanding &folder, bool isCounting)
{
    if (folder.creditedLines == 0) {
        return {{"robot"},
                isCounting ? FolderView::tr("Counting…") : FolderView::tr("None known"),
                isCounting ? FolderView::tr("The first count reads every run.")
                           : FolderView::tr("No recorded run wrote a line that is here now.")};
    }
    return {{"robot", Tone::Accent},
            folder.shareText(),
            FolderView::tr("%L1 of %L2 lines. The origin of the rest is unknown.")
                .arg(folder.creditedLines)
                .arg(folder.lines)};
}

} // namespace

FolderView::FolderView(QWidget *parent)
    : QWidget(parent),
      m_highlights(new FileTreeModel),
      m_integrity(new FindingCard(tr("Integrity"))),
      m_vouching(new FindingCard(tr("Who vouches"))),
      m_share(new FindingCard(tr("Written by agents")))
{
    auto *cards = rowLayout(nullptr, 0, spacing::normal);
    cards->setContentsMargins(spacing::pane, 0, spacing::pane, 0);
    for (FindingCard *card : {m_integrity, m_vouching, m_share})
        cards->addWidget(card, 1);

    auto *list = new FileTreeView(*m_highlights, FileTreeView::Verdicts::InWords);
    m_highlights->setParent(list);
    list->setRootIsDecorated(false);
    list->setAccessibleName(tr("Files to look at first"));
    const auto choose = [this](const QModelIndex &index) {
        emit fileChosen(QString(m_highlights->nodeAt(index).path));
    };
    connect(list, &QTreeView::clicked, this, choose);
    connect(list, &QTreeView::activated, this, choose);

    auto *listArea = columnLayout();
    listArea->setContentsMargins(spacing::pane, 0, spacing::pane, 0);
    listArea->addWidget(list);
    auto *column = columnLayout(this, 0, spacing::pane);
    column->addLayout(cards);
    column->addLayout(listArea, 1);
}

void FolderView::setFolder(const FileTree &tree, const QString &folder, bool isCounting)
{
    constexpr int mostHighlights = 200;
    m_highlights->setTree(tree.highlightsOf(folder, mostHighlights));
    const FileStanding &sums = m_highlights->nodeAt({});
    m_integrity->setFinding(folderIntegrity(sums));
    m_vouching->setFinding(folderVouching(sums));
    m_share->setFinding(folderShare(sums, isCounting));
}

} // namespace cairn
