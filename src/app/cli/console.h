#pragma once

#include "engine/base/progress.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QMutex>

namespace cairn::cli {

/// The only way to the standard streams. Whatever it prints for people has its control characters
/// made visible, so stored text cannot drive the terminal. Pass a value that must stay on its line
/// through singleLine() first.
class Console
{
public:
    Console(QString program, bool verbose) : m_program(std::move(program)), m_verbose(verbose) {}

    /// The name that the user typed: "cairn", "ctx" or "pactx".
    const QString &program() const { return m_program; }

    void line(const QString &text = {});
    /// Compact JSON, printed indented.
    void json(QByteArrayView compact);
    void json(const QJsonObject &object);
    /// Stored bytes: exactly as they are into a file or pipe, made visible on a terminal.
    void bytes(QByteArrayView content);

    /// "<program>: <text>" on standard error.
    void notice(const QString &text);
    /// The same, only with --verbose.
    void detail(const QString &text);

    /// Asks on standard error, and returns the trimmed line typed; nothing once the input has
    /// ended.
    std::optional<QString> ask(const QString &question);

    /// Shows a percentage on standard error while work is slow and a person is watching.
    Progress progress(const QString &label);

    /// Fails if anything printed could not be written.
    Result<void> finish();

private:
    void write(std::FILE *stream, QByteArrayView text);
    void clearProgress();

    QString m_program;
    bool m_verbose;
    QMutex m_mutex;
    QElapsedTimer m_sinceProgress;
    qsizetype m_progressWidth = 0;
};

} // namespace cairn::cli
