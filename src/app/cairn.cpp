#include "cli/commands.h"
#include "cli/dispatch.h"

#include "engine/base/language.h"
#include "engine/base/platform.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    using namespace cairn;
    platform::prepareProcess();
    const QCoreApplication application(argc, argv);
    useLanguage(preferredLanguage());
    return cli::dispatch(cli::rootCommand(), QCoreApplication::arguments());
}
