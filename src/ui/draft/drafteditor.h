#pragma once

#include "engine/store/store.h"
#include "model/draft/draftsaver.h"

#include <QWidget>

class QStackedWidget;
class QTabWidget;

namespace cairn {

class Banner;
class BannerStack;
class CompareView;
class DraftHeader;
class ElidedLabel;
class EmptyState;
class ItemForm;
class ItemList;

/// Edits a draft, and saves it as the user types.
class DraftEditor : public QWidget
{
    Q_OBJECT

public:
    explicit DraftEditor(QWidget *parent = nullptr);

    /// Returns at once. What is unsaved of the draft that was open is saved first.
    void open(const Store &store, const QString &draftPath);
    QString draftPath() const { return m_path; }
    /// Calls `finished` once all that was typed is on disk. Call it from Page::finishWork().
    void finishWork(const std::function<void(const Result<void> &)> &finished);

signals:
    /// The draft has become this pack, and its file is gone.
    void finalized(const cairn::ObjectId &pack);
    void discarded();
    /// The user left the editor; the draft is saved.
    void closed();
    void packRequested(const cairn::ObjectId &pack);

private:
    QWidget *makeEditor();
    void load(const Store &store, const QString &path);
    void showDraft(const Store &store, const Draft &draft);
    void showFailure(const Store &store, const Error &error);
    /// If the file was changed by something else, the banner asks which version stays.
    Banner *postFailure(const QString &key, const Error &error);
    void showSaved(const DraftChanges &changes);
    void showChanges();
    void goToPlace(const OpenRun &run, Place place);
    void offerUndo(const DraftItem &item, int row, const QString &label);
    /// Saves, lets go of the draft, and then calls `next`.
    void leave(const std::function<void()> &next);
    void release();
    void finalize();
    void confirmDiscard(const std::function<void()> &discard);
    /// Ends a Finalize or Discard. True if it succeeded.
    bool conclude(const Result<void> &result);

    std::optional<Store> m_store;
    QString m_path;
    DraftModel m_model;
    std::unique_ptr<DraftSaver> m_saver; ///< Null unless a draft is open.
    OpenRun m_saved;
    Job m_loading;

    BannerStack *m_banners;
    QStackedWidget *m_stack;
    EmptyState *m_empty;
    DraftHeader *m_header;
    QTabWidget *m_tabs;
    ElidedLabel *m_status;
    ItemList *m_items;
    ItemForm *m_form;
    CompareView *m_changes;
};

} // namespace cairn
