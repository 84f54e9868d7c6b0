#include "crowd.h"

#include "wire.h"

#include <QElapsedTimer>
#include <QJsonArray>

#include <algorithm>

namespace cairn::testing {

Crowd::Crowd(int readers, const QUrl &server, const QByteArray &token, int markedFiles)
{
    for (int i = 0; i < readers; ++i)
        m_readers.emplace_back(QThread::create([=, this] { read(server, token, markedFiles); }))
            ->start();
}

void Crowd::read(const QUrl &server, const QByteArray &token, int markedFiles)
{
    Wire wire(server);
    wire.token = token;
    const auto get = [&](const QByteArray &target) {
        QElapsedTimer timer;
        timer.start();
        const WireReply reply = wire.get("/api/ctxfs/" + target);
        const QMutexLocker locked(&m_mutex);
        m_tally.milliseconds += double(timer.nsecsElapsed()) / 1e6;
        m_tally.errors += reply.status == 200 ? 0 : 1;
        return reply.json();
    };
    while (!m_isStopping) {
        const QJsonObject found =
            get("grep?pattern=%5Egeneration+%5Cd&limit=5000&timeout_seconds=60");
        const QJsonArray matches = found["items"].toArray();
        QSet<QString> seen;
        for (const QJsonValue match : matches)
            seen += match["line"].toString();
        for (const QJsonValue &match : {matches.at(0), matches.at(matches.size() - 1)}) {
            const QJsonObject file =
                get("read?revision=" + QByteArray::number(found["revision"].toInteger())
                    + "&path=" + QUrl::toPercentEncoding(match["path"].toString()));
            seen += file["text"].toString().section('\n', 0, 0);
        }
        const QMutexLocker locked(&m_mutex);
        m_tally.generations += seen;
        m_tally.tornViews += seen.size() == 1 && matches.size() == markedFiles ? 0 : 1;
    }
}

bool Crowd::hasSeen(int generation)
{
    const QMutexLocker locked(&m_mutex);
    return m_tally.generations.contains(QString::fromLatin1(mark(generation).trimmed()));
}

Crowd::Tally Crowd::stop()
{
    m_isStopping = true;
    for (const std::unique_ptr<QThread> &reader : m_readers)
        reader->wait();
    std::ranges::sort(m_tally.milliseconds);
    return m_tally;
}

} // namespace cairn::testing
