#include "changedlines.h"

#include "libgit.h"

#include "engine/base/linestart.h"

#include <algorithm>
#include <array>

namespace cairn {
namespace {

/// Cuts off whole lines that both texts start or end with, and returns how many went from the
/// start. Comparing hashes every line, and most versions differ in few.
int trimCommonLines(QByteArrayView &before, QByteArrayView &after)
{
    // Enough is left for a change to slide to the place where it reads best.
    constexpr qsizetype margin = 2048;
    const qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype start = lineStartAt(before, head - margin);
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head)
            .first
        - before.rbegin();
    const QByteArrayView spare = before.last(qMax(0, tail - margin));
    const qsizetype lineEnd = spare.indexOf('\n');
    const qsizetype cut = lineEnd < 0 ? 0 : spare.size() - lineEnd - 1;

    const auto lines = int(std::ranges::count(before.first(start), '\n'));
    before = before.sliced(start).chopped(cut);
    after = after.sliced(start).chopped(cut);
    return lines;
}

/// Several times quicker than having libgit2 ignore white space.
QByteArray withoutWhiteSpace(QByteArrayView text)
{
    QByteArray squeezed(text.size() + 1, Qt::Uninitialized);
    char *end = std::ranges::remove_copy_if(text, squeezed.data(), [](char c) {
                    return c == ' ' || (c >= '\t' && c <= '\r' && c != '\n');
                }).out;
    if (!text.isEmpty() && !text.endsWith('\n'))
        *end++ = '\n';
    squeezed.truncate(end - squeezed.constData());
    return squeezed;
}

} // namespace

Result<QList<ChangedLines>> changedLines(QByteArrayView before, QByteArrayView after,
                                         WhiteSpace whiteSpace)
{
    libgit::start();
    git_diff_options options = {};
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    options.context_lines = 0;

    const auto collect = [](const git_diff_delta *, const git_diff_hunk *hunk, void *ranges) {
        // An empty side names the line before it.
        static_cast<QList<ChangedLines> *>(ranges)->append(
            {hunk->old_start - (hunk->old_lines > 0), hunk->old_lines,
             hunk->new_start - (hunk->new_lines > 0), hunk->new_lines});
        return 0;
    };
    const int skipped = trimCommonLines(before, after);
    std::array<QByteArray, 2> squeezed;
    if (whiteSpace == WhiteSpace::Ignored) {
        squeezed = {withoutWhiteSpace(before), withoutWhiteSpace(after)};
        before = squeezed[0];
        after = squeezed[1];
    }
    QList<ChangedLines> ranges;
    if (git_diff_buffers(before.data(), size_t(before.size()), nullptr, after.data(),
                         size_t(after.size()), nullptr, &options, nullptr, nullptr, collect,
                         nullptr, &ranges)
        != 0)
        return libgit::lastError();
    for (ChangedLines &range : ranges) {
        range.oldStart += skipped;
        range.newStart += skipped;
    }
    return ranges;
}

} // namespace cairn
