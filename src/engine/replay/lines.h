#pragma once

#include <QByteArray>
#include <QList>

namespace cairn {

/// Views into `text`, without their line ends (LF or CRLF) and without a byte order mark.
/// A final line end opens no further line.
QList<QByteArrayView> splitLines(QByteArrayView text);

/// Whether two texts differ at most in line ends, a final line end and a byte order mark.
bool haveSameLines(QByteArrayView a, QByteArrayView b);

/// What is left of a line when its white space is ignored. The same on every machine.
struct LineKey
{
    quint64 hash = 0;
    int length = 0;        ///< How many bytes are not white space.
    bool hasWords = false; ///< It is more than punctuation.

    static LineKey of(QByteArrayView line);
    /// Long enough to be unlikely to turn up in unrelated code.
    bool isLong() const { return length >= 25; }
    bool operator==(const LineKey &) const = default;
};

QList<LineKey> lineKeys(QByteArrayView text);

} // namespace cairn

Q_DECLARE_TYPEINFO(cairn::LineKey, Q_PRIMITIVE_TYPE);
