#pragma once

#include "ui/support/testwindow.h"

#include "ui/packs/conversationview.h"
#include "ui/packs/packlistview.h"
#include "ui/packs/packspage.h"

namespace cairn::testing {

/// The real window on a project, with the Packs page in front.
class PacksWindow : public TestWindow
{
public:
    explicit PacksWindow(const QString &project);
    /// Waits for the page's background work, which would otherwise outlive the project's folder.
    ~PacksWindow() override;

    PacksPage &page() const { return *findChild<PacksPage *>(); }
    PackListView &list() const { return *page().findChild<PackListView *>(); }
    ConversationView &conversation() const;

    /// The titles of the top-level rows.
    QStringList listed() const;
    /// The title of the run that has been loaded; empty if none is shown.
    QString reading() const;
    int rowsRead() const { return conversation().turns().rowCount(); }
    bool says(const QString &text) const { return labelsOf(page()).contains(text); }

    void clickRun(int row, Qt::KeyboardModifiers modifiers = {}) const;
    /// Waits for the button to be there. False if it never is.
    bool click(const QString &buttonText) const;
};

} // namespace cairn::testing
