#pragma once

#include "filekinds.h"
#include "syntax.h"
#include "terms.h"

#include "engine/git/gitobjects.h"

#include <optional>
#include <span>

namespace cairn::select {

/// Lines that are chosen or left together. They count from 0.
struct Block
{
    quint64 hash = 0; ///< Of its text.
    int first = 0;
    int end = 0;
    int tokens = 0;
    int words = 0;
    int imports = 0;
    int commentLines = 0;
};

struct Posting
{
    Term term = 0;
    quint32 block : 24 = 0;
    quint32 count : 8 = 0;
};

/// All that the index keeps of one text. It depends only on the bytes and on kindOf() the path.
struct Digest
{
    static Digest of(const QByteArray &bytes, const QString &path);
    /// Tells apart paths under which the same bytes are digested differently.
    static QByteArray kindOf(const QString &path);

    /// For the cache of this machine only.
    QByteArray toBytes() const;
    static std::optional<Digest> fromBytes(QByteArrayView bytes);

    std::span<const Posting> find(Term term) const;
    int blockAt(int line) const;

    Omission omission = Omission::None; ///< If there is one, the rest is empty.
    int tokens = 0;
    int words = 0;
    GitId blobWithLf;        ///< What git stores if it converts CRLF endings; null without any.
    QList<Block> blocks;     ///< They cover the text.
    QList<Posting> postings; ///< By term, then block.
    QList<Symbol> symbols;
    QList<Posting> references; ///< By termOfName().
};

/// How a symbol's whole name is looked up.
Term termOfName(QByteArrayView name);

} // namespace cairn::select
