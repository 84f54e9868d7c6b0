#include "help.h"

#include "dispatch.h"

#include <QRegularExpression>

namespace cairn::cli {
namespace {

/// The words that stand for an argument. Any other, such as "bash", is typed as it is.
constexpr std::array placeholders{
    QT_TRANSLATE_NOOP("Placeholder", "address"),  QT_TRANSLATE_NOOP("Placeholder", "client"),
    QT_TRANSLATE_NOOP("Placeholder", "command"),  QT_TRANSLATE_NOOP("Placeholder", "draft"),
    QT_TRANSLATE_NOOP("Placeholder", "file"),     QT_TRANSLATE_NOOP("Placeholder", "fingerprint"),
    QT_TRANSLATE_NOOP("Placeholder", "folder"),   QT_TRANSLATE_NOOP("Placeholder", "format"),
    QT_TRANSLATE_NOOP("Placeholder", "key"),      QT_TRANSLATE_NOOP("Placeholder", "log"),
    QT_TRANSLATE_NOOP("Placeholder", "model"),    QT_TRANSLATE_NOOP("Placeholder", "name"),
    QT_TRANSLATE_NOOP("Placeholder", "or"),       QT_TRANSLATE_NOOP("Placeholder", "path"),
    QT_TRANSLATE_NOOP("Placeholder", "pattern"),  QT_TRANSLATE_NOOP("Placeholder", "prefix"),
    QT_TRANSLATE_NOOP("Placeholder", "provider"), QT_TRANSLATE_NOOP("Placeholder", "question"),
    QT_TRANSLATE_NOOP("Placeholder", "range"),    QT_TRANSLATE_NOOP("Placeholder", "recorded"),
    QT_TRANSLATE_NOOP("Placeholder", "remote"),   QT_TRANSLATE_NOOP("Placeholder", "revision"),
    QT_TRANSLATE_NOOP("Placeholder", "scope"),    QT_TRANSLATE_NOOP("Placeholder", "seconds"),
    QT_TRANSLATE_NOOP("Placeholder", "steps"),    QT_TRANSLATE_NOOP("Placeholder", "text"),
    QT_TRANSLATE_NOOP("Placeholder", "time"),     QT_TRANSLATE_NOOP("Placeholder", "when"),
    QT_TRANSLATE_NOOP("Placeholder", "word"),     QT_TRANSLATE_NOOP("Placeholder", "words")};

QString translatedPlaceholders(const QString &usage)
{
    static const QRegularExpression wordEdge(R"(\b)");
    QString translated;
    for (const QString &piece : usage.split(wordEdge)) {
        const auto word = std::find(placeholders.begin(), placeholders.end(), piece);
        translated +=
            word == placeholders.end() ? piece : QCoreApplication::translate("Placeholder", *word);
    }
    return translated;
}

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
            term += ' ' + translatedPlaceholders(option.valueName().toLower()).toUpper();
        const QString fallback = option.defaultValues().value(0);
        rows.append({term, fallback.isEmpty()
                               ? option.description()
                               : Tr::tr("%1 (default: %2)").arg(option.description(), fallback)});
    }
    return rows;
}

QString usageLine(const Command &command, const QString &path)
{
    const QString usage =
        translatedPlaceholders(command.subcommands.empty() ? command.usage : "<command>");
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
