#pragma once

#include "console.h"

#include <QCommandLineParser>

#include <limits>

namespace cairn::cli {

/// One run of a command: what was typed, and where to answer.
struct Call
{
    const QCommandLineParser &parser;
    QStringList arguments;
    Console &console;

    bool has(const QString &flag) const { return parser.isSet(flag); }
    QString value(const QString &flag) const { return parser.value(flag); }
    /// The flag's value, or its default, as a whole number. Fails with Invalid.
    Result<int> number(const QString &flag) const;
};

/// A node of the command tree, from which parsing, help and completion all follow.
struct Command
{
    static constexpr int unlimited = std::numeric_limits<int>::max();
    /// What the shell should offer for an argument.
    enum class Completes { Nothing, Files, Packs, Choices };

    QString name;
    QString usage; ///< Its arguments: "<a> <b>".
    QString summary;
    QString description; ///< More than the summary, for --help.
    int minArguments = 0;
    int maxArguments = 0;
    Completes completes = Completes::Nothing;
    QStringList choices;
    QList<QCommandLineOption> options;
    /// Returns the exit code. An error is printed, and exits with `errorExit`.
    std::function<Result<int>(const Call &)> run;
    int errorExit = 1;

    std::vector<Command> subcommands;
    QString defaultSubcommand; ///< Runs when none is named; otherwise help is shown.
    bool hidden = false;

    const Command *subcommand(const QString &word) const;
};

QCommandLineOption jsonOption();

} // namespace cairn::cli
