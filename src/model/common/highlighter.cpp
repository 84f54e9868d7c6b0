#include "highlighter.h"

#include "job.h"

#ifdef CAIRN_HAS_KF6
#include "syntaxengine.h"
#else
#include "syntaxchild.h"
#endif

#include <QThread>

namespace cairn {
namespace {

#ifdef CAIRN_HAS_KF6
using SyntaxBackend = SyntaxEngine;
#else
using SyntaxBackend = SyntaxChild;
#endif

/// Gives the backend the one thread that it needs, and takes requests from any other.
class SyntaxService
{
public:
    static SyntaxService &instance()
    {
        static SyntaxService service;
        return service;
    }

    QVector<LineSpans> spansOf(const QStringList &lines, const Syntax &syntax)
    {
        QVector<LineSpans> spans;
        onOwnThread([&] {
            if (!m_backend)
                m_backend.emplace();
            spans = m_backend->spansOf(lines, syntax);
        });
        return spans;
    }

private:
    SyntaxService()
    {
        m_context.moveToThread(&m_thread);
        m_thread.start();
        qAddPostRoutine([] { instance().shutDown(); });
    }

    void onOwnThread(const std::function<void()> &work)
    {
        QMetaObject::invokeMethod(&m_context, work, Qt::BlockingQueuedConnection);
    }

    void shutDown()
    {
        Job::waitForAll();
        onOwnThread([this] { m_backend.reset(); });
        m_thread.quit();
        m_thread.wait();
    }

    QThread m_thread;
    QObject m_context;
    std::optional<SyntaxBackend> m_backend;
};

/// The cost of a line grows faster than its length, so minified code stays plain.
QStringList withoutLongLines(QStringList lines)
{
    constexpr qsizetype longestLine = 2000;
    for (QString &line : lines) {
        if (line.size() > longestLine)
            line.clear();
    }
    return lines;
}

} // namespace

Highlights highlight(const QList<CodeRegion> &regions, const Progress &progress)
{
    // One request holds up all others, so a huge text goes in parts.
    constexpr qsizetype linesPerRequest = 10'000;
    Highlights highlights;
    for (const CodeRegion &region : regions) {
        if (region.syntax.isPlain())
            continue;
        for (qsizetype first = 0; first < region.lines.size() && progress.check();
             first += linesPerRequest) {
            QVector<LineSpans> found = SyntaxService::instance().spansOf(
                withoutLongLines(region.lines.mid(first, linesPerRequest)), region.syntax);
            for (qsizetype i = 0; i < found.size(); ++i) {
                for (Span &span : found[i])
                    span.offset += region.column;
                if (!found[i].isEmpty())
                    highlights.insert(region.blocks.at(first + i), found[i]);
            }
        }
    }
    return highlights;
}

} // namespace cairn
