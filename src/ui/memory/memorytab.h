#pragma once

#include "model/common/link.h"
#include "model/memory/memorydesk.h"

#include <QWidget>

class QHBoxLayout;
class QSplitter;
class QStackedWidget;

namespace cairn {

class BannerStack;
class ElidedLabel;
class EmptyState;
class Sheet;

/// Link::view on the Memory page. Link::item is an id, a path or the hash of a change.
namespace memoryview {
inline const QString summary = QStringLiteral("summary");
inline const QString requirements = QStringLiteral("requirements");
inline const QString decisions = QStringLiteral("decisions");
inline const QString glossary = QStringLiteral("glossary");
inline const QString files = QStringLiteral("files");
inline const QString history = QStringLiteral("history");
inline const QString health = QStringLiteral("health");
} // namespace memoryview

/// One tab of the Memory page: a bar with a caption and buttons, over its content.
class MemoryTab : public QWidget
{
    Q_OBJECT

public:
    MemoryTab(MemoryDesk &desk, const QString &view);

    const QString &view() const { return m_view; }
    /// With a count, where there is one.
    virtual QString title(const MemorySnapshot &snapshot) const = 0;
    void present(const SharedMemory &snapshot, const QString &filter);

    /// False if it does not have that item.
    virtual bool select(const QString & /*item*/) { return true; }
    virtual QString currentItem() const { return {}; }
    /// Null if it has one pane.
    QSplitter *splitter() const { return m_splitter; }

signals:
    void navigate(const cairn::Link &link);
    /// Asks for the form that adds an item, with these fields filled in.
    void formRequested(const cairn::memory::Item &preset);
    void filterDismissed();

protected:
    /// Called whenever the memory or the filter has changed.
    virtual void refresh() = 0;

    MemoryDesk &desk() const { return m_desk; }
    const SharedMemory &snapshot() const { return m_snapshot; }
    const QString &filter() const { return m_filter; }
    BannerStack &banners() const { return *m_banners; }

    void setCaption(const QString &caption);
    QAction *addTool(const QString &iconName, const QString &text, const std::function<void()> &act,
                     const QKeySequence &key = {});
    Sheet *makeSheet(const QString &accessibleName);
    void setContent(QWidget *content);
    void setPanes(QWidget *left, QWidget *right, int leftPercent);
    void editFile(const QString &path);
    static QString counted(const QString &title, qsizetype count);

    /// Shows the content, or else that nothing matches the filter. If there is nothing to filter,
    /// it returns an empty state for the caller to fill.
    EmptyState *showContent(bool hasAny, bool hasMatches);

private:
    MemoryDesk &m_desk;
    QString m_view;
    SharedMemory m_snapshot;
    QString m_filter;
    QWidget *m_bar;
    ElidedLabel *m_caption;
    BannerStack *m_banners;
    EmptyState *m_empty;
    QStackedWidget *m_stack;
    QSplitter *m_splitter = nullptr;
};

} // namespace cairn
