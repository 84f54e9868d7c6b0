#include "packswindow.h"

#include "ui/packs/runpane.h"

namespace cairn::testing {

PacksWindow::PacksWindow(const QString &project) : TestWindow(project)
{
    showPage<PacksPage>();
}

PacksWindow::~PacksWindow()
{
    Job::waitForAll();
}

ConversationView &PacksWindow::conversation() const
{
    return findChild<RunPane *>()->conversationView();
}

QStringList PacksWindow::listed() const
{
    QStringList titles;
    for (int row = 0; row < list().model()->rowCount(); ++row)
        titles << list().model()->index(row, 0).data().toString();
    return titles;
}

QString PacksWindow::reading() const
{
    const SharedConversation &shown = conversation().turns().conversation();
    return shown && conversation().isVisible() ? shown->summary().title : QString();
}

void PacksWindow::clickRun(int row, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseClick(list().viewport(), Qt::LeftButton, modifiers,
                      list().visualRect(list().model()->index(row, 0)).center());
}

bool PacksWindow::click(const QString &buttonText) const
{
    if (!QTest::qWaitFor([&] { return buttonNamed(*this, buttonText); }, 15'000))
        return false;
    QAbstractButton *button = buttonNamed(*this, buttonText);
    QTest::mouseClick(button, Qt::LeftButton);
    return true;
}

} // namespace cairn::testing
