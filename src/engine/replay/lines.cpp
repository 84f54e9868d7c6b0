#include "lines.h"

namespace cairn {

QList<QByteArrayView> splitLines(QByteArrayView text)
{
    constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";
    std::string_view rest(text.data(), size_t(text.size()));
    if (text.startsWith(byteOrderMark) && text.size() > byteOrderMark.size())
        rest.remove_prefix(byteOrderMark.size());
    QList<QByteArrayView> lines;
    while (!rest.empty()) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        lines += QByteArrayView(line.data(), qsizetype(line.size()) - line.ends_with('\r'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return lines;
}

bool haveSameLines(QByteArrayView a, QByteArrayView b)
{
    return a == b || splitLines(a) == splitLines(b);
}

LineKey LineKey::of(QByteArrayView line)
{
    // FNV-1a, since qHash() differs between machines and these hashes are cached.
    LineKey key{0xcbf29ce484222325};
    for (const uchar c : std::string_view(line.data(), size_t(line.size()))) {
        if (c == ' ' || (c >= '\t' && c <= '\r'))
            continue;
        key.hash = (key.hash ^ c) * 0x100000001b3;
        ++key.length;
        key.hasWords = key.hasWords || c >= 0x80 || (c >= '0' && c <= '9')
                       || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
    }
    return key;
}

QList<LineKey> lineKeys(QByteArrayView text)
{
    const QList<QByteArrayView> lines = splitLines(text);
    QList<LineKey> keys(lines.size());
    std::ranges::transform(lines, keys.begin(), LineKey::of);
    return keys;
}

} // namespace cairn
