#include "testwindow.h"

#include <QSignalSpy>

namespace cairn::testing {

TestWindow::TestWindow(const QString &folder, PageFactory pageFactory)
    : MainWindow(std::move(pageFactory))
{
    showWindow(*this);
    if (!folder.isEmpty()) {
        openFolder(folder);
        waitForContent();
    }
}

TestWindow::~TestWindow()
{
    useLanguage(Language::English);
}

void TestWindow::switchLanguage(Language language)
{
    setLanguage(language);
    waitForContent();
}

void TestWindow::waitForContent()
{
    if (!QSignalSpy(this, &MainWindow::contentChanged).wait(30'000))
        qFatal("The window did not change; it shows:\n%s", qPrintable(labelsOf(*this)));
}

} // namespace cairn::testing
