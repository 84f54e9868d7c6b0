#include "engine/base/language.h"
#include "engine/base/platform.h"
#include "engine/base/tr.h"
#include "ui/shell/destination.h"
#include "ui/shell/mainwindow.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char **argv)
{
    using namespace cairn;
    platform::prepareProcess();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Cairn");
    QApplication::setApplicationVersion(CAIRN_VERSION);
    QApplication::setDesktopFileName("cairn");
    useLanguage(preferredLanguage());

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"demo", Tr::tr("Open the demo project.")});
    parser.addPositionalArgument(
        "what", Tr::tr("A project's folder, a file, a sidecar, a bundle or a ctx:// link."),
        "[what]");
    parser.addPositionalArgument(
        "link", Tr::tr("After a folder, a ctx:// link to one of its packs."), "[link]");
    parser.process(application);

    const QStringList arguments = parser.positionalArguments();
    MainWindow window;
    if (parser.isSet("demo"))
        window.openDemo();
    else if (arguments.size() > 1 && isPackUrl(arguments.last()))
        window.openFolder(arguments.first(), arguments.last());
    else if (!arguments.isEmpty())
        window.open(arguments.first());
    window.show();
    return QApplication::exec();
}
