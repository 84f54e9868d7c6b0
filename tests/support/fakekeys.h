#pragma once

#include <QByteArray>
#include <QRandomGenerator>

namespace cairn::testing {

/// Something with the shape of a key. It is made when the test runs, so that no scanner finds one
/// in the repository.
inline QByteArray fakeKey(const QByteArray &prefix, int length, quint32 seed = 1)
{
    const QByteArrayView alphabet("ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz0123456789");
    QRandomGenerator random(seed);
    QByteArray key = prefix + '7';
    while (key.size() < prefix.size() + length)
        key += alphabet[random.bounded(int(alphabet.size()))];
    return key;
}

} // namespace cairn::testing
