#include "dispatch.h"

#include "help.h"
#include "version.h"

#include <QFileInfo>

#include <algorithm>

namespace cairn::cli {
namespace {

/// The command that was named, and the words that are left for it.
struct Route
{
    const Command *command;
    QString path; ///< "cairn memory pack"
    QStringList words;
};

bool asksAboutProgram(const QString &word)
{
    return word == "-h" || word == "--help" || word == "-V" || word == "--version";
}

/// The position of the first word that is neither a flag nor the value of a subcommand's flag.
qsizetype commandPosition(const Command &group, const QStringList &words)
{
    const auto takesValue = [&group](const QString &flag) {
        return std::ranges::any_of(group.subcommands, [&flag](const Command &command) {
            return std::ranges::any_of(command.options, [&flag](const QCommandLineOption &option) {
                return !option.valueName().isEmpty() && "--" + option.names().last() == flag;
            });
        });
    };
    for (qsizetype i = 0; i < words.size(); i += takesValue(words[i]) ? 2 : 1) {
        if (!words[i].startsWith('-'))
            return i;
    }
    return -1;
}

Result<Route> findRoute(Route route)
{
    while (!route.command->subcommands.empty()) {
        const qsizetype at = commandPosition(*route.command, route.words);
        if (at < 0
            && (route.command->defaultSubcommand.isEmpty()
                || std::ranges::any_of(route.words, asksAboutProgram)))
            break;
        const QString word = at < 0 ? route.command->defaultSubcommand : route.words.takeAt(at);
        if (word == "help") {
            route.words.prepend("--help");
            continue;
        }
        const Command *next = route.command->subcommand(word);
        if (!next) {
            return Error{ErrorCode::Invalid,
                         Tr::tr("unknown command \"%1\" for \"%2\"").arg(word, route.path)};
        }
        route.command = next;
        route.path += ' ' + word;
    }
    return route;
}

/// ctx also takes a switch as --name=true or --name=false, which Qt does not.
QStringList withPlainSwitches(QStringList words, const QList<QCommandLineOption> &options)
{
    for (const QCommandLineOption &option : options) {
        if (!option.valueName().isEmpty())
            continue;
        const QString flag = "--" + option.names().last();
        words.removeAll(flag + "=false");
        std::ranges::replace(words, QString(flag + "=true"), flag);
    }
    return words;
}

Result<void> parseFlags(QCommandLineParser &parser, const Route &route)
{
    const QList<QCommandLineOption> options = route.command->options + globalOptions();
    parser.addOptions(options);
    if (parser.parse(QStringList(route.path) + withPlainSwitches(route.words, options)))
        return {};
    const QString unknown = parser.unknownOptionNames().value(0);
    if (unknown.isEmpty())
        return Error{ErrorCode::Invalid, parser.errorText()};
    const bool isLong = unknown.size() > 1 || route.words.contains("--" + unknown);
    return Error{ErrorCode::Invalid,
                 Tr::tr("unknown flag: %1").arg((isLong ? "--" : "-") + unknown)};
}

Result<void> checkArguments(const Route &route, const QStringList &arguments)
{
    const Command &command = *route.command;
    const auto refuse = [&arguments](const QString &message, int bound) {
        return Error{ErrorCode::Invalid, message.arg(bound).arg(arguments.size())};
    };
    if (command.minArguments == command.maxArguments && arguments.size() != command.minArguments)
        return refuse(Tr::tr("accepts %1 arg(s), received %2"), command.minArguments);
    if (arguments.size() < command.minArguments)
        return refuse(Tr::tr("requires at least %1 arg(s), only received %2"),
                      command.minArguments);
    if (arguments.size() > command.maxArguments)
        return refuse(Tr::tr("accepts at most %1 arg(s), received %2"), command.maxArguments);
    if (!command.choices.isEmpty() && !arguments.isEmpty()
        && !command.choices.contains(arguments.value(0))) {
        return Error{
            ErrorCode::Invalid,
            Tr::tr("invalid argument \"%1\" for \"%2\"").arg(arguments.value(0), route.path)};
    }
    return {};
}

Result<int> runRoute(const Route &route, const QString &program)
{
    QCommandLineParser parser;
    CAIRN_TRY(parseFlags(parser, route));
    Console console(program, parser.isSet("verbose"));

    Result<int> exitCode = 0;
    if (parser.isSet("version")) {
        console.line(versionLine(program));
    } else if (parser.isSet("help") || !route.command->run) {
        console.line(helpText(*route.command, route.path));
    } else {
        CAIRN_TRY(checkArguments(route, parser.positionalArguments()));
        exitCode = route.command->run({parser, parser.positionalArguments(), console});
    }
    CAIRN_TRY(console.finish());
    return exitCode;
}

} // namespace

int dispatch(const Command &root, const QStringList &arguments)
{
    const QString typed = QFileInfo(arguments.value(0)).baseName();
    const QString program = typed == "ctx" || typed == "pactx" ? typed : root.name;
    const Command *group = typed == "pactx" ? root.subcommand("memory") : nullptr;

    const Result<Route> route = findRoute({group ? group : &root, program, arguments.mid(1)});
    const Result<int> exitCode = route ? runRoute(*route, program) : route.error();
    if (exitCode)
        return *exitCode;
    Console(program, false).notice(exitCode.error().message);
    return route ? route->command->errorExit : 1;
}

QList<QCommandLineOption> globalOptions()
{
    return {{{"h", "help"}, Tr::tr("Show help")},
            {{"v", "verbose"}, Tr::tr("Say more about what is being done, on standard error")},
            {{"V", "version"}, Tr::tr("Show the version")}};
}

} // namespace cairn::cli
