#include "support/testing.h"

#include "ui/widgets/appearance.h"

#include <QApplication>

int main(int argc, char **argv)
{
    const cairn::testing::ScratchHome home;
    // CAIRN_TEST_PLATFORM=xcb shows the windows.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("CAIRN_TEST_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    cairn::useAppearance(cairn::Appearance::Light);
    return cairn::testing::runTests();
}
