#include "statesbuilder.h"

#include "textchain.h"

namespace cairn {

StatesBuilder::StatesBuilder(const OpenRun &run, PathMap paths)
    : m_states(std::make_shared<FileStates>(run)), m_paths(std::move(paths))
{}

int StatesBuilder::fileFor(const QString &recordedPath, int step)
{
    if (const auto known = m_positions.constFind(recordedPath); known != m_positions.cend())
        return *known;
    const QString projectPath = m_paths.projectPath(recordedPath);
    QString name =
        projectPath.isEmpty() || m_names.contains(projectPath) ? recordedPath : projectPath;
    while (m_names.contains(name))
        name.prepend("./");
    m_names += name;

    const int position = int(m_current.size());
    m_states->m_files += RunFile{recordedPath, projectPath, name, step};
    m_states->m_moments += QList<FileMoment>{{.file = position}};
    m_current.emplaceBack();
    return *m_positions.insert(recordedPath, position);
}

int StatesBuilder::numberFor(const FileText &text, const Current &earlier)
{
    if (!text.bytes)
        return text.isAbsent ? FileTouch::absent : FileTouch::unknown;
    if (text.bytes == earlier.text.bytes)
        return earlier.number;
    TextChain &texts = *m_states->m_texts;
    if (!text.stored.isNull())
        return texts.addStored(text.stored);
    return earlier.text.bytes ? texts.addChanged(earlier.number, *earlier.text.bytes, *text.bytes)
                              : texts.addWhole(*text.bytes);
}

int StatesBuilder::record(const FileAction &action, const Execution &execution)
{
    FileTouch made{action.step,         action.position,  fileFor(action.effect.path, action.step),
                   action.effect.kind,  execution.reason, execution.base,
                   execution.followsGap};
    if (action.effect.finalPath() == action.effect.path) {
        addTouch(made, execution);
    } else {
        FileTouch removal = made;
        removal.kind = FileEffect::Kind::Delete;
        addTouch(removal, {.before = execution.before, .after = FileText::absent()});
        made.file = fileFor(action.effect.movedTo, action.step);
        made.followsGap = false;
        addTouch(made, execution);
        if (QList<FileMoment> &moments = m_states->m_moments[made.file]; moments.size() == 2) {
            moments.first().text = FileTouch::absent;
            moments.last().change = FileMoment::Change::Created;
            m_current[made.file].existedAtFirst = false;
        }
    }
    return int(m_states->m_touches.size() - 1);
}

void StatesBuilder::addTouch(FileTouch touch, const Execution &execution)
{
    Current &current = m_current[touch.file];
    touch.previous = current.number;
    touch.before = numberFor(execution.before, current);
    touch.after =
        numberFor(execution.after,
                  execution.before.bytes ? Current{execution.before, touch.before} : current);
    current.text = execution.after;
    current.number = touch.after;

    QList<FileMoment> &moments = m_states->m_moments[touch.file];
    if (moments.size() == 1) {
        moments.first().text = touch.before;
        current.existedAtFirst = touch.before != FileTouch::absent
                                 && (touch.kind != FileEffect::Kind::Replace || touch.before >= 0);
    }
    FileMoment::Change change =
        current.existedAtFirst ? FileMoment::Change::Modified : FileMoment::Change::Created;
    if (touch.kind == FileEffect::Kind::Delete)
        change = FileMoment::Change::Deleted;
    else if (touch.kind == FileEffect::Kind::Read || touch.kind == FileEffect::Kind::Outside)
        change = std::max(moments.last().change, FileMoment::Change::Read);
    moments += {touch.file, change, touch.step, touch.after,
                execution.after.bytes && execution.after.fromRecordAlone};
    m_states->m_touches += touch;
}

} // namespace cairn
