#include "fileview.h"

#include "blameview.h"
#include "chainview.h"
#include "checklist.h"
#include "findingcard.h"

#include "model/common/formats.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/spacing.h"

#include <QStackedWidget>
#include <QTabBar>

namespace cairn {
namespace {

/// The values of Link::view, in the order of the tabs.
const QStringList fileTabNames = {"source", "checks", "changes", "sidecar"};

} // namespace

FileView::FileView(ProjectSession &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_integrity(new FindingCard(tr("Integrity"))),
      m_vouching(new FindingCard(tr("Who vouches"))),
      m_trust(new QPushButton(tr("Trust…"))),
      m_chain(new ChainView),
      m_tabs(new QTabBar),
      m_source(new QStackedWidget),
      m_blame(new BlameView),
      m_noSource(new EmptyState),
      m_checks(new CheckList),
      m_changes(new DiffView),
      m_sidecar(new CodeView)
{
    m_vouching->addButton(m_trust);
    auto *cards = rowLayout(nullptr, 0, spacing::normal);
    cards->addWidget(m_integrity, 1);
    cards->addWidget(m_vouching, 1);

    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    for (const QString &title : {tr("Source"), tr("Checks"), tr("Changes"), tr("Sidecar")})
        m_tabs->addTab(title);
    m_source->addWidget(m_blame);
    m_source->addWidget(m_noSource);
    m_sidecar->setAccessibleName(tr("Sidecar"));
    m_sidecar->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    auto *panes = new QStackedWidget;
    for (QWidget *pane : QList<QWidget *>{m_source, m_checks, m_changes, m_sidecar})
        panes->addWidget(pane);

    auto *top = columnLayout(nullptr, 0, spacing::normal);
    top->setContentsMargins(spacing::pane, 0, spacing::pane, 0);
    top->addLayout(cards);
    top->addWidget(m_chain);
    top->addWidget(m_tabs);
    auto *column = columnLayout(this);
    column->addLayout(top);
    column->addWidget(new Divider);
    column->addWidget(panes, 1);

    connect(m_tabs, &QTabBar::currentChanged, panes, &QStackedWidget::setCurrentIndex);
    connect(m_trust, &QPushButton::clicked, this, &FileView::signerChosen);
    connect(m_chain, &ChainView::signerChosen, this, &FileView::signerChosen);
    connect(m_chain, &ChainView::fileChosen, this, &FileView::openFileStep);
    connect(m_chain, &ChainView::navigate, this, &FileView::navigate);
    connect(m_blame, &BlameView::navigate, this, &FileView::navigate);
}

void FileView::open(const Link &link)
{
    m_wanted = link;
    m_isNewFile = true;
    reload();
}

void FileView::reload()
{
    if (m_isNewFile)
        m_blaming.cancel();
    m_inspecting.start([root = m_session.root(), path = m_wanted.path](
                           const Progress &progress) { return inspect(root, path, progress); },
                       [this](Inspection inspection) { showInspection(std::move(inspection)); });
}

Link FileView::currentLink() const
{
    if (m_isNewFile)
        return m_wanted;
    return {.page = pageid::provenance,
            .view = fileTabNames.value(m_tabs->currentIndex()),
            .path = m_wanted.path,
            .line = m_blame->chosenLine()};
}

void FileView::focusSource()
{
    if (m_blame->isVisible())
        m_blame->setFocus();
}

bool FileView::findInSource()
{
    const bool isInSource = m_blame->isAncestorOf(window()->focusWidget());
    if (isInSource)
        m_blame->startFinding();
    return isInSource;
}

void FileView::showInspection(Inspection inspection)
{
    const Verification before = std::exchange(m_inspection, std::move(inspection)).verification;
    const Verification &now = m_inspection.verification;
    const bool isOtherText =
        before.file != now.file || before.actual != now.actual || before.expected != now.expected;
    if (m_isNewFile || isOtherText)
        m_producers.clear();

    m_integrity->setFinding(integrityFinding(now));
    m_vouching->setFinding(vouchingFinding(now));
    m_trust->setVisible(now.vouching == Vouching::UnknownSigner);
    m_chain->setChain(now, m_inspection.origin);
    m_chain->setVisible(now.sidecar.has_value());
    m_checks->setVerification(now);
    if (isOtherText || before.diff.size() != now.diff.size())
        m_changes->setDiff(now.diff, now.path);
    if (const QString text = now.sidecar ? QString::fromUtf8(now.sidecar->text) : QString();
        text != m_sidecar->text())
        m_sidecar->setText(text, Syntax::ofTag("json"));
    showSource();
    chooseTab();
    emit loaded();
    m_isNewFile = false;
}

void FileView::showSource()
{
    const Verification &verification = m_inspection.verification;
    const Result<QString> &source = m_inspection.source;
    m_source->setCurrentWidget(source ? static_cast<QWidget *>(m_blame) : m_noSource);
    m_blame->setSource(m_inspection.isInProject ? verification.path : verification.file,
                       source.valueOr({}));
    if (!source)
        m_noSource->setContent("file-earmark-x", tr("No source to show"),
                               formats::sentence(source.error()));

    if (!m_inspection.isInProject) {
        m_blame->setNotice(
            tr("This file lies outside the project, so its lines cannot be credited."));
    } else if (!m_session.store()) {
        m_blame->setNotice(tr(
            "This project has no runs yet. Import some in Packs to see which lines agents wrote."));
    } else {
        m_blame->setNotice(tr("Finding the origin of each line…"));
        m_blaming.start(
            [store = *m_session.store(), path = verification.path](const Progress &progress) {
                return authorshipOf(store, path, progress);
            },
            [this](const Authorship &authorship) { showAuthorship(authorship); });
    }
}

void FileView::showAuthorship(const Authorship &authorship)
{
    if (authorship.blame)
        m_blame->setBlame(*authorship.blame);
    else
        m_blame->setNotice(formats::sentence(authorship.blame.error()));
    m_producers = authorship.producers;
    const Verification &verification = m_inspection.verification;
    if (verification.integrity == FileVerdict::NoProvenance && !m_producers.isEmpty()) {
        Finding finding = integrityFinding(verification);
        finding.sentence =
            tr("It has no sidecar yet, but a run left exactly this text, so it can be attested.");
        m_integrity->setFinding(finding);
        m_chain->setChain(verification, m_producers.first());
        m_chain->show();
    }
    emit loaded();
}

void FileView::chooseTab()
{
    const Verification &verification = m_inspection.verification;
    int tab = m_tabs->currentIndex();
    m_tabs->setTabVisible(ChangesTab, !verification.diff.isEmpty());
    m_tabs->setTabVisible(SidecarTab, verification.sidecar.has_value());
    // Qt 6.4 forgets to lay the tabs out again if the last such call changed nothing.
    m_tabs->setElideMode(m_tabs->elideMode());
    if (m_isNewFile)
        tab = m_wanted.line > 0 && m_wanted.view.isEmpty()
                  ? SourceTab
                  : int(fileTabNames.indexOf(m_wanted.view));
    if (tab < 0 || !m_tabs->isTabVisible(tab)) {
        const bool needsExplaining =
            !verification.holds() && verification.integrity != FileVerdict::NoProvenance;
        tab = !verification.diff.isEmpty() ? ChangesTab : needsExplaining ? ChecksTab : SourceTab;
    }
    m_tabs->setCurrentIndex(tab);
    if (m_isNewFile && m_wanted.line > 0)
        m_blame->goToLine(m_wanted.line);
}

void FileView::openFileStep()
{
    const Origin origin = m_inspection.origin.value_or(m_producers.value(0));
    if (origin.step < 0) {
        m_tabs->setCurrentIndex(SourceTab);
        return;
    }
    emit navigate({.page = pageid::replay,
                   .pack = origin.pack,
                   .place = Place{Place::Part::Step, origin.step},
                   .path = m_inspection.verification.path});
}

} // namespace cairn
