#include "selection.h"

#include "budget.h"
#include "outline.h"
#include "passage.h"
#include "ranking.h"
#include "reasons.h"
#include "selectlimits.h"
#include "sourcereader.h"

#include "engine/base/text.h"

#include <QDir>

#include <array>
#include <map>

namespace cairn::select {
namespace {

/// Code would always fill the budget, so this share is kept from it for the outline.
constexpr double outlineShare = 0.02;
constexpr size_t outlinedFiles = 40;

/// Files and folders as a user names them.
class PathSet
{
public:
    explicit PathSet(const QStringList &paths)
    {
        for (const QString &path : paths)
            m_given.insert(QDir::cleanPath(path), path);
    }

    /// How long the longest entry that covers `path` is; -1 if none does.
    qsizetype match(QString path)
    {
        qsizetype longest = -1;
        for (bool isLast = m_given.isEmpty(); !isLast; path.truncate(path.lastIndexOf('/'))) {
            isLast = path.isEmpty();
            if (const auto found = m_given.constFind(isLast ? "." : path);
                found != m_given.cend()) {
                m_matched += *found;
                longest = qMax(longest, path.size());
            }
        }
        return longest;
    }

    QStringList unmatched() const
    {
        QStringList paths = m_given.values();
        paths.removeIf([this](const QString &path) { return m_matched.contains(path); });
        return paths;
    }

private:
    QMap<QString, QString> m_given;
    QSet<QString> m_matched;
};

/// " 120-160 (in Pusher.push)": a reader cannot tell from the lines alone what they are part of.
QString rangeHeading(const Digest &digest, const Item &item)
{
    constexpr qsizetype longestName = 80;
    const int start = item.firstLine - 1;
    QString inside;
    for (const Symbol &symbol : digest.symbols) {
        if (symbol.kind != Symbol::Kind::Module && symbol.head < start && start < symbol.end)
            inside = " (in " + singleLine(symbol.fullName(), longestName) + ')';
    }
    return QString(" %1-%2").arg(item.firstLine).arg(item.lastLine) + inside;
}

class Chooser
{
public:
    Chooser(const Index &index, const Request &request)
        : m_index(index),
          m_request(request),
          m_hasTask(!request.task.trimmed().isEmpty()),
          m_reader(index.projectRoot(), index.isWorkingTree()),
          m_query(queryOf(request.task)),
          m_ranked(rankFiles(index, candidates(), m_query))
    {}

    Selection choose()
    {
        for (const RankedFile &ranked : m_ranked) {
            const IndexedFile &file = *ranked.evidence.file;
            // An estimate, which dropUntilItFits() makes good.
            const int heading = 16 + int(file.path.size()) / 4;
            m_bids.push_back({file.digest.get(), ranked.values, heading, m_pinned.contains(&file),
                              suitsTask(file), m_request.wantedBlocks.value(file.path)});
        }
        const qint64 cap = m_request.tokenCap;
        const qint64 reserved = m_request.hasOutline ? qint64(double(cap) * outlineShare) : 0;
        QList<Pick> picks = fillBudget(m_bids, cap, cap - reserved);
        completePins(picks);
        for (const Pick &pick : std::as_const(picks))
            take(pick);
        for (auto &[bid, chosen] : m_chosen)
            render(bid, chosen);
        dropUntilItFits(picks);
        collectItems();
        if (m_request.hasOutline)
            addOutlines();
        return std::move(m_selection);
    }

private:
    enum class State : quint8 { Left, Taken, Sent };

    struct Chosen
    {
        std::optional<SourceText> text; ///< Nothing if the file is stale.
        std::vector<State> states;      ///< By block.
        QList<Item> items;
    };

    bool suitsTask(const IndexedFile &file) const
    {
        return m_hasTask && (m_request.includesTests || !file.isTest);
    }

    QList<const IndexedFile *> candidates()
    {
        PathSet pinned(m_request.pinned);
        PathSet excluded(m_request.excluded);
        QList<const IndexedFile *> files;
        for (const IndexedFile &file : m_index.files()) {
            const qsizetype pin = pinned.match(file.path);
            const qsizetype exclusion = excluded.match(file.path);
            if (file.lines == 0 || (exclusion >= 0 && exclusion >= pin))
                continue;
            if (pin >= 0)
                m_pinned += &file;
            if (pin >= 0 || suitsTask(file) || m_request.wantedBlocks.contains(file.path))
                files += &file;
        }
        m_selection.unknownPins = pinned.unmatched();
        return files;
    }

