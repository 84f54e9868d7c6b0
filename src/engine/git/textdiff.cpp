#include "textdiff.h"

#include "libgit.h"

#include <algorithm>

namespace cairn {
namespace {

int collectHunk(const git_diff_delta *, const git_diff_hunk *hunk, void *diff)
{
    static_cast<TextDiff *>(diff)->append({hunk->old_start, hunk->new_start, {}});
    return 0;
}

int collectLine(const git_diff_delta *, const git_diff_hunk *, const git_diff_line *line,
                void *diff)
{
    DiffLine::Kind kind = DiffLine::Kind::Context;
    if (line->origin == GIT_DIFF_LINE_ADDITION)
        kind = DiffLine::Kind::Added;
    else if (line->origin == GIT_DIFF_LINE_DELETION)
        kind = DiffLine::Kind::Removed;
    else if (line->origin != GIT_DIFF_LINE_CONTEXT)
        return 0;

    const QByteArrayView text(line->content, qsizetype(line->content_len));
    const bool lacksLineFeed = !text.endsWith('\n');
    static_cast<TextDiff *>(diff)->last().lines.append(
        {kind, qMax(0, line->old_lineno), qMax(0, line->new_lineno),
         QString::fromUtf8(text.chopped(lacksLineFeed ? 0 : 1)), lacksLineFeed});
    return 0;
}

QString hunkHeader(const DiffHunk &hunk)
{
    if (hunk.oldStart == 0 && hunk.newStart == 0)
        return "@@\n";
    const auto linesOtherThan = [&hunk](DiffLine::Kind kind) {
        return hunk.lines.size() - std::ranges::count(hunk.lines, kind, &DiffLine::kind);
    };
    return QString("@@ -%1,%2 +%3,%4 @@\n")
        .arg(hunk.oldStart)
        .arg(linesOtherThan(DiffLine::Kind::Added))
        .arg(hunk.newStart)
        .arg(linesOtherThan(DiffLine::Kind::Removed));
}

} // namespace

Result<TextDiff> diffTexts(QByteArrayView before, QByteArrayView after, int contextLines)
{
    libgit::start();
    git_diff_options options = {};
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    options.context_lines = uint32_t(contextLines);

    TextDiff diff;
    if (git_diff_buffers(before.data(), size_t(before.size()), nullptr, after.data(),
                         size_t(after.size()), nullptr, &options, nullptr, nullptr, collectHunk,
                         collectLine, &diff)
        != 0)
        return libgit::lastError();
    return diff;
}

QString unifiedDiff(const TextDiff &diff)
{
    QString text;
    for (const DiffHunk &hunk : diff) {
        text += hunkHeader(hunk);
        for (const DiffLine &line : hunk.lines) {
            text += line.kind == DiffLine::Kind::Added     ? '+'
                    : line.kind == DiffLine::Kind::Removed ? '-'
                                                           : ' ';
            text += line.text + '\n';
            if (line.lacksLineFeed)
                text += "\\ No newline at end of file\n";
        }
    }
    return text;
}

} // namespace cairn
