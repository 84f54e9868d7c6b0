#pragma once

#include "engine/memory/update.h"
#include "ui/widgets/page.h"

class QStackedWidget;
class QTabBar;

namespace cairn {

class BannerStack;
class EmptyState;
class EntryForm;
class MemoryDesk;
class MemoryTab;
class SearchField;
class UnsavedMemory;

/// What the team has decided, and what must not be retried. A Link needs only an `item` such as
/// "DEC-004"; memorytab.h lists the views.
class MemoryPage final : public Page
{
    Q_OBJECT

public:
    explicit MemoryPage(ProjectSession &session);

    QString id() const override { return pageid::memory; }
    QString title() const override;
    QIcon icon() const override;

    void open(const Link &link) override;
    Link currentLink() const override;
    QVariantMap saveLayout() const override;
    void restoreLayout(const QVariantMap &layout) override;
    void finishWork(const Finished &finished) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeHeader();
    void addFormActions(QMenu &menu);
    MemoryTab *currentTab() const;

    void showMemory();
    void showWhyThereIsNone();
    void showTitles();
    void showCurrentTab();
    bool openNow(const Link &link);
    void showForm(const memory::Item &preset);
    void showApplied(const memory::Item &item);

    MemoryDesk &m_desk;
    UnsavedMemory &m_unsaved;
    QList<MemoryTab *> m_tabs;
    QHash<memory::Item::Kind, QAction *> m_formActions;
    Link m_pending; ///< To be opened once the memory has been read.
    QTabBar *m_tabBar;
    SearchField *m_filter;
    QWidget *m_header;
    BannerStack *m_banners;
    EmptyState *m_empty;
    EntryForm *m_form;
    QStackedWidget *m_stack;
};

} // namespace cairn
