#include "textedit.h"

#include "lines.h"

#include "engine/base/text.h"

#include <array>

namespace cairn {
namespace {

/// One side of a hunk: its lines other than those marked `skipped`.
QByteArray sideOf(const FileChange::Hunk &hunk, char skipped)
{
    QByteArray text;
    for (const QString &line : hunk.lines) {
        if (!line.isEmpty() && line[0] != skipped && line[0] != '\\')
            text += QStringView(line).sliced(1).toUtf8() + '\n';
    }
    return text;
}

/// Finds lines in a text as a patch tool does: exactly, then ever less mindful of white space.
class LineFinder
{
public:
    explicit LineFinder(const QList<QByteArrayView> &lines) : m_lines(lines) {}

    /// The first place from `from` on, but `preferred` if they are there; -1 if there is none.
    qsizetype find(const QList<QByteArrayView> &wanted, qsizetype from, qsizetype preferred = -1)
    {
        for (int leniency = 0; leniency < int(m_hashes.size()); ++leniency) {
            if (m_hashes[leniency].empty())
                m_hashes[leniency] = hashesOf(m_lines, leniency);
            const std::vector<size_t> &all = m_hashes[leniency];
            const std::vector<size_t> pattern = hashesOf(wanted, leniency);
            if (preferred >= from && preferred + wanted.size() <= m_lines.size()
                && std::equal(pattern.begin(), pattern.end(), all.begin() + preferred))
                return preferred;
            const auto found =
                std::search(all.begin() + from, all.end(),
                            std::boyer_moore_searcher(pattern.begin(), pattern.end()));
            if (found != all.end())
                return found - all.begin();
        }
        return -1;
    }

private:
    static std::vector<size_t> hashesOf(const QList<QByteArrayView> &lines, int leniency)
    {
        std::vector<size_t> hashes;
        hashes.reserve(lines.size());
        for (const QByteArrayView line : lines) {
            const QByteArrayView core = line.trimmed();
            const QByteArrayView unpadded =
                core.isEmpty() ? core : QByteArrayView(line.begin(), core.end());
            hashes.push_back(qHash(leniency == 0 ? line : leniency == 1 ? unpadded : core));
        }
        return hashes;
    }

