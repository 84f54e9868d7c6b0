#pragma once

#include <QByteArrayView>

namespace cairn {

/// What a formatter leaves alone in one or more lines: all but white space, commas, semicolons,
/// parentheses, backslashes, the style of quotes, and the marks that open a comment line.
/// The same on every machine.
struct Wording
{
    quint64 hash = 0;
    qint32 length = 0;
    quint16 parentheses = 0;
    bool isComment = false;
    bool isBlank = true;

    static Wording of(QByteArrayView line);
    /// Appends the next line, wherever the break between the two falls.
    Wording &operator+=(const Wording &next);
    quint64 key() const { return hash ^ quint64(isComment); }
};

} // namespace cairn
