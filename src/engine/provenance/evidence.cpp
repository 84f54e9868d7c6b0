#include "evidence.h"

#include "engine/replay/fileaction.h"
#include "engine/replay/toolrequest.h"
#include "engine/runs/pack.h"

#include <QDir>

namespace cairn {
namespace {

bool tookEffect(const Step &step)
{
    return step.outcome != Outcome::Failed && step.outcome != Outcome::Unanswered;
}

CheckedPack describePack(const OpenRun &open)
{
    const Run &run = *open.run;
    CheckedPack pack{open};
    QSet<QString> tools;
    for (int i = 0; i < run.steps.size(); ++i) {
        const Step &step = run.steps[i];
        // A log may give its tool calls any type.
        if (!step.tool.isEmpty() && (step.isToolCall() || !run.details))
            tools += step.tool;
        if (!run.details && actionOf(run, step) == Action::Write)
            pack.isLogThatWrites = true;
        for (const FileEffect &effect : step.effects) {
            if (tookEffect(step) && effect.kind == FileEffect::Kind::Read)
                pack.inputs += effect.after;
            else if (tookEffect(step) && effect.writes())
                pack.lastWrites[run.relativePath(effect.finalPath())] = i;
        }
    }
    pack.tools = tools.values();
    pack.tools.sort();
    for (const ManifestFile &input : run.inputs)
        pack.inputs += input.content;
    pack.inputs.remove({});
    for (const ManifestFile &output : run.outputs) {
        if (!output.content.isNull())
            pack.outputs.insert(QDir::cleanPath(output.name), output.content);
    }
    return pack;
}

} // namespace

bool CheckedPack::isRecord() const
{
    const Run &run = *open.run;
    return run.parent.isNull() && !(run.details && run.details->edited);
}

QList<RunInput> inputsUpTo(const Run &run, int step)
{
    QList<RunInput> inputs;
    for (int i = 0; i < run.inputs.size(); ++i) {
        if (!run.inputs[i].content.isNull())
            inputs += {run.inputs[i].name, run.inputs[i].content, {Place::Part::Input, i}};
    }
    QMap<QString, RunInput> reads;
    for (int i = 0; i < run.steps.size() && (step < 0 || i <= step); ++i) {
        for (const FileEffect &effect : run.steps[i].effects) {
            if (effect.kind == FileEffect::Kind::Read && !effect.after.isNull()
                && tookEffect(run.steps[i]))
                reads[effect.path] = {
                    run.relativePath(effect.path), effect.after, {Place::Part::Step, i}};
        }
    }
    return inputs + reads.values();
}

Result<std::shared_ptr<const CheckedPack>> Evidence::check(const ObjectId &pack)
{
    const auto known = m_packs.constFind(pack);
    return known != m_packs.cend() ? *known : *m_packs.emplace(pack, load(pack));
}

Result<std::shared_ptr<const CheckedPack>> Evidence::load(const ObjectId &pack)
{
    CAIRN_ASSIGN(const OpenRun open, openPack(m_store, pack));
    const QList<ObjectId> objects = open.run->objects();
    for (const ObjectId &id : objects) {
        if (!m_intact.contains(id) && !m_store.isIntact(id))
            CAIRN_TRY(open.content->read(id));
        m_intact += id;
    }
    CheckedPack checked = describePack(open);
    checked.objects = int(objects.size()) + 1;
    return std::make_shared<const CheckedPack>(std::move(checked));
}

Result<bool> Evidence::isPlacedElsewhere(const Run &run, const QString &path)
{
    if (!run.details)
        return false;
    if (!m_corrections) {
        CAIRN_ASSIGN(const QList<RecordedRoot> roots, pathCorrections(m_store.projectRoot()));
        m_corrections.emplace();
        for (const RecordedRoot &root : roots)
            m_corrections->add(root);
    }
    const QString recorded = normalPath(run, path);
    return m_corrections->isCorrected(recorded) && m_corrections->projectPath(recorded) != path;
}

Result<QList<WrittenFile>> Evidence::leftAt(const CheckedPack &pack, const QString &path,
                                            const ObjectId &wanted, const Progress &progress,
                                            bool anyFolder)
{
    const Run &run = *pack.open.run;
    const QString name =
        anyFolder && !run.details && !pack.outputs.contains(path) ? path.section('/', -1) : path;
    if (pack.isLogThatWrites && pack.outputs.contains(name))
        CAIRN_TRY(m_written.leftBy(pack.open, name, progress));
    CAIRN_ASSIGN(const bool isElsewhere, isPlacedElsewhere(run, path));

    // An output that the pack lists needs neither git nor a reconstruction.
    QList<WrittenFile> listed;
    for (const ObjectId &content : isElsewhere ? QList<ObjectId>() : pack.outputs.values(name)) {
        CAIRN_ASSIGN(const QByteArray text, pack.open.content->read(content));
        listed += {pack.open.pack, pack.lastWrites.value(name, -1), name, content, text};
        if (content == wanted)
            return QList{listed.last()};
    }
    CAIRN_ASSIGN(const QList<WrittenFile> rebuilt, m_written.leftBy(pack.open, path, progress));
    if (const auto found = std::ranges::find(rebuilt, wanted, &WrittenFile::content);
        found != rebuilt.end())
        return QList{*found};
    if (isElsewhere && rebuilt.isEmpty())
        return Error{ErrorCode::NotFound,
                     Tr::tr("you have said that %1 is not this file; see 'cairn paths'")
                         .arg(normalPath(run, path))};
    return rebuilt + listed;
}

bool sameButForLineEnds(QByteArray one, QByteArray other)
{
    return !one.contains('\0') && one.replace("\r\n", "\n") == other.replace("\r\n", "\n");
}

} // namespace cairn
