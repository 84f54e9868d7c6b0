#include "filestates.h"

#include "fileaction.h"
#include "textchain.h"

#include "engine/base/tr.h"

namespace cairn {

FileStates::FileStates(OpenRun run) : m_run(std::move(run)), m_texts(std::make_unique<TextChain>())
{}

FileStates::~FileStates() = default;

int FileStates::find(const QString &path) const
{
    for (const auto member : {&RunFile::name, &RunFile::recordedPath, &RunFile::projectPath}) {
        if (const auto found = std::ranges::find(m_files, path, member);
            found != m_files.end() && !path.isEmpty())
            return int(found - m_files.begin());
    }
    return -1;
}

std::span<const FileTouch> FileStates::touchesOf(int step) const
{
    const std::span all(m_touches.constData(), size_t(m_touches.size()));
    return std::ranges::equal_range(all, step, {}, &FileTouch::step);
}

FileMoment FileStates::fileAt(int file, int step) const
{
    const QList<FileMoment> &moments = m_moments[file];
    return *std::prev(std::ranges::upper_bound(moments, qMax(-1, step), {}, &FileMoment::lastStep));
}

QList<FileMoment> FileStates::filesAt(int step) const
{
    QList<FileMoment> moments;
    for (int file = 0; file < m_files.size() && m_files[file].firstStep <= step; ++file)
        moments += fileAt(file, step);
    return moments;
}

Result<QByteArray> FileStates::text(int text) const
{
    if (text == FileTouch::absent)
        return Error{ErrorCode::NotFound, Tr::tr("the file did not exist at that step")};
    if (text < 0)
        return Error{ErrorCode::NotFound, Tr::tr("the text of the file at that step is not known")};
    return m_texts->text(text, *m_run.content);
}

Result<TextDiff> FileStates::diffBetween(int before, int after) const
{
    if (before == after)
        return TextDiff();
    CAIRN_ASSIGN(const QByteArray was, before < 0 ? QByteArray() : text(before));
    CAIRN_ASSIGN(const QByteArray is, after < 0 ? QByteArray() : text(after));
    return diffTexts(was, is);
}

Result<TextDiff> FileStates::diffOf(const FileTouch &touch) const
{
    if (touch.kind == FileEffect::Kind::Read || touch.kind == FileEffect::Kind::Outside)
        return TextDiff();
    if (touch.kind != FileEffect::Kind::Edit || (touch.before >= 0 && touch.after >= 0))
        return diffBetween(touch.before, touch.after);
    const QList<FileAction> actions = fileActionsOf(m_run, touch.step);
    return touch.effect < actions.size() ? recordedDiff(actions[touch.effect], *m_run.content)
                                         : TextDiff();
}

Result<TextDiff> FileStates::gapBefore(const FileTouch &touch) const
{
    if (!touch.followsGap || touch.previous == FileTouch::unknown
        || touch.before == FileTouch::unknown)
        return TextDiff();
    return diffBetween(touch.previous, touch.before);
}

} // namespace cairn
