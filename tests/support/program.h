#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QProcess>

#include <memory>

namespace cairn::testing {

struct Finished
{
    int exitCode = -1;
    bool killed = false;
    QByteArray out;
    QByteArray err;

    /// Const, so that `json()["a"][0]` gives values and not references into a temporary.
    const QJsonObject json() const;
};

/// Runs the real command line, in a process of its own.
struct Program
{
    QString folder;
    QString name = QStringLiteral("cairn"); ///< A program beside the test's own executable.
    QMap<QString, QString> environment;
    QByteArray input;

    Finished operator()(const QStringList &arguments) const { return finish(*start(arguments)); }
    std::unique_ptr<QProcess> start(const QStringList &arguments) const;
    static Finished finish(QProcess &process);

    /// Whether the two below work on this system; see faults.cpp.
    static bool canInjectFaults();
    /// The same program, killed at its Nth change to the disk, counted from 1.
    Program killedAt(int change) const;
    /// The same program, with the disk full from its Nth change on.
    Program diskFullAt(int change) const;
};

} // namespace cairn::testing
