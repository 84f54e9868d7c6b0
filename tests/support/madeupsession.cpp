#include "madeupsession.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

namespace cairn::testing {

MadeUpSession::MadeUpSession(const QString &name, const QString &cwd)
    : m_name(name), m_cwd(cwd), m_random(qChecksum(name.toUtf8()))
{}

QByteArray MadeUpSession::prompt(const QString &text)
{
    return record("user", {{"role", "user"}, {"content", text}});
}

QByteArray MadeUpSession::call(const QString &tool, const QJsonObject &input)
{
    const QString id = m_name + '-' + QString::number(++m_calls);
    const QJsonObject use{
        {"type", "tool_use"}, {"id", "toolu_" + id}, {"name", tool}, {"input", input}};
    return record("assistant",
                  {{"role", "assistant"},
                   {"id", "msg_" + id},
                   {"model", "made-up-1"},
                   {"content", QJsonArray{use}},
                   {"usage", QJsonObject{{"input_tokens", 100}, {"output_tokens", 10}}}});
}

QByteArray MadeUpSession::result(const QString &output)
{
    const QJsonObject answer{{"type", "tool_result"},
                             {"content", output},
                             {"tool_use_id", "toolu_" + m_name + '-' + QString::number(m_calls)}};
    return record("user", {{"role", "user"}, {"content", QJsonArray{answer}}});
}

QByteArray MadeUpSession::step(int bytes)
{
    const int kind = m_calls % 3;
    const QString path = m_cwd + QString("/src/part%1.py").arg(m_calls % 200);
    const QByteArray asked =
        kind == 0   ? call("Bash", {{"command", "grep -rn " + text(20).simplified()}})
        : kind == 1 ? call("Read", {{"file_path", path}})
                    : call("Write", {{"file_path", path}, {"content", text(bytes)}});
    return asked + result(kind == 2 ? "Written." : text(bytes));
}

QByteArray MadeUpSession::conversation(int steps, int bytesPerStep)
{
    QByteArray lines = prompt("Tend " + m_name);
    for (int i = 0; i < steps; ++i)
        lines += step(bytesPerStep);
    return lines;
}

QString MadeUpSession::text(int bytes)
{
    static constexpr std::array syllables = {"ka", "lo", "mi", "ne", "pu", "ra", "si", "to"};
    QByteArray words;
    for (int count = 1; words.size() < bytes; ++count) {
        for (int length = m_random.bounded(1, 6); length > 0; --length)
            words += syllables.at(m_random.bounded(int(syllables.size())));
        words += count % 10 == 0 ? '\n' : ' ';
    }
    return QString::fromLatin1(words);
}

QByteArray MadeUpSession::record(const QString &type, const QJsonObject &message)
{
    constexpr qint64 start = 1'777'000'000;
    const auto uuid = [this] { return m_name + "-r" + QString::number(m_records); };
    const QJsonValue parent = m_records == 0 ? QJsonValue() : uuid();
    ++m_records;
    const QString time =
        QDateTime::fromSecsSinceEpoch(start + m_records, Qt::UTC).toString(Qt::ISODateWithMs);
    const QJsonObject line{{"type", type},        {"uuid", uuid()}, {"parentUuid", parent},
                           {"sessionId", m_name}, {"cwd", m_cwd},   {"timestamp", time},
                           {"message", message}};
    return QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace cairn::testing
