#include "additioncache.h"

#include "engine/runs/pack.h"

#include <QDataStream>
#include <QIODevice>

namespace cairn {
namespace {

/// No project path is spelt like this.
const QString aboutRun = QStringLiteral("/");

QByteArray encodeAdditions(const QList<Addition> &additions)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    for (const Addition &addition : additions) {
        const Credit &credit = addition.credit;
        out << credit.step << credit.prompt << credit.promptText << credit.tool
            << credit.time.toText() << addition.call << addition.isCopy << addition.isUnsure
            << qint32(addition.lines.size());
        for (const PlacedLine &line : addition.lines)
            out << line.text << line.around[0] << line.around[1] << line.around[2] << line.around[3]
                << line.number << line.wording.hash << line.wording.length
                << line.wording.parentheses << line.wording.isComment << line.wording.isBlank;
    }
    return bytes;
}

QList<Addition> decodeAdditions(const QByteArray &bytes, const PackSummary &pack)
{
    QList<Addition> additions;
    for (QDataStream in(bytes); !in.atEnd();) {
        Addition &addition = additions.emplaceBack();
        Credit &credit = addition.credit;
        credit = {.pack = pack.pack,
                  .run = pack.run,
                  .title = pack.title,
                  .agent = pack.agent,
                  .model = pack.model};
        QByteArray time;
        qint32 lines = 0;
        in >> credit.step >> credit.prompt >> credit.promptText >> credit.tool >> time
            >> addition.call >> addition.isCopy >> addition.isUnsure >> lines;
        credit.time = Timestamp::parse(time).value_or(Timestamp());
        if (credit.time.isNull())
            credit.time = pack.started.isNull() ? pack.created : pack.started;
        addition.lines.resize(lines);
        for (PlacedLine &line : addition.lines)
            in >> line.text >> line.around[0] >> line.around[1] >> line.around[2] >> line.around[3]
                >> line.number >> line.wording.hash >> line.wording.length
                >> line.wording.parentheses >> line.wording.isComment >> line.wording.isBlank;
    }
    return additions;
}

} // namespace

AdditionCache::AdditionCache(Reconstructor &project, const RunIndex &index,
                             const ProjectFiles &files)
    : m_project(project), m_index(index), m_files(files), m_cache(files.root(), "blame-4")
{}

QByteArray AdditionCache::stampOf(const IndexedRun &run, bool isSettled) const
{
    QByteArray stamp;
    QDataStream out(&stamp, QIODevice::WriteOnly);
    for (const QString &recorded : run.paths.written) {
        const QString path = m_index.pathMap().projectPath(recorded);
        out << path;
        if (!isSettled)
            out << qint64(m_files.history().versionsOf(path).size())
                << qint64(m_index.writers().value(path).size());
    }
    return ObjectId::of(stamp).raw().toByteArray();
}

Result<void> AdditionCache::catchUp(const Progress &progress)
{
    m_cache.keepOnly(m_index.packs());
    const auto writesProject = [this](const QString &recorded) {
        return !m_index.pathMap().projectPath(recorded).isEmpty();
    };
    for (qint64 done = 0; const IndexedRun &run : m_index.runs()) {
        CAIRN_TRY(progress.check());
        progress.advance(done++, m_index.runs().size());
        if (std::ranges::none_of(run.paths.written, writesProject))
            continue;
        bool isSettled = false;
        QByteArray stamp;
        QMultiHash<QString, QString> movedFrom;
        QDataStream in(m_cache.value(run.summary.pack, aboutRun).value_or(QByteArray()));
        in >> isSettled >> stamp >> movedFrom;
        if (stamp == stampOf(run, isSettled))
            m_movedFrom += movedFrom;
        else
            CAIRN_TRY(rebuild(run, progress));
    }
    return {};
}

Result<void> AdditionCache::rebuild(const IndexedRun &run, const Progress &progress)
{
    RunAdditions found{.isDamaged = true};
    if (const Result<OpenRun> open = openPack(m_project.store(), run.summary.pack)) {
        CAIRN_ASSIGN(const auto states, m_project.reconstruct(*open, {{}, progress.isCancelled}));
        found = additionsOf(*states);
    }
    m_movedFrom += found.movedFrom;

    QHash<QString, QByteArray> values;
    for (const QString &recorded : run.paths.written) {
        const QString path = m_index.pathMap().projectPath(recorded);
        values[path] = encodeAdditions(found.byPath.value(path));
    }
    QDataStream out(&values[aboutRun], QIODevice::WriteOnly);
    out << found.isSettled << stampOf(run, found.isSettled) << found.movedFrom;
    if (found.isDamaged)
        m_uncached.insert(run.summary.pack, values);
    else
        m_cache.replace(run.summary.pack, values);
    return {};
}

Result<QList<Addition>> AdditionCache::additionsTo(const QString &path, const Progress &progress)
{
    QList<Addition> additions;
    for (const int writer : m_index.writers().value(path)) {
        const IndexedRun &run = m_index.runs()[writer];
        const auto lookUp = [&]() -> std::optional<QByteArray> {
            const auto held = m_uncached.constFind(run.summary.pack);
            return held == m_uncached.cend() ? m_cache.value(run.summary.pack, path)
                                             : held->value(path);
        };
        std::optional<QByteArray> bytes = lookUp();
        if (!bytes) {
            CAIRN_TRY(rebuild(run, progress));
            bytes = lookUp();
        }
        additions += decodeAdditions(bytes.value_or(QByteArray()), run.summary);
    }
    return additions;
}

} // namespace cairn
