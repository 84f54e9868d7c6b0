#include "bench.h"

#include "ui/widgets/appearance.h"

#include <QApplication>

int main(int argc, char **argv)
{
    const cairn::testing::ScratchHome home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    cairn::useAppearance(cairn::Appearance::Light);
    return cairn::bench::runBenchmark();
}
