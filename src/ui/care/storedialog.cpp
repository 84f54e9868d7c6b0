#include "storedialog.h"

#include "engine/base/text.h"
#include "engine/care/sharing/remote.h"
#include "engine/care/upkeep/forgetting.h"
#include "engine/runs/catalog.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QTabBar>
#include <QTreeWidget>

namespace cairn {

struct StoreDialog::Choices
{
    StoreSize size;
    QStringList remotes;
    QList<PackSummary> packs;
};

StoreDialog::StoreDialog(Store store, Task task, const ObjectId &chosen, QWidget *parent)
    : TaskDialog(tr("Store"), parent),
      m_store(std::move(store)),
      m_size(new TextLabel),
      m_tasks(new QTabBar),
      m_purpose(new TextLabel({}, Tone::Dim)),
      m_choiceLabel(new QLabel),
      m_remotes(new QComboBox),
      m_runs(new QComboBox),
      m_rows(new QTreeWidget),
      m_summary(new TextLabel),
      m_act(new QPushButton)
{
    m_size->setFont(headingFont());
    for (const QString &title : {tr("Check"), tr("Clean Up"), tr("Forget a Run")})
        m_tasks->addTab(title);
    m_tasks->setExpanding(false);
    m_tasks->setCurrentIndex(task);
    m_runs->setPlaceholderText(tr("Choose a run"));
    m_runs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_rows->setColumnCount(3);
    m_rows->setAccessibleName(tr("Findings"));
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setHeaderHidden(true);
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_rows->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    m_rows->header()->setMinimumSectionSize(15 * fontMetrics().horizontalAdvance('0'));
    m_act->setAutoDefault(false); // Enter must not remove anything.

    auto *choice = rowLayout(nullptr, 0, spacing::normal);
    choice->addWidget(m_choiceLabel);
    choice->addWidget(m_remotes, 1);
    choice->addWidget(m_runs, 1);
    auto *outcome = rowLayout(nullptr, 0, spacing::wide);
    outcome->addWidget(m_summary, 1);
    outcome->addWidget(m_act, 0, Qt::AlignBottom);
    body()->addWidget(m_size);
    body()->addWidget(m_tasks);
    body()->addWidget(m_purpose);
    body()->addLayout(choice);
    body()->addWidget(m_rows, 1);
    body()->addLayout(outcome);
    addButtons();
    resize(minimumWidth() * 4 / 3, 34 * fontMetrics().lineSpacing());

    connect(m_tasks, &QTabBar::currentChanged, this, &StoreDialog::preview);
    connect(m_runs, &QComboBox::activated, this, &StoreDialog::preview);
    connect(m_act, &QPushButton::clicked, this, &StoreDialog::act);
    load(chosen);
}

void StoreDialog::load(const ObjectId &chosen)
{
    run(
        [store = m_store](const Progress &progress) -> Result<Choices> {
            CAIRN_ASSIGN(const StoreSize size, measureStore(store));
            CAIRN_ASSIGN(Catalog catalog, Catalog::open(store));
            CAIRN_ASSIGN(const PackList list, catalog.list({.withSuperseded = true}, progress));
            return Choices{size, remoteNames(store.projectRoot()), list.packs};
        },
        [this, chosen](const Result<Choices> &choices) {
            const StoreSize &size = choices->size;
            m_size->setPlainText(
                tr("%1 in %n pack(s), and %2 of caches", nullptr, size.packs)
                    .arg(describeBytes(size.bytes), describeBytes(size.cacheBytes)));
            m_remotes->clear();
            m_remotes->addItem(tr("Transcripts on this computer"));
            for (const QString &remote : choices->remotes)
                m_remotes->addItem(tr("Transcripts, then the remote %1").arg(singleLine(remote)),
                                   remote);
            m_runs->clear();
            for (const PackSummary &pack : choices->packs) {
                if (!pack.superseded || pack.pack == chosen)
                    m_runs->addItem(formats::packChoice(pack), pack.pack.hex());
            }
            m_runs->setCurrentIndex(m_runs->findData(chosen.hex()));
            preview();
        });
    // Until then nothing is known to choose from.
    for (QWidget *widget : QList<QWidget *>{m_choiceLabel, m_remotes, m_runs, m_act})
        widget->hide();
}

void StoreDialog::preview()
{
    const int task = m_tasks->currentIndex();
    m_purpose->setPlainText(QStringList{
        tr("Every object is held against its hash, and every manifest, draft and cache is read."),
        tr("A run that grows leaves earlier packs behind. Those that were never attested, cited, pushed or pulled can go."),
        tr("The run goes for good, with its sub-agents, forks and drafts, from search and kept transcripts too. This cannot be undone.")}
                                [task]);
    m_act->setText(QStringList{tr("Repair"), tr("Clean Up"), tr("Forget for Good")}[task]);
    m_act->show();
    m_choiceLabel->setText(task == Check ? tr("Repair &from:") : tr("&Run:"));
    m_choiceLabel->setBuddy(task == Check ? m_remotes : m_runs);
    m_choiceLabel->setVisible(task != CleanUp);
    m_remotes->setVisible(task == Check);
    m_runs->setVisible(task == Forget);
    m_rows->clear();
    showSummary({}, false);

    if (task == Check)
        runWithProgress(
            tr("Checking the store…"),
            [store = m_store](const Progress &progress) { return checkStore(store, progress); },
            [this](const Result<StoreHealth> &health) { showHealth(*health); });
    else if (task == CleanUp)
        runWithProgress(
            tr("Reading the store…"),
            [store = m_store](const Progress &progress) { return previewCleanup(store, progress); },
            [this](const Result<Cleanup> &cleanup) { showCleanup(*cleanup); });
    else
        previewForget();
}

void StoreDialog::act()
{
    const int task = m_tasks->currentIndex();
    if (task == Check) {
        runWithProgress(
            tr("Repairing the store…"),
            [store = m_store,
             remote = m_remotes->currentData().toString()](const Progress &progress) {
                return repairStore(store, remote, Prompts::Never, progress);
            },
            [this](const Result<StoreHealth> &health) {
                m_rows->clear();
                showHealth(*health);
                if (health->remoteError)
                    banners().postError("task", *health->remoteError);
                emit changed();
            });
    } else if (task == CleanUp) {
        runWithProgress(
            tr("Cleaning up…"),
            [store = m_store, previewed = m_cleanup](const Progress &progress) {
                return cleanUp(store, previewed, progress);
            },
            [this](const Result<Cleanup> &done) {
                finish(tr("Freed %1.").arg(describeBytes(done->removal.bytes)));
            });
    } else {
        runWithProgress(
            tr("Forgetting the run…"),
            [store = m_store, pack = m_runs->currentData().toString()](const Progress &progress) {
                return forget(store, {pack}, progress);
            },
            [this](const Result<Forgetting> &done) {
                finish(tr("Forgot %n pack(s).", nullptr, int(done->removal.packs.size())));
            });
    }
}

void StoreDialog::finish(const QString &news)
{
    banners().postSuccess("done", news);
    emit changed();
    load({});
}

void StoreDialog::showHealth(const StoreHealth &health)
{
    const auto add = [this](const QIcon &icon, const QString &fate, const StoreFault &fault) {
        addRow(icon, fate, fault.packs.value(0).shortHex(),
               formats::sentence({ErrorCode::Damaged, fault.text}));
    };
    for (const StoreFault &fault : health.faults)
        add(themedIcon("x-octagon", Tone::Error), tr("Fault"), fault);
    for (const StoreFault &fault : health.repaired)
        add(themedIcon("check-circle", Tone::Success), tr("Repaired"), fault);
    if (health.faults.isEmpty() && health.repaired.isEmpty())
        addRow(themedIcon("check-circle", Tone::Success), tr("No faults"), {}, {});
    showSummary(health.describe(), !health.faults.isEmpty());
}

void StoreDialog::showCleanup(const Cleanup &cleanup)
{
    m_cleanup = cleanup;
    for (const StoredPack &pack : cleanup.removal.packs)
        addPackRow(true, pack);
    for (const auto &[pack, holds] : cleanup.kept)
        addPackRow(false, pack, describe(holds));
    showSummary(cleanup.describe(), !cleanup.removal.isEmpty());
}

void StoreDialog::previewForget()
{
    if (m_runs->currentIndex() < 0)
        return;
    runWithProgress(
        tr("Reading the store…"),
        [store = m_store, pack = m_runs->currentData().toString()](const Progress &progress) {
            return previewForgetting(store, {pack}, progress);
        },
        [this](const Result<Forgetting> &forgetting) {
            for (const StoredPack &pack : forgetting->removal.packs)
                addPackRow(true, pack);
            for (const QString &draft : forgetting->removal.drafts)
                addRow(themedIcon("trash", Tone::Error), tr("Remove"), {},
                       QFileInfo(draft).fileName());
            for (const StoredPack &pack : forgetting->continuations)
                addPackRow(false, pack, tr("continues this history"));
            showSummary(forgetting->describe(), true);
        });
}

void StoreDialog::addRow(const QIcon &icon, const QString &fate, const QString &hash,
                         const QString &what)
{
    auto *item = new QTreeWidgetItem(m_rows, {fate, hash, singleLine(what)});
    item->setIcon(0, icon);
    item->setFont(1, monospaceFont());
    item->setToolTip(2, formats::plainToolTip(what));
}

void StoreDialog::addPackRow(bool goes, const StoredPack &pack, const QString &note)
{
    const QString name = pack.damage ? pack.damage->message : pack.title;
    addRow(goes ? themedIcon("trash", Tone::Error) : themedIcon("lock", Tone::Dim),
           goes ? tr("Remove") : tr("Keep"), pack.id.shortHex(),
           note.isEmpty() ? name : '(' + note + ") " + name);
}

void StoreDialog::showSummary(const QStringList &sentences, bool canAct)
{
    m_summary->setPlainText(sentences.join('\n'));
    m_act->setEnabled(canAct);
}

} // namespace cairn
