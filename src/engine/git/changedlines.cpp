#include "changedlines.h"

#include "libgit.h"

namespace cairn {

Result<QList<ChangedLines>> changedLines(QByteArrayView before, QByteArrayView after,
                                         WhiteSpace whiteSpace)
{
    libgit::start();
    git_diff_options options = {};
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    if (whiteSpace == WhiteSpace::Ignored)
        options.flags |= GIT_DIFF_IGNORE_WHITESPACE;
    options.context_lines = 0;

    const auto collect = [](const git_diff_delta *, const git_diff_hunk *hunk, void *ranges) {
        // An empty side names the line before it.
        static_cast<QList<ChangedLines> *>(ranges)->append(
            {hunk->old_start - (hunk->old_lines > 0), hunk->old_lines,
             hunk->new_start - (hunk->new_lines > 0), hunk->new_lines});
        return 0;
    };
    QList<ChangedLines> ranges;
    if (git_diff_buffers(before.data(), size_t(before.size()), nullptr, after.data(),
                         size_t(after.size()), nullptr, &options, nullptr, nullptr, collect,
                         nullptr, &ranges)
        != 0)
        return libgit::lastError();
    return ranges;
}

} // namespace cairn
