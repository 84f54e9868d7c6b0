#include "outline.h"

#include "digest.h"
#include "passage.h"

#include "engine/base/text.h"
#include "engine/tokens/tokens.h"

namespace cairn::select {
namespace {

struct Signature
{
    double value = 0;
    size_t source = 0;
    const Symbol *symbol = nullptr;
};

OutlineEntry entryFor(const Symbol &symbol, const SourceText &text)
{
    constexpr qsizetype longestSignature = 160;
    const QByteArrayView lines = text.lines(symbol.head, symbol.headEnd);
    QString signature = singleLine(
        QString::fromUtf8(lines.first(qMin(lines.size(), 8 * longestSignature))), longestSignature);
    if (signature.endsWith(u" {"))
        signature.chop(2);
    return {symbol.fullName(), nameOf(symbol.kind), symbol.head + 1, signature};
}

QString rowOf(const OutlineEntry &entry)
{
    return QString::number(entry.line) + ": " + entry.signature + '\n';
}

ContentId idOfEntry(const QString &path, const OutlineEntry &entry)
{
    return contentIdOf(path, stableHash(entry.signature.toUtf8()));
}

Outline renderOutline(const IndexedFile &file, QList<OutlineEntry> entries, const Request &request)
{
    std::ranges::sort(entries, {}, &OutlineEntry::line);
    Outline outline{file.path, entries};
    QString rows;
    for (const OutlineEntry &entry : std::as_const(entries)) {
        rows += rowOf(entry);
        outline.contentIds += idOfEntry(file.path, entry);
    }
    outline.markdown = fencedPassage(file, " (outline)", rows);
    outline.tokens = passageCost(request, outline.markdown);
    return outline;
}

} // namespace

QList<Outline> outlinesOf(const std::vector<OutlineSource> &sources, const Request &request,
                          qint64 budget)
{
    std::vector<Signature> signatures;
    for (size_t i = 0; i < sources.size(); ++i) {
        const Digest &digest = *sources[i].file->digest;
        for (const Symbol &symbol : digest.symbols) {
            const double value = sources[i].values[digest.blockAt(symbol.head)];
            if (value > 0 && symbol.kind != Symbol::Kind::Variable)
                signatures.push_back({value, i, &symbol});
        }
    }
    std::ranges::stable_sort(signatures, std::greater(), &Signature::value);

    std::vector<QList<OutlineEntry>> entries(sources.size());
    std::vector<bool> hasHeading(sources.size());
    qint64 estimate = 0;
    for (const Signature &signature : signatures) {
        const OutlineSource &source = sources[signature.source];
        const OutlineEntry entry = entryFor(*signature.symbol, *source.text);
        estimate += tokens::count(rowOf(entry));
        if (!hasHeading[signature.source])
            estimate += renderOutline(*source.file, {}, request).tokens;
        hasHeading[signature.source] = true;
        if (estimate > budget)
            break;
        if (!request.alreadySent.contains(idOfEntry(source.file->path, entry)))
            entries[signature.source] += entry;
    }

    QList<Outline> outlines;
    for (size_t i = 0; i < sources.size(); ++i) {
        for (; !entries[i].isEmpty(); entries[i].removeLast()) {
            const Outline outline = renderOutline(*sources[i].file, entries[i], request);
            if (outline.tokens <= budget) {
                budget -= outline.tokens;
                outlines += outline;
                break;
            }
        }
    }
    return outlines;
}

} // namespace cairn::select
