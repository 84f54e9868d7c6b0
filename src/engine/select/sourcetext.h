#pragma once

#include <QByteArray>
#include <QList>

namespace cairn::select {

/// A file's text with LF endings and no byte order mark, by lines that count from 0.
class SourceText
{
public:
    explicit SourceText(QByteArray bytes = {}) : m_bytes(std::move(bytes))
    {
        if (m_bytes.startsWith("\xEF\xBB\xBF"))
            m_bytes.remove(0, 3);
        if (m_bytes.contains('\r'))
            m_bytes.replace("\r\n", "\n");
        if (!m_bytes.isEmpty() && !m_bytes.endsWith('\n'))
            m_bytes += '\n';
        for (qsizetype end = 0; (end = m_bytes.indexOf('\n', end) + 1) > 0;)
            m_starts += end;
    }

    const QByteArray &bytes() const { return m_bytes; }
    int lineCount() const { return int(m_starts.size()) - 1; }
    /// From `first` up to but not including `end`, each with its line feed.
    QByteArrayView lines(int first, int end) const
    {
        return QByteArrayView(m_bytes).sliced(m_starts[first], m_starts[end] - m_starts[first]);
    }
    QByteArrayView line(int number) const { return lines(number, number + 1); }

private:
    QByteArray m_bytes;
    QList<qsizetype> m_starts = {0};
};

} // namespace cairn::select
