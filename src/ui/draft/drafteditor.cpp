#include "drafteditor.h"

#include "draftheader.h"
#include "itemform.h"
#include "itemlist.h"

#include "engine/runs/drafts.h"
#include "model/common/formats.h"
#include "ui/compare/compareview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rememberedsplitter.h"

#include <QMessageBox>
#include <QStackedWidget>
#include <QTabWidget>

namespace cairn {
namespace {

const QString problemBanner = QStringLiteral("problem");
const QString savingBanner = QStringLiteral("saving");
const QString undoBanner = QStringLiteral("undo");
constexpr int changesTab = 1;

} // namespace

DraftEditor::DraftEditor(QWidget *parent)
    : QWidget(parent),
      m_banners(new BannerStack),
      m_stack(new QStackedWidget),
      m_empty(new EmptyState),
      m_header(new DraftHeader),
      m_tabs(new QTabWidget),
      m_status(new ElidedLabel({}, Tone::Dim)),
      m_items(new ItemList(m_model)),
      m_form(new ItemForm(m_model)),
      m_changes(new CompareView)
{
    m_stack->addWidget(m_empty);
    m_stack->addWidget(makeEditor());
    auto *column = columnLayout(this);
    column->addWidget(m_banners);
    column->addWidget(m_stack, 1);
    setFocusProxy(m_items);

    connect(m_header, &DraftHeader::packRequested, this, &DraftEditor::packRequested);
    connect(m_header, &DraftHeader::finalizeRequested, this, &DraftEditor::finalize);
    connect(m_header, &DraftHeader::closeRequested, this,
            [this] { leave([this] { emit closed(); }); });
    connect(m_header, &DraftHeader::discardRequested, this, [this] {
        confirmDiscard([this] {
            m_saver->discard([this](const Result<void> &result) {
                if (conclude(result))
                    emit discarded();
            });
        });
    });
    connect(m_items, &ItemList::currentChanged, m_form, &ItemForm::showItem);
    connect(m_items, &ItemList::added, m_form, &ItemForm::focusFirstField);
    connect(m_items, &ItemList::removed, this, &DraftEditor::offerUndo);
    connect(m_tabs, &QTabWidget::currentChanged, this, &DraftEditor::showChanges);
    connect(m_changes, &CompareView::placeRequested, this, &DraftEditor::goToPlace);
    connect(&m_model, &DraftModel::edited, this, [this] {
        m_status->setText(tr("Saving…"));
        m_header->setCanFinalize(m_model.firstInvalidRow() < 0);
    });
}

void DraftEditor::open(const Store &store, const QString &draftPath)
{
    if (draftPath != m_path || !m_saver)
        leave([this, store, draftPath] { load(store, draftPath); });
}

void DraftEditor::finishWork(const std::function<void(const Result<void> &)> &finished)
{
    if (!m_saver) {
        finished({});
        return;
    }
    m_saver->flush([this, finished](const Result<void> &result) {
        const int invalid = m_model.firstInvalidRow();
        if (!result || invalid < 0) {
            finished(result);
            return;
        }
        m_tabs->setCurrentIndex(0);
        m_items->goToRow(invalid);
        finished(Error{ErrorCode::Invalid,
                       tr("parameters in the draft are not valid JSON, so they were not saved")});
    });
}

QWidget *DraftEditor::makeEditor()
{
    auto *splitter = new RememberedSplitter("draft", Qt::Horizontal, {{m_items, 40}, {m_form, 60}});

    m_changes->embed();
    m_status->setContentsMargins(0, 0, spacing::pane, spacing::normal);
    m_tabs->addTab(splitter, tr("Edit"));
    m_tabs->addTab(m_changes, tr("Changes"));
    m_tabs->setCornerWidget(m_status);

    auto *editor = new QWidget;
    auto *column = columnLayout(editor);
    column->addWidget(m_header);
    column->addWidget(m_tabs, 1);
    return editor;
}

void DraftEditor::load(const Store &store, const QString &path)
{
    m_store = store;
    m_path = path;
    m_empty->setContent("hourglass-split", tr("Opening the draft…"));
    m_loading.start([store, path] { return Draft::load(store, path); },
                    [this, store](const Result<Draft> &draft) {
                        if (draft)
                            showDraft(store, *draft);
                        else
                            showFailure(store, draft.error());
                    });
}

void DraftEditor::showDraft(const Store &store, const Draft &draft)
{
    m_model.setDraft(draft);
    m_saver = std::make_unique<DraftSaver>(m_model, store, m_path);
    connect(m_saver.get(), &DraftSaver::saved, this, &DraftEditor::showSaved);
    connect(m_saver.get(), &DraftSaver::failed, this, [this](const Error &error) {
        m_status->setText(tr("Not saved"));
        Banner *banner = postFailure(savingBanner, error);
        if (error.code != ErrorCode::Conflict)
            banner->addButton(tr("Try Again"),
                              [this] { m_saver->flush([](const Result<void> &) {}); });
    });

    m_header->setLineage(draft.lineage);
    m_header->setCanFinalize(true);
    m_tabs->setCurrentIndex(0);
    m_tabs->setTabVisible(changesTab, draft.parent.has_value());
    m_stack->setCurrentIndex(1);
    const auto prompt = std::ranges::find(draft.items, Place::Part::Prompt, &DraftItem::part);
    m_items->goToRow(prompt == draft.items.end() ? 0 : int(prompt - draft.items.begin()));
}

void DraftEditor::showFailure(const Store &store, const Error &error)
{
    m_empty->setContent("exclamation-octagon", tr("This draft cannot be opened"),
                        formats::sentence(error) + '\n' + formats::displayPath(m_path));
    m_empty->addButton(tr("Try Again"), [this, store] { load(store, m_path); });
    m_empty->addButton(tr("Discard…"), [this, store] {
        confirmDiscard([this, store] {
            m_loading.start([store, path = m_path] { return discardDraft(store, path); },
                            [this](const Result<void> &result) {
                                if (conclude(result))
                                    emit discarded();
                            });
        });
    });
    m_empty->addButton(tr("Close"), [this] { leave([this] { emit closed(); }); });
}

Banner *DraftEditor::postFailure(const QString &key, const Error &error)
{
    m_banners->dismiss(savingBanner);
    Banner *banner = m_banners->postError(key, error);
    if (error.code != ErrorCode::Conflict || !m_saver)
        return banner;
    banner->addButton(tr("Load the File"), [this, store = *m_store, path = m_path] {
        release();
        load(store, path);
    });
    banner->addButton(tr("Keep My Version"), [this] {
        m_banners->dismiss(problemBanner);
        m_saver->overwrite();
    });
    return banner;
}

void DraftEditor::showSaved(const DraftChanges &changes)
{
    m_saved = changes.run;
    m_banners->dismiss(savingBanner);
    m_status->setText(m_model.firstInvalidRow() < 0 ? tr("Saved")
                                                    : tr("Saved, except invalid JSON"));
    m_tabs->setTabText(changesTab, tr("Changes (%L1)").arg(changes.count));
    showChanges();
}

void DraftEditor::showChanges()
{
    if (m_tabs->currentIndex() == changesTab && m_saved.run && m_model.draft().parent)
        m_changes->compare(*m_model.draft().parent, m_saved);
}

void DraftEditor::goToPlace(const OpenRun &run, Place place)
{
    if (!run.pack.isNull()) {
        emit packRequested(run.pack);
        return;
    }
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (m_model.item(row).part == place.part && place.position-- == 0)
            m_items->goToRow(row);
    }
    m_tabs->setCurrentIndex(0);
}