    const QList<QByteArrayView> &m_lines;
    std::array<std::vector<size_t>, 3> m_hashes;
};

struct PlacedHunk
{
    qsizetype start = 0;
    qsizetype count = 0;
    QByteArray text;
};

std::optional<QList<PlacedHunk>> placeHunks(const QList<FileChange::Hunk> &hunks,
                                            const QList<QByteArrayView> &lines)
{
    LineFinder finder(lines);
    QList<PlacedHunk> placed;
    qsizetype from = 0;
    for (const FileChange::Hunk &hunk : hunks) {
        if (!hunk.anchor.isEmpty()) {
            from = finder.find({hunk.anchor.toUtf8()}, from) + 1;
            if (from == 0)
                return std::nullopt;
        }
        const QByteArray oldText = sideOf(hunk, '+');
        QList<QByteArrayView> old = splitLines(oldText);
        QByteArray text = sideOf(hunk, '-');
        if (old.isEmpty()) {
            const bool isNumbered = hunk.newStart > 0 && !hunk.atEnd;
            placed +=
                {isNumbered ? std::clamp<qsizetype>(hunk.oldStart, 0, lines.size()) : lines.size(),
                 0, text};
            continue;
        }
        const auto find = [&] {
            return finder.find(
                old, from, hunk.atEnd ? lines.size() - old.size() : qsizetype(hunk.oldStart) - 1);
        };
        qsizetype start = find();
        // An empty last line may only stand for the end of the one before it.
        if (start < 0 && old.size() > 1 && old.last().isEmpty()) {
            old.removeLast();
            text.chop(text.endsWith("\n\n") ? 1 : 0);
            start = find();
        }
        if (start < 0)
            return std::nullopt;
        placed += {start, old.size(), text};
        from = start + old.size();
    }
    std::ranges::stable_sort(placed, {}, &PlacedHunk::start);
    return placed;
}

std::optional<QByteArray> patched(const QList<FileChange::Hunk> &hunks, const QByteArray &text)
{
    const QList<QByteArrayView> lines = splitLines(text);
    const std::optional<QList<PlacedHunk>> placed = placeHunks(hunks, lines);
    if (!placed)
        return std::nullopt;
    const auto startOf = [&](qsizetype line) {
        return line < lines.size() ? lines[line].data() - text.constData() : text.size();
    };
    QByteArray result;
    qsizetype copied = 0;
    for (const PlacedHunk &hunk : *placed + QList<PlacedHunk>{{lines.size()}}) {
        if (startOf(hunk.start) < copied)
            return std::nullopt;
        result.append(text.constData() + copied, startOf(hunk.start) - copied);
        if (hunk.start > 0 && !result.isEmpty() && !result.endsWith('\n'))
            result += '\n';
        result += hunk.text;
        copied = startOf(hunk.start + hunk.count);
    }
    return result;
}

std::optional<QByteArray> changedText(const FileChange &change, const QByteArray &text)
{
    if (change.replacements.isEmpty())
        return change.patch.isEmpty() ? text : patched(change.patch, text);
    const std::optional<QString> replaced = change.replacedIn(fromValidUtf8(text));
    return replaced ? std::optional(replaced->toUtf8()) : std::nullopt;
}

bool holdsAt(const QList<QByteArrayView> &lines, int firstLine, const QByteArray &part)
{
    const QList<LineKey> keys = lineKeys(part);
    const qsizetype start = qsizetype(firstLine) - 1;
    if (keys.isEmpty())
        return true;
    return start >= 0 && start + keys.size() <= lines.size()
           && std::ranges::equal(keys, lines.sliced(start, keys.size()), {}, {}, LineKey::of);
}

/// For each letter and digit, how many more of it there are after than before.
using LetterBalance = std::array<qint64, 128>;

LetterBalance balanceOf(const QList<ChangeTexts> &parts)
{
    LetterBalance balance{};
    const auto count = [&balance](const QByteArray &text, int sign) {
        for (const uchar c : text) {
            if (c < balance.size() && QChar::isLetterOrNumber(c))
                balance[c] += sign;
        }
    };
    for (const ChangeTexts &part : parts) {
        count(part.before, -1);
        count(part.after, 1);
    }
    return balance;
}

} // namespace

QList<ChangeTexts> textsOf(const FileChange &change)
{
    QList<ChangeTexts> texts;
    for (const FileChange::Replacement &replacement : change.replacements)
        texts += {replacement.oldText.toUtf8(), replacement.newText.toUtf8()};
    for (const FileChange::Hunk &hunk : texts.isEmpty() ? change.patch : QList<FileChange::Hunk>())
        texts += {sideOf(hunk, '+'), sideOf(hunk, '-')};
    return texts;
}

std::optional<QByteArray> applyChange(const FileChange &change, const QByteArray &text)
{
    // Agents see a file with CRLF as one with LF, and their tools put the CRs back.
    const qsizetype returns = text.contains('\r') ? text.count("\r\n") : 0;
    const bool isCrLf = returns > 0 && 2 * returns > text.count('\n');
    if (isCrLf) {
        if (std::optional<QByteArray> result =
                changedText(change, QByteArray(text).replace("\r\n", "\n")))
            return result->replace("\r\n", "\n").replace("\n", "\r\n");
    }
    return changedText(change, text);
}

bool isApplied(const FileChange &change, const QByteArray &text)
{
    const QByteArray plain = QByteArray(text).replace("\r\n", "\n");
    return std::ranges::all_of(textsOf(change), [&plain](const ChangeTexts &part) {
        return !part.after.trimmed().isEmpty() && !part.before.contains(part.after)
               && plain.contains(part.after);
    });
}

bool landsAsRecorded(const FileChange &change, const QByteArray &before, const QByteArray &after)
{
    if (change.landed.isEmpty())
        return true;
    const QList<QByteArrayView> oldLines = splitLines(before);
    const QList<QByteArrayView> newLines = splitLines(after);
    return std::ranges::all_of(change.landed, [&](const FileChange::Hunk &hunk) {
        return holdsAt(oldLines, hunk.oldStart, sideOf(hunk, '+'))
               && holdsAt(newLines, hunk.newStart, sideOf(hunk, '-'));
    });
}

QByteArray withStraightQuotes(QByteArray text)
{
    return text.replace("\xe2\x80\x98", "'")
        .replace("\xe2\x80\x99", "'")
        .replace("\xe2\x80\x9c", "\"")
        .replace("\xe2\x80\x9d", "\"");
}

bool fitsButForQuotes(FileChange change, const QByteArray &before)
{
    const auto straighten = [](QString &text) {
        text = QString::fromUtf8(withStraightQuotes(text.toUtf8()));
    };
    for (FileChange::Replacement &replacement : change.replacements) {
        straighten(replacement.oldText);
        straighten(replacement.newText);
    }
    for (FileChange::Hunk &hunk : change.landed)
        std::ranges::for_each(hunk.lines, straighten);
    const QByteArray straight = withStraightQuotes(before);
    const std::optional<QByteArray> result = applyChange(change, straight);
    return result && landsAsRecorded(change, straight, *result);
}

bool contradictsItself(const FileChange &change)
{
    const bool repeats =
        std::ranges::any_of(change.replacements, &FileChange::Replacement::everywhere);
    if (change.landed.isEmpty() || (repeats && change.replacements.size() > 1))
        return false;
    LetterBalance asked = balanceOf(textsOf(change));
    const LetterBalance landed = balanceOf(textsOf({.patch = change.landed}));
    const size_t some = std::ranges::find_if(asked, std::identity()) - asked.begin();
    if (repeats && some < asked.size()) {
        const qint64 times = qMax<qint64>(1, landed[some] / asked[some]);
        for (qint64 &count : asked)
            count *= times;
    }
    return asked != landed;
}

} // namespace cairn
