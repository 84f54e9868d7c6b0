#pragma once

#include "windows.h"

#include "ui/shell/mainwindow.h"
#include "ui/shell/workspace.h"

namespace cairn::testing {

/// The real window, shown, with the project of `folder` open if one is given. It leaves the
/// language as English.
class TestWindow : public MainWindow
{
public:
    explicit TestWindow(const QString &folder = {}, PageFactory pageFactory = makePages);
    ~TestWindow() override;

    /// Waits until the pages have been rebuilt.
    void switchLanguage(Language language);

    /// Brings the page of this class to the front.
    template <typename PageClass>
    PageClass &showPage()
    {
        auto *page = findChild<PageClass *>();
        workspace()->restore(page->currentLink());
        return *page;
    }

private:
    void waitForContent();
};

} // namespace cairn::testing
