#include "paletteentry.h"

#include "model/common/folding.h"

#include <QRegularExpression>

#include <algorithm>

namespace cairn {
namespace {

/// Where a word was found, best first.
enum class Fit : quint8 { TitleStart, WordStart, InTitle, InDetail, Nowhere };

Fit fitOf(const QString &word, const QString &title, const PaletteEntry &entry)
{
    Fit best = Fit::Nowhere;
    for (qsizetype at = title.indexOf(word); at >= 0; at = title.indexOf(word, at + 1)) {
        if (at == 0)
            return Fit::TitleStart;
        if (!title.at(at - 1).isLetterOrNumber())
            return Fit::WordStart;
        best = Fit::InTitle;
    }
    if (best != Fit::Nowhere)
        return best;

    constexpr qsizetype shortestHash = 4;
    if (word.size() >= shortestHash && !entry.link.pack.isNull()
        && entry.link.pack.hex().startsWith(word))
        return Fit::WordStart;
    // A file's detail is its folder, and people type paths whole.
    const bool isFile = entry.kind == PaletteEntry::Kind::File;
    const QString rest =
        foldedForSearch(isFile ? '/' + entry.detail + '/' + entry.title : entry.detail);
    if (isFile && rest.endsWith('/' + word))
        return Fit::TitleStart;
    return rest.contains(word) ? Fit::InDetail : Fit::Nowhere;
}

struct RankedEntry
{
    int misfit = 0;
    const PaletteEntry *entry = nullptr;

    /// Of two files that fit as well, the one with the shorter name has more of it typed.
    auto order() const
    {
        const bool isFile = entry->kind == PaletteEntry::Kind::File;
        return std::tuple(misfit, entry->kind, isFile ? entry->title.size() : 0);
    }
};

std::optional<RankedEntry> rankEntry(const PaletteEntry &entry, const QStringList &words)
{
    const QString title = foldedForSearch(entry.title);
    RankedEntry ranked{.entry = &entry};
    for (const QString &word : words) {
        const Fit fit = fitOf(word, title, entry);
        if (fit == Fit::Nowhere)
            return std::nullopt;
        ranked.misfit += int(fit);
    }
    return ranked;
}

} // namespace

PaletteEntries bestMatches(const QList<PaletteEntries> &groups, const QString &query,
                           qsizetype limit, const Progress &progress)
{
    static const QRegularExpression shape(R"(^(?:ctx://)?(.*?)(?::(\d{0,9}))?$)");
    const QRegularExpressionMatch parts = shape.match(foldedForSearch(query).simplified());
    const QStringList words = parts.captured(1).split(' ', Qt::SkipEmptyParts);

    QList<RankedEntry> found;
    for (const PaletteEntries &group : groups) {
        for (const PaletteEntry &entry : group) {
            if (!progress.check())
                return {};
            // With nothing typed, the files would only bury the rest.
            if (words.isEmpty() && entry.kind == PaletteEntry::Kind::File)
                continue;
            if (const std::optional<RankedEntry> ranked = rankEntry(entry, words))
                found += *ranked;
        }
    }
    std::ranges::stable_sort(found, {}, &RankedEntry::order);

    PaletteEntries best;
    for (const RankedEntry &ranked : found.mid(0, limit)) {
        best += *ranked.entry;
        if (const int line = parts.captured(2).toInt();
            line > 0 && ranked.entry->kind == PaletteEntry::Kind::File)
            best.last().link.line = line;
    }
    return best;
}

} // namespace cairn
