#include "engine/base/language.h"
#include "engine/base/platform.h"
#include "engine/base/tr.h"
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
    parser.addPositionalArgument("folder", Tr::tr("The project to open."), "[folder]");
    parser.addPositionalArgument("link", Tr::tr("A ctx:// link to the pack to show."), "[link]");
    parser.process(application);

    QStringList arguments = parser.positionalArguments();
    const std::optional<Link> link = Link::fromUrl(arguments.value(arguments.size() - 1));
    if (link)
        arguments.removeLast();

    MainWindow window;
    if (parser.isSet("demo"))
        window.openDemo();
    else if (link || !arguments.isEmpty())
        window.openFolder(arguments.value(0, "."), link.value_or(Link()));
    window.show();
    return QApplication::exec();
}
