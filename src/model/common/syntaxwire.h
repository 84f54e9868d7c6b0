#pragma once

#include "syntax.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

// What the window and the highlighter child, which is built on Qt 5, say to each other.
namespace cairn {

inline QDataStream &operator<<(QDataStream &stream, const Span &span)
{
    return stream << span.offset << span.length << span.kind;
}

inline QDataStream &operator>>(QDataStream &stream, Span &span)
{
    return stream >> span.offset >> span.length >> span.kind;
}

namespace syntaxwire {

constexpr int headerSize = sizeof(qint32);

inline int bodySize(const QByteArray &header)
{
    return qFromBigEndian<qint32>(header.constData());
}

/// A header, and a body that holds the values.
template <typename... Values>
QByteArray encode(const Values &...values)
{
    QByteArray message;
    QDataStream stream(&message, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_5_15);
    ((stream << qint32(0)) << ... << values);
    qToBigEndian(qint32(message.size() - headerSize), message.data());
    return message;
}

template <typename... Values>
void decode(const QByteArray &body, Values &...values)
{
    QDataStream stream(body);
    stream.setVersion(QDataStream::Qt_5_15);
    (stream >> ... >> values);
}

} // namespace syntaxwire
} // namespace cairn
