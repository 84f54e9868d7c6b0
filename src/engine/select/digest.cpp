#include "digest.h"

#include "blocks.h"

#include "engine/tokens/tokens.h"

#include <QDataStream>
#include <QIODevice>

#include <array>
#include <vector>

namespace cairn::select {
namespace {

/// Gathers occurrences, and counts them by sorting.
class PostingList
{
public:
    void add(Term term, int block)
    {
        m_occurrences.push_back(quint64(term) << 32 | quint32(block));
    }

    void addAll(const QList<Word> &words, int block)
    {
        for (const Word &word : words) {
            add(word.term, block);
            if (word.pair)
                add(word.pair, block);
        }
    }

    QList<Posting> take()
    {
        std::ranges::sort(m_occurrences);
        QList<Posting> postings;
        for (auto at = m_occurrences.begin(); at != m_occurrences.end();) {
            const auto next =
                std::find_if(at, m_occurrences.end(), [at](quint64 other) { return other != *at; });
            postings.append({Term(*at >> 32), quint32(*at), quint32(qMin(next - at, 255))});
            at = next;
        }
        postings.squeeze();
        return postings;
    }

private:
    std::vector<quint64> m_occurrences;
};

int commentLinesIn(const SourceText &text, const Block &block)
{
    int count = 0;
    for (int number = block.first; number < block.end; ++number) {
        const QByteArrayView line = text.line(number).trimmed();
        count += line.startsWith("//") || line.startsWith("/*") || line.startsWith("* ")
                 || line.startsWith("# ") || line == "*" || line == "#";
    }
    return count;
}

template <typename T>
void writeArray(QDataStream &out, const QList<T> &values)
{
    out << quint32(values.size());
    out.writeRawData(reinterpret_cast<const char *>(values.constData()),
                     int(values.size() * sizeof(T)));
}

template <typename T>
bool readArray(QDataStream &in, QList<T> &values)
{
    quint32 count = 0;
    in >> count;
    const qint64 size = qint64(count) * qint64(sizeof(T));
    if (size > in.device()->bytesAvailable())
        return false;
    values.resize(count);
    return in.readRawData(reinterpret_cast<char *>(values.data()), int(size)) == size;
}

bool holdsTogether(const Digest &digest)
{
    int lines = 0;
    for (const Block &block : digest.blocks) {
        if (block.first != lines || block.end <= lines)
            return false;
        lines = block.end;
    }
    const auto isInside = [&](const Posting &posting) {
        return posting.block < digest.blocks.size();
    };
    const auto isInOrder = [lines](const Symbol &symbol) {
        return symbol.kind <= Symbol::Kind::Variable
               && std::ranges::is_sorted(
                   std::array{0, symbol.first, symbol.head, symbol.headEnd, symbol.end, lines});
    };
    return digest.omission <= Omission::Unreadable && std::ranges::all_of(digest.postings, isInside)
           && std::ranges::all_of(digest.references, isInside)
           && std::ranges::all_of(digest.symbols, isInOrder);
}

} // namespace

Term termOfName(QByteArrayView name)
{
    return Term(stableHash(name) >> 32);
}

QByteArray Digest::kindOf(const QString &path)
{
    const QByteArray grammar = grammarOf(path);
    return !grammar.isEmpty() ? grammar : isProgramming(languageOf(path)) ? "code" : "text";
}

Digest Digest::of(const QByteArray &bytes, const QString &path)
{
    Digest digest{.omission = omissionByContent(bytes, languageOf(path))};
    if (digest.omission != Omission::None)
        return digest;
    const SourceText text(bytes);
    const Syntax syntax = parseSyntax(text, grammarOf(path));
    digest.symbols = syntax.symbols;
    if (bytes.contains("\r\n"))
        digest.blobWithLf = GitId::ofBlob(QByteArray(bytes).replace("\r\n", "\n"));

    PostingList postings;
    const QList<int> cuts = cutIntoBlocks(text, syntax.symbols);
    for (int i = 0; i + 1 < cuts.size(); ++i) {
        const QByteArrayView lines = text.lines(cuts[i], cuts[i + 1]);
        const QList<Word> words = wordsOf(lines);
        postings.addAll(words, i);
        Block block{stableHash(lines), cuts[i], cuts[i + 1], int(tokens::countUtf8(lines)),
                    int(words.size())};
        block.commentLines = commentLinesIn(text, block);
        digest.blocks += block;
        digest.words += block.words;
    }
    // A cut before an indented line or a comment can split a token.
    digest.tokens = int(tokens::countUtf8(text.bytes()));
    for (const Symbol &symbol : syntax.symbols) {
        for (const Term term : distinctTermsOf(symbol.name))
            postings.add(inName(term), digest.blockAt(symbol.head));
    }
    digest.postings = postings.take();

    PostingList references;
    for (const Mention &reference : syntax.references)
        references.add(termOfName(reference.text), digest.blockAt(reference.line));
    digest.references = references.take();
    for (const Mention &imported : syntax.imports)
        ++digest.blocks[digest.blockAt(imported.line)].imports;
    return digest;
}

QByteArray Digest::toBytes() const
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << omission << tokens << words;
    for (const uchar byte : blobWithLf.bytes)
        out << byte;
    writeArray(out, blocks);
    writeArray(out, postings);
    writeArray(out, references);
    for (const Symbol &symbol : symbols)
        out << symbol.name << symbol.owner << symbol.kind << symbol.first << symbol.head
            << symbol.headEnd << symbol.end;
    return bytes;
}

std::optional<Digest> Digest::fromBytes(QByteArrayView bytes)
{
    Digest digest;
    QDataStream in(QByteArray::fromRawData(bytes.data(), bytes.size()));
    in >> digest.omission >> digest.tokens >> digest.words;
    for (uchar &byte : digest.blobWithLf.bytes)
        in >> byte;
    if (!readArray(in, digest.blocks) || !readArray(in, digest.postings)
        || !readArray(in, digest.references))
        return std::nullopt;
    while (!in.atEnd() && in.status() == QDataStream::Ok) {
        Symbol &symbol = digest.symbols.emplaceBack();
        in >> symbol.name >> symbol.owner >> symbol.kind >> symbol.first >> symbol.head
            >> symbol.headEnd >> symbol.end;
    }
    if (in.status() != QDataStream::Ok || !holdsTogether(digest))
        return std::nullopt;
    return digest;
}

std::span<const Posting> Digest::find(Term term) const
{
    const auto found = std::ranges::equal_range(
        std::span(postings.constData(), size_t(postings.size())), term, {}, &Posting::term);
    return {found.begin(), found.end()};
}

int Digest::blockAt(int line) const
{
    return int(std::ranges::upper_bound(blocks, line, {}, &Block::first) - blocks.begin()) - 1;
}

} // namespace cairn::select