    const IndexedFile &fileOf(int bid) const { return *m_ranked[bid].evidence.file; }

    Chosen &open(int bid)
    {
        const auto [at, isNew] = m_chosen.try_emplace(bid);
        if (isNew) {
            const IndexedFile &file = fileOf(bid);
            at->second.states.resize(file.digest->blocks.size());
            if (const std::optional<QByteArray> bytes = m_reader.read(file.path, file.blob))
                at->second.text.emplace(*bytes);
            if (!at->second.text || at->second.text->lineCount() != file.lines) {
                at->second.text.reset();
                m_selection.stalePaths += file.path;
            }
        }
        return at->second;
    }

    /// Pins that only the estimate keeps out get their chance in the exact count.
    void completePins(QList<Pick> &picks) const
    {
        qint64 tokens = 0;
        for (const Bid &bid : m_bids)
            tokens += bid.isPinned ? bid.digest->tokens : 0;
        if (tokens > m_request.tokenCap)
            return;
        QSet<std::pair<int, int>> picked;
        qsizetype end = 0;
        for (; end < picks.size() && m_bids[picks[end].bid].isPinned; ++end)
            picked.insert({picks[end].bid, picks[end].block});
        for (int bid = 0; bid < int(m_bids.size()); ++bid) {
            for (int block = 0; m_bids[bid].isPinned && block < int(m_bids[bid].values.size());
                 ++block) {
                if (!picked.contains({bid, block}))
                    picks.insert(end++, {bid, block});
            }
        }
    }

    void take(Pick pick)
    {
        const IndexedFile &file = fileOf(pick.bid);
        const Block &block = file.digest->blocks[pick.block];
        const bool wasSent = m_request.alreadySent.contains(contentIdOf(file.path, block.hash));
        open(pick.bid).states[pick.block] = wasSent ? State::Sent : State::Taken;
        m_selection.skippedTokens += wasSent ? block.tokens : 0;
        m_bestDensity = qMax(m_bestDensity, densityOf(pick.bid, pick.block));
    }

    double densityOf(int bid, int block) const
    {
        return m_bids[bid].values[block]
               / (m_bids[bid].digest->blocks[block].tokens + m_bids[bid].headingTokens);
    }

    Item itemOf(int bid, const SourceText &text, int first, int end) const
    {
        const IndexedFile &file = fileOf(bid);
        const QList<Block> &blocks = file.digest->blocks;
        Item item{file.path, file.language, blocks[first].first + 1, blocks[end - 1].end,
                  end - first == blocks.size()};
        item.text = fromValidUtf8(text.lines(item.firstLine - 1, item.lastLine));
        item.markdown = fencedPassage(
            file, item.isWholeFile ? QString() : rangeHeading(*file.digest, item), item.text);
        item.tokens = passageCost(m_request, item.markdown);
        for (int block = first; block < end; ++block) {
            item.contentIds += contentIdOf(file.path, blocks[block].hash);
            item.relevance = qMax(item.relevance, densityOf(bid, block) / m_bestDensity);
        }
        std::tie(item.reason, item.explanation) =
            m_bids[bid].isPinned ? std::pair(Reason::Pinned, Tr::tr("You pinned it."))
                                 : reasonFor(m_ranked[bid].evidence, first, end, m_query);
        return item;
    }

    void render(int bid, Chosen &chosen)
    {
        for (const Item &item : std::exchange(chosen.items, {}))
            m_selection.tokens -= item.tokens;
        const int count = chosen.text ? int(chosen.states.size()) : 0;
        for (int first = 0, end = 0; first < count; first = end + 1) {
            for (end = first; end < count && chosen.states[end] == State::Taken;)
                ++end;
            if (end > first) {
                chosen.items += itemOf(bid, *chosen.text, first, end);
                m_selection.tokens += chosen.items.last().tokens;
            }
        }
    }

