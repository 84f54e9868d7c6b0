#include "bench.h"

int main(int argc, char **argv)
{
    const cairn::testing::ScratchHome home;
    const QCoreApplication application(argc, argv);
    return cairn::bench::runBenchmark();
}
