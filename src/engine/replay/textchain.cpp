#include "textchain.h"

#include "engine/git/changedlines.h"

#include <numeric>

namespace cairn {
namespace {

/// What a link takes besides its own bytes.
constexpr qint64 linkCost = 256;

/// Where each line starts, and then where the text ends.
QList<qsizetype> lineStarts(QByteArrayView text)
{
    QList<qsizetype> starts;
    for (qsizetype at = 0; at < text.size();) {
        starts += at;
        const qsizetype end = text.indexOf('\n', at);
        at = end < 0 ? text.size() : end + 1;
    }
    return starts << text.size();
}

} // namespace

int TextChain::add(Link link)
{
    m_links.push_back(std::move(link));
    return int(m_links.size() - 1);
}

int TextChain::addStored(const ObjectId &id)
{
    return add({.stored = id});
}

int TextChain::addWhole(const QByteArray &text)
{
    return add({.bytes = text});
}

int TextChain::addChanged(int earlier, const QByteArray &earlierText, const QByteArray &text)
{
    Link link{.earlier = earlier, .pieces = piecesBetween(earlierText, text)};
    for (const Piece &piece : std::as_const(link.pieces)) {
        if (piece.data)
            link.bytes.append(piece.data + piece.from, piece.size);
    }
    // A whole text is kept only once the links since the last one have cost as much.
    link.chainCost = m_links[earlier].chainCost + linkCost + link.bytes.size()
                     + link.pieces.size() * qint64(sizeof(Piece));
    if (link.chainCost > text.size())
        return addWhole(text);

    link.bytes.squeeze();
    link.pieces.squeeze();
    for (qsizetype at = 0; Piece & piece : link.pieces) {
        if (piece.data)
            piece = {link.bytes.constData(), std::exchange(at, at + piece.size), piece.size};
    }
    return add(std::move(link));
}

TextChain::Pieces TextChain::piecesBetween(const QByteArray &earlier, const QByteArray &text)
{
    constexpr qsizetype worthComparing = 1024;
    const qsizetype head = std::ranges::mismatch(earlier, text).in1 - earlier.begin();
    const qsizetype tail =
        std::mismatch(earlier.rbegin(), earlier.rend() - head, text.rbegin(), text.rend() - head)
            .first
        - earlier.rbegin();
    const QByteArrayView was = QByteArrayView(earlier).sliced(head).chopped(tail);
    const QByteArrayView is = QByteArrayView(text).sliced(head).chopped(tail);

    Pieces pieces = {{nullptr, 0, head}};
    const auto ranges = qMin(was.size(), is.size()) > worthComparing
                            ? std::optional(changedLines(was, is, WhiteSpace::Counts))
                            : std::nullopt;
    if (ranges && *ranges) {
        const QList<qsizetype> oldStarts = lineStarts(was);
        const QList<qsizetype> newStarts = lineStarts(is);
        qsizetype copied = 0;
        for (const ChangedLines &range : **ranges) {
            const qsizetype from = newStarts[range.newStart];
            pieces += {nullptr, head + copied, oldStarts[range.oldStart] - copied};
            pieces += {is.data(), from, newStarts[range.newStart + range.newCount] - from};
            copied = oldStarts[range.oldStart + range.oldCount];
        }
        pieces += {nullptr, head + copied, was.size() - copied + tail};
    } else {
        pieces += {{is.data(), 0, is.size()}, {nullptr, head + was.size(), tail}};
    }
    pieces.removeIf([](const Piece &piece) { return piece.size == 0; });
    return pieces;
}

/// The pieces that do in one go what `first` and then `second` do.
TextChain::Pieces TextChain::composed(const Pieces &first, const Pieces &second)
{
    Pieces both;
    both.reserve(first.size() + second.size());
    // Copies never go backwards, so one pass over `first` serves them all.
    const Piece *source = first.constData();
    qsizetype sourceStart = 0;
    for (Piece piece : second) {
        if (piece.data)
            both += piece;
        while (!piece.data && piece.size > 0) {
            while (sourceStart + source->size <= piece.from)
                sourceStart += source++->size;
            const qsizetype skipped = piece.from - sourceStart;
            const qsizetype taken = qMin(piece.size, source->size - skipped);
            both += {source->data, source->from + skipped, taken};
            piece.from += taken;
            piece.size -= taken;
        }
    }
    return both;
}

TextChain::Pieces TextChain::composedLinks(std::span<const int> newestFirst) const
{
    if (newestFirst.size() == 1)
        return m_links[newestFirst.front()].pieces;
    const size_t half = newestFirst.size() / 2;
    return composed(composedLinks(newestFirst.subspan(half)),
                    composedLinks(newestFirst.first(half)));
}

Result<QByteArray> TextChain::text(int number, const ContentSource &content) const
{
    std::vector<int> links;
    for (; m_links[number].earlier >= 0; number = m_links[number].earlier)
        links.push_back(number);
    const Link &start = m_links[number];
    CAIRN_ASSIGN(const QByteArray whole,
                 start.stored.isNull() ? start.bytes : content.read(start.stored));
    if (links.empty())
        return whole;

    QByteArray result;
    for (const Piece &piece : composedLinks(links))
        result.append((piece.data ? piece.data : whole.constData()) + piece.from, piece.size);
    return result;
}

qint64 TextChain::bytesHeld() const
{
    return std::accumulate(
        m_links.begin(), m_links.end(), qint64(), [](qint64 sum, const Link &link) {
            return sum + qint64(sizeof(Link) + link.pieces.size() * sizeof(Piece))
                   + link.bytes.size();
        });
}

} // namespace cairn
