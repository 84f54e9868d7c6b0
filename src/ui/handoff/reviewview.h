#pragma once

#include "engine/runs/run.h"

#include <QPointer>
#include <QWidget>

class QListView;
class QPushButton;
class QSplitter;
class QVBoxLayout;

namespace cairn {

class BannerStack;
class ChangedFilesView;
class ItemEditor;
class ReviewModel;
class TextLabel;

/// The review that every update to the memory goes through: each change in full, the diff of each
/// file, and whatever deserves a second look. Its owner does the applying.
class ReviewView : public QWidget
{
    Q_OBJECT

public:
    /// `model` must outlive the view.
    explicit ReviewView(ReviewModel &model, QWidget *parent = nullptr);

    /// For the owner's menu. Its shortcut works only while the review is shown.
    QAction *applyAction() const { return m_apply; }
    QSplitter *splitter() const { return m_splitter; }

signals:
    /// The person accepts ReviewModel::plan(), knowing whether it is stale.
    void accepted();
    void discarded();
    /// The person wants to see the place that an extracted item cites.
    void evidenceActivated(cairn::Place place);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeItemsPane();
    QLayout *makeFooter();
    void showPlan();
    void showBanners();
    void updateActions();
    QString summary() const;
    int currentItem() const;
    void showEvidence(const QModelIndex &row);
    void openEditor();
    void closeEditor();

    ReviewModel &m_model;
    QAction *m_apply;
    QAction *m_correct;
    QAction *m_evidence = nullptr;
    BannerStack *m_banners;
    QSplitter *m_splitter;
    ChangedFilesView *m_files;
    QListView *m_list = nullptr;
    QVBoxLayout *m_itemsColumn = nullptr;
    QPointer<ItemEditor> m_editor;
    TextLabel *m_summary = nullptr;
    QPushButton *m_applyButton = nullptr;
};

} // namespace cairn
