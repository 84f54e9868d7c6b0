#pragma once

#include <QJsonObject>
#include <QRandomGenerator>

namespace cairn::testing {

/// Writes a Claude Code transcript of any length. The same name gives the same bytes.
class MadeUpSession
{
public:
    explicit MadeUpSession(const QString &name, const QString &cwd = "/home/dev/orchard");

    // Each returns whole lines.
    QByteArray prompt(const QString &text);
    /// A call that is not answered yet.
    QByteArray call(const QString &tool, const QJsonObject &input);
    /// Answers the latest call.
    QByteArray result(const QString &output);
    /// An answered call, in turn a command, a read and a write, with about `bytes` of text.
    QByteArray step(int bytes);
    /// A prompt and that many steps.
    QByteArray conversation(int steps, int bytesPerStep);

    /// Lines of words, the common ones far more frequent than the rare.
    QString text(int bytes);

private:
    QByteArray record(const QString &type, const QJsonObject &message);

    QString m_name;
    QString m_cwd;
    QRandomGenerator m_random;
    int m_records = 0;
    int m_calls = 0;
};

} // namespace cairn::testing
