#include "support/testing.h"

int main(int argc, char **argv)
{
    const cairn::testing::ScratchHome home;
    const QCoreApplication application(argc, argv);
    return cairn::testing::runTests();
}
