#include "reference.h"

#include "commands.h"
#include "dispatch.h"
#include "help.h"
#include "version.h"

#include "engine/base/language.h"

#include <QMap>
#include <QRegularExpression>

namespace cairn::cli {
namespace {

struct ReferenceEntry
{
    QString path; ///< "cairn memory pack"
    const Command *command;

    QString explanation() const
    {
        QString text = (command->summary + ". " + command->description).trimmed();
        if (!command->defaultSubcommand.isEmpty())
            text += QString(" On its own it runs %1 %2.").arg(path, command->defaultSubcommand);
        return text;
    }
};

/// Names the commands whose errors do not exit with 1. A group stands for all that it holds.
void addErrorExits(const Command &group, const QString &path, QMap<int, QStringList> &exits)
{
    for (const Command &command : group.subcommands) {
        if (command.errorExit != 1)
            exits[command.errorExit] += path + command.name;
        else
            addErrorExits(command, path + command.name + ' ', exits);
    }
}

QString exitStatuses(const Command &root)
{
    QMap<int, QStringList> exits;
    addErrorExits(root, {}, exits);
    QString text = "A command exits with 0 if all is well and with 1 if it fails, unless its own "
                   "text says otherwise. A mistyped flag exits with 1 too, with these exceptions.";
    for (auto exit = exits.cbegin(); exit != exits.cend(); ++exit)
        text += QString(" It exits with %1 from: %2.").arg(exit.key()).arg(exit->join(", "));
    return text;
}

/// Every command that help shows, each before its own subcommands.
QList<ReferenceEntry> entriesBelow(const Command &group, const QString &path)
{
    QList<ReferenceEntry> entries;
    for (const Command &command : group.subcommands) {
        if (command.hidden)
            continue;
        const QString name = path + ' ' + command.name;
        entries += ReferenceEntry{name, &command};
        entries += entriesBelow(command, name);
    }
    return entries;
}

QString asMarkdown(QString text)
{
    static const QRegularExpression markup(R"(([\\`*_<|\[]))");
    return text.replace(markup, R"(\\1)");
}

QString markdownFlags(const QList<QCommandLineOption> &options)
{
    QString table = options.isEmpty() ? "" : "\n| Flag | Effect |\n|---|---|\n";
    for (const auto &[flag, effect] : flagRows(options))
        table += "| `" + flag.trimmed().replace('|', "\\|") + "` | " + asMarkdown(effect) + " |\n";
    return table;
}

QString markdownReference(const Command &root)
{
    QString text = "# Command reference\n\n"
                   "<!-- Written from the command tree by .ci/reference --update. -->\n\n"
                   "`--help` and `man cairn` say the same. `ctx` is another name for `cairn`, and "
                   "`pactx` for\n`cairn memory`. Every command takes these flags:\n"
                   + markdownFlags(globalOptions()) + '\n' + exitStatuses(root) + '\n'
                   + "\n| Command | Does |\n|---|---|\n";
    for (const Command &command : root.subcommands) {
        if (!command.hidden)
            text += QString("| [`%1`](#%2-%1) | %3 |\n")
                        .arg(command.name, root.name, asMarkdown(command.summary));
    }
    for (const ReferenceEntry &entry : entriesBelow(root, root.name)) {
        text += QString("\n%1 %2\n\n`%3`\n\n%4\n")
                    .arg(QString(entry.path.count(' ') + 1, '#'), entry.path,
                         usageLine(*entry.command, entry.path), asMarkdown(entry.explanation()))
                + markdownFlags(entry.command->options);
    }
    return text;
}

/// One line of text. It begins with an empty glyph, so that it is never taken for a request.
QString asRoff(const QString &text)
{
    return "\\&" + text.simplified().replace('\\', "\\e").replace('-', "\\-") + '\n';
}

QString roffFlags(const QList<QCommandLineOption> &options)
{
    QString list;
    for (const auto &[flag, effect] : flagRows(options))
        list += ".TP\n.B " + asRoff(flag) + asRoff(effect);
    return list;
}

QString manPage(const Command &root)
{
    QString text = ".TH CAIRN 1 \"\" \"Cairn " + versionNumber() + "\"\n"
                   + ".SH NAME\ncairn \\- record what AI agents did in a project\n"
                   + ".SH SYNOPSIS\n" + asRoff(usageLine(root, root.name)) + ".SH OPTIONS\n"
                   + roffFlags(globalOptions()) + ".SH COMMANDS\n";
    for (const ReferenceEntry &entry : entriesBelow(root, root.name))
        text += ".SS " + asRoff(usageLine(*entry.command, entry.path)) + asRoff(entry.explanation())
                + roffFlags(entry.command->options);
    return text + ".SH EXIT STATUS\n" + asRoff(exitStatuses(root))
           + ".SH ENVIRONMENT\n.TP\n.B CAIRN_LANG\nThe language of messages: en or pt_BR.\n"
             ".SH SEE ALSO\n.BR cairn\\-desktop (1)\n";
}

Result<int> runReference(const Call &call)
{
    // The manual is in English, whoever builds it.
    useLanguage(Language::English);
    const Command root = rootCommand();
    const QString text = call.arguments.first() == u"man" ? manPage(root) : markdownReference(root);
    call.console.bytes(text.toUtf8());
    return 0;
}

} // namespace

Command referenceCommand()
{
    return {.name = "__reference",
            .usage = "markdown|man",
            .minArguments = 1,
            .maxArguments = 1,
            .choices = {"markdown", "man"},
            .run = runReference,
            .hidden = true};
}

} // namespace cairn::cli