void DraftEditor::offerUndo(const DraftItem &item, int row, const QString &label)
{
    m_banners->postSuccess(undoBanner, tr("Removed “%1”.").arg(label))
        ->addButton(tr("Undo"), [this, item, row] {
            m_banners->dismiss(undoBanner);
            m_items->goToRow(m_model.insert(item, row - 1));
        });
}

void DraftEditor::leave(const std::function<void()> &next)
{
    const auto proceed = [this, next] {
        release();
        next();
    };
    finishWork([this, proceed](const Result<void> &result) {
        if (result) {
            proceed();
            return;
        }
        postFailure(problemBanner, result.error())
            ->addButton(tr("Continue Without Saving"), proceed);
    });
}

void DraftEditor::release()
{
    m_loading.cancel();
    m_saver.reset();
    m_saved = {};
    m_path.clear();
    m_form->showItem({});
    m_model.setDraft({});
    m_empty->setContent("pencil-square", tr("No draft is open"));
    m_stack->setCurrentWidget(m_empty);
    m_stack->setEnabled(true);
    for (const QString &key : {problemBanner, savingBanner, undoBanner})
        m_banners->dismiss(key);
}

void DraftEditor::finalize()
{
    m_stack->setEnabled(false);
    m_banners->dismiss(undoBanner);
    m_saver->finalize([this](const Result<ObjectId> &pack) {
        if (conclude(pack ? Result<void>() : pack.error()))
            emit finalized(*pack);
    });
}

void DraftEditor::confirmDiscard(const std::function<void()> &discard)
{
    auto *question = new QMessageBox(
        QMessageBox::NoIcon, tr("Discard the Draft"),
        tr("Your edits will be deleted for good. The original pack stays as it is."),
        QMessageBox::Discard | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::Cancel);
    question->button(QMessageBox::Discard)->setText(tr("Discard"));
    connect(question, &QDialog::finished, this, [this, discard, path = m_path](int answer) {
        if (answer == QMessageBox::Discard && path == m_path) {
            m_stack->setEnabled(false);
            discard();
        }
    });
    question->open();
}

bool DraftEditor::conclude(const Result<void> &result)
{
    m_stack->setEnabled(true);
    if (result)
        release();
    else
        postFailure(problemBanner, result.error());
    return bool(result);
}

} // namespace cairn