    /// Gives up the worst picks until the exact count is within the cap.
    void dropUntilItFits(QList<Pick> &picks)
    {
        while (m_selection.tokens > m_request.tokenCap && !picks.isEmpty()) {
            QSet<int> touched;
            // Half of the excess at a time, since a caller's cost may be far above the text's.
            for (qint64 excess = (m_selection.tokens - m_request.tokenCap + 1) / 2;
                 excess > 0 && !picks.isEmpty();) {
                const Pick pick = picks.takeLast();
                State &state = m_chosen[pick.bid].states[pick.block];
                if (state != State::Taken)
                    continue;
                state = State::Left;
                touched += pick.bid;
                excess -= m_bids[pick.bid].digest->blocks[pick.block].tokens
                          + m_bids[pick.bid].headingTokens;
            }
            for (const int bid : std::as_const(touched))
                render(bid, m_chosen[bid]);
        }
    }

    void collectItems()
    {
        for (const bool pinned : {true, false}) {
            for (const auto &[bid, chosen] : m_chosen) {
                if (m_bids[bid].isPinned == pinned)
                    m_selection.items += chosen.items;
            }
        }
        for (int bid = 0; bid < int(m_bids.size()); ++bid) {
            const auto chosen = m_chosen.find(bid);
            if (m_bids[bid].isPinned
                && (chosen == m_chosen.end()
                    || std::ranges::count(chosen->second.states, State::Left) > 0))
                m_selection.cutPins += fileOf(bid).path;
        }
    }

    void addOutlines()
    {
        // What was sent keeps its share, so that leaving it out does not swell the outline.
        const qint64 left = m_request.tokenCap - m_selection.tokens;
        const qint64 budget =
            m_selection.skippedTokens > 0
                ? qMin(left, qint64(double(m_request.tokenCap) * outlineShare) / 2)
                : left;
        std::vector<OutlineSource> sources;
        for (int bid = 0; budget > 0 && bid < int(qMin(m_bids.size(), outlinedFiles)); ++bid) {
            if (!m_chosen.contains(bid) && !sources.empty())
                continue;
            const Chosen &chosen = open(bid);
            if (!chosen.text)
                continue;
            OutlineSource source{&fileOf(bid), &*chosen.text, m_bids[bid].values};
            for (size_t block = 0; block < chosen.states.size(); ++block)
                source.values[block] *= chosen.states[block] == State::Left;
            sources.push_back(std::move(source));
        }
        m_selection.outlines = outlinesOf(sources, m_request, budget);
        for (const Outline &outline : std::as_const(m_selection.outlines))
            m_selection.tokens += outline.tokens;
    }

    const Index &m_index;
    const Request &m_request;
    const bool m_hasTask;
    Selection m_selection;
    QSet<const IndexedFile *> m_pinned;
    SourceReader m_reader;
    const QList<QueryTerm> m_query;
    const std::vector<RankedFile> m_ranked;
    std::vector<Bid> m_bids; ///< One for each of the ranked files.
    std::map<int, Chosen> m_chosen;
    double m_bestDensity = std::numeric_limits<double>::min();
};

} // namespace

const char *nameOf(Reason reason)
{
    constexpr std::array names = {"pinned",         "defines",   "words",  "path",
                                  "similar_commit", "reference", "recent", "context"};
    return names.at(size_t(reason));
}

QString Selection::markdown() const
{
    QString text;
    for (const Item &item : items)
        text += item.markdown + "\n\n";
    for (const Outline &outline : outlines)
        text += outline.markdown + "\n\n";
    return text;
}

QSet<ContentId> Selection::contentIds() const
{
    QList<ContentId> ids;
    for (const Item &item : items)
        ids += item.contentIds;
    for (const Outline &outline : outlines)
        ids += outline.contentIds;
    return {ids.begin(), ids.end()};
}

Result<Selection> choose(const Index &index, const Request &request, const Progress &progress)
{
    if (request.task.size() > limits::taskCharacters)
        return Error{ErrorCode::TooLarge,
                     Tr::tr("the task is longer than %L1 characters").arg(limits::taskCharacters)};
    Chooser chooser(index, request);
    CAIRN_TRY(progress.check());
    return chooser.choose();
}

} // namespace cairn::select
