#include "help.h"

#include "dispatch.h"

namespace cairn::cli {
namespace {

QString helpSection(const QString &heading, const HelpRows &rows)
{
    if (rows.isEmpty())
        return {};
    qsizetype width = 0;
    for (const auto &[term, meaning] : rows)
        width = qMax(width, term.size());
    QString text = "\n\n" + heading;
    for (const auto &[term, meaning] : rows)
        text += "\n  " + term.leftJustified(width + 2) + meaning;
    return text;
}

} // namespace

HelpRows flagRows(const QList<QCommandLineOption> &options)
{
    HelpRows rows;
    for (const QCommandLineOption &option : options) {
        const QStringList names = option.names();
        QString term =
            (names.size() > 1 ? '-' + names.first() + ", " : "    ") + "--" + names.last();
        if (!option.valueName().isEmpty())
            term += ' ' + option.valueName();
        const QString fallback = option.defaultValues().value(0);
        rows.append({term, fallback.isEmpty()
                               ? option.description()
                               : Tr::tr("%1 (default: %2)").arg(option.description(), fallback)});
    }
    return rows;
}

QString usageLine(const Command &command, const QString &path)
{
    const QString usage = command.subcommands.empty() ? command.usage : Tr::tr("<command>");
    return QStringList{path, usage, Tr::tr("[flags]")}.join(' ').simplified();
}

QString helpText(const Command &command, const QString &path)
{
    HelpRows commands;
    for (const Command &subcommand : command.subcommands) {
        if (!subcommand.hidden)
            commands.append({subcommand.name, subcommand.summary});
    }

    QString text = command.summary;
    if (!command.description.isEmpty())
        text += "\n\n" + command.description;
    text += "\n\n" + Tr::tr("Usage:") + "\n  " + usageLine(command, path);
    text += helpSection(Tr::tr("Commands:"), commands);
    text += helpSection(Tr::tr("Flags:"), flagRows(command.options + globalOptions()));
    if (!commands.isEmpty())
        text +=
            "\n\n" + Tr::tr("Run \"%1 <command> --help\" to learn more about a command.").arg(path);
    return text;
}

} // namespace cairn::cli
