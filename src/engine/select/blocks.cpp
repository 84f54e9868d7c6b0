#include "blocks.h"

#include <vector>

namespace cairn::select {
namespace {

constexpr int longestBlock = 40;
constexpr int betweenSymbols = 1000;
constexpr int betweenParagraphs = 500;
constexpr int neverCut = -1000;
constexpr int keyHeaderLines = 6;
constexpr int shortestKeyLine = 40;

/// How good a place the start of each line is for a cut.
std::vector<int> cutMerits(const SourceText &text, const QList<Symbol> &symbols)
{
    const int count = text.lineCount();
    std::vector<int> merits(count + 1);
    bool followsBlank = false;
    int keyEnd = 0;
    for (int number = 0; number < count; ++number) {
        const QByteArrayView line = text.line(number);
        const QByteArrayView content = line.trimmed();
        const int indent = content.isEmpty() ? 100 : int(qMin(content.data() - line.data(), 99));
        const bool closes = content.startsWith('}') || content.startsWith(')') || content == "end";
        merits[number] =
            closes ? -200 : (followsBlank && indent < 100 ? betweenParagraphs : 0) - indent;
        followsBlank = content.isEmpty();
        // The secret scan knows a private key by its first line, so the rest must stay with it.
        if (number < keyEnd)
            merits[number] = neverCut;
        if (number < keyEnd && content.size() >= shortestKeyLine)
            keyEnd = qMax(keyEnd, number + 3);
        if (content.contains("PRIVATE KEY"))
            keyEnd = content.lastIndexOf("-----BEGIN") > content.lastIndexOf("-----END")
                         ? number + keyHeaderLines
                         : 0;
    }
    for (const Symbol &symbol : symbols) {
        if (merits[symbol.first] != neverCut)
            merits[symbol.first] = betweenSymbols;
    }
    return merits;
}

} // namespace

QList<int> cutIntoBlocks(const SourceText &text, const QList<Symbol> &symbols)
{
    const int count = text.lineCount();
    const std::vector<int> merits = cutMerits(text, symbols);
    const auto isSymbol = [&merits](int line) { return merits[line] == betweenSymbols; };
    QList<int> cuts = {0};
    while (count - cuts.last() >= 2 * shortestBlock) {
        const int earliest = cuts.last() + shortestBlock;
        const int latest = qMin(cuts.last() + longestBlock, count - shortestBlock);
        int cut = earliest;
        while (cut <= latest && !isSymbol(cut))
            ++cut;
        if (cut > latest) {
            if (count - cuts.last() <= longestBlock)
                break;
            // Leaves room for a whole block before the next symbol.
            const int last = qMin(latest, cuts.last() + longestBlock - shortestBlock);
            cut = int(std::max_element(merits.begin() + earliest, merits.begin() + last + 1)
                      - merits.begin());
            while (merits[cut] == neverCut)
                ++cut;
            if (count - cut < shortestBlock)
                break;
        }
        cuts += cut;
    }
    if (count > 0)
        cuts += count;
    return cuts;
}

} // namespace cairn::select
