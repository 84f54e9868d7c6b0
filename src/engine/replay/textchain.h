#pragma once

#include "engine/runs/content.h"

#include <span>

namespace cairn {

/// Holds many versions of texts in memory that follows the size of their differences, and gives any
/// one back in about the time that it takes to copy it. Reading is safe on any thread.
class TextChain
{
public:
    /// Each returns the number of the new text.
    int addStored(const ObjectId &id);
    int addWhole(const QByteArray &text);
    int addChanged(int earlier, const QByteArray &earlierText, const QByteArray &text);

    Result<QByteArray> text(int number, const ContentSource &content) const;
    /// Roughly how much memory the texts take.
    qint64 bytesHeld() const;

private:
    /// A stretch of a text: bytes of its own or, if `data` is null, a copy from the earlier text.
    struct Piece
    {
        const char *data = nullptr;
        qsizetype from = 0;
        qsizetype size = 0;
    };
    using Pieces = QList<Piece>;

    struct Link
    {
        int earlier = -1;
        ObjectId stored;
        QByteArray bytes; ///< A whole text, or what the pieces point into.
        Pieces pieces;
        qint64 chainCost = 0; ///< Of the links since the last whole text.
    };

    static Pieces piecesBetween(const QByteArray &earlier, const QByteArray &text);
    static Pieces composed(const Pieces &first, const Pieces &second);
    Pieces composedLinks(std::span<const int> newestFirst) const;
    int add(Link link);

    std::vector<Link> m_links;
};

} // namespace cairn
