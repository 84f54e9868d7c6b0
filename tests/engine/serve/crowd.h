#pragma once

#include <QMutex>
#include <QSet>
#include <QThread>
#include <QUrl>

#include <atomic>
#include <memory>

namespace cairn::testing {

/// Readers that check, over REST and until they are stopped, that `markedFiles` files each have a
/// line "generation N" with the same N, both within one grep and across reads of a pinned revision.
class Crowd
{
public:
    struct Tally
    {
        QList<double> milliseconds; ///< Of each request, sorted.
        QSet<QString> generations;
        int errors = 0;
        int tornViews = 0;
    };

    Crowd(int readers, const QUrl &server, const QByteArray &token, int markedFiles);
    ~Crowd() { stop(); }
    Q_DISABLE_COPY_MOVE(Crowd)

    bool hasSeen(int generation);
    Tally stop();

    /// The first line of a marked file.
    static QByteArray mark(int generation)
    {
        return "generation " + QByteArray::number(generation) + '\n';
    }

private:
    void read(const QUrl &server, const QByteArray &token, int markedFiles);

    std::atomic_bool m_isStopping = false;
    QMutex m_mutex;
    Tally m_tally;
    std::vector<std::unique_ptr<QThread>> m_readers;
};

} // namespace cairn::testing
