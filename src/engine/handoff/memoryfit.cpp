#include "memoryfit.h"

#include "fences.h"
#include "taskcontext.h"

#include "engine/base/tr.h"
#include "engine/memory/format/statefile.h"
#include "engine/tokens/tokens.h"

namespace cairn::handoff {
namespace {

/// The sections that share the room evenly, and those that then get what is left, best first.
const QStringList essentialKeys = {"state", "project", "decisions", "requirements"};
const QStringList optionalKeys = {"other_decisions", "glossary", "superseded", "repository"};

/// The largest `make(1)` to `make(most)` that fits, given that they grow.
template <typename Make>
std::optional<Section> largestWithin(qint64 room, int most, const Make &make)
{
    std::optional<Section> best;
    for (int low = 1; low <= most;) {
        const int middle = low + (most - low) / 2;
        if (const Section section = make(middle); section.tokens <= room) {
            best = section;
            low = middle + 1;
        } else {
            most = middle - 1;
        }
    }
    return best;
}

/// It cuts text that is masked already, so that no key is split into something unrecognisable.
std::optional<Section> startOf(const Section &whole, qint64 room)
{
    const QStringList lines = whole.text.trimmed().split('\n');
    return largestWithin(room, int(std::min<qint64>(lines.size() - 1, 2 * room)),
                         [&](int afterHeading) {
                             const int kept = afterHeading + 1;
                             Section start = whole;
                             start.text = lines.first(kept).join('\n') + '\n';
                             start.text += OpenFence::after(start.text).closing + "[…]\n\n";
                             start.tokens = tokens::count(start.text);
                             start.lines = int(start.text.count('\n'));
                             start.secrets.removeIf([kept](const Secret &secret) {
                                 return secret.finding.line > kept;
                             });
                             return start;
                         });
}

/// With a mark in place of each run of the `dropped` lines, which count from 0.
Section withoutLines(const Section &whole, const QSet<int> &dropped)
{
    const QStringList lines = whole.text.split('\n');
    QStringList kept;
    QList<int> places;
    for (int line = 0; line < lines.size(); ++line) {
        if (!dropped.contains(line))
            kept += lines[line];
        else if (!dropped.contains(line - 1))
            kept += QStringLiteral("[…]");
        places += int(kept.size());
    }
    Section less = whole;
    less.text = kept.join('\n');
    less.tokens = tokens::count(less.text);
    less.lines = int(kept.size()) - 1;
    less.secrets.removeIf(
        [&dropped](const Secret &secret) { return dropped.contains(secret.finding.line - 1); });
    for (Secret &secret : less.secrets)
        secret.finding.line = places.value(secret.finding.line - 1);
    return less;
}

/// The file ends with what must not be retried and the next action, so its lists give way instead.
std::optional<Section> shorterState(const Section &whole, qint64 room)
{
    const memory::Document state(memory::stateFile, whole.text.section('\n', 1).toUtf8());
    QList<qsizetype> lineStarts = {0};
    for (qsizetype at = 0; (at = state.text().indexOf('\n', at) + 1) > 0;)
        lineStarts += at;
    const auto lineAt = [&lineStarts](qsizetype position) {
        return int(std::ranges::upper_bound(lineStarts, position) - lineStarts.begin());
    };
    const QList<memory::ListItem> items = memory::stateItemsByWorth(state);
    const auto keeping = [&](int lastOnes) {
        QSet<int> dropped;
        for (const memory::ListItem &item : items.first(items.size() - lastOnes)) {
            for (int line = lineAt(item.start); line <= lineAt(item.end); ++line)
                dropped += line;
        }
        return withoutLines(whole, dropped);
    };
    const auto best =
        largestWithin(room, int(items.size()), [&](int count) { return keeping(count - 1); });
    return best ? best : startOf(keeping(0), room);
}

/// The last decisions whole, and the others by their titles.
std::optional<Section> fewerDecisions(const Section &whole, const memory::Memory &memory,
                                      qint64 room, const secrets::Allowed &allowed)
{
    QList<memory::Decision> active = memory.decisions;
    active.removeIf([](const memory::Decision &decision) { return !decision.isActive(); });
    const auto keeping = [&](int lastOnes) {
        QList<Passage> passages = {{whole.text.section('\n', 0, 0)}};
        for (const memory::Decision &decision : active.first(active.size() - lastOnes))
            passages.first().text += "\n- **[" + decision.id + "]** " + decision.title.simplified();
        for (const memory::Decision &decision : active.last(lastOnes))
            passages += {memory.text(decision.path), decision.path};
        return Section::of(whole.key, whole.title, passages, allowed);
    };
    const auto best =
        largestWithin(room, int(active.size()), [&](int count) { return keeping(count - 1); });
    return best ? best : startOf(keeping(0), room);
}

/// By key. What is not there is left out.
QHash<QString, Section> keptWithin(const QList<Section> &sections, const memory::Memory &memory,
                                   qint64 room, const secrets::Allowed &allowed)
{
    QHash<QString, Section> kept;
    const auto keep = [&](const Section &section) {
        kept.insert(section.key, section);
        room -= section.tokens;
    };
    QList<Section> essentials;
    for (const Section &section : sections) {
        // Instructions are of no use to a chat that has been told almost nothing else.
        if (section.key == u"instructions")
            keep(2 * section.tokens <= room ? section : closingSection({}, allowed));
        else if (essentialKeys.contains(section.key))
            essentials += section;
        else if (!optionalKeys.contains(section.key))
            keep(section);
    }
    const auto keepWithin = [&](const Section &section, qint64 share) {
        if (const auto less = section.tokens <= share   ? section
                              : section.key == u"state" ? shorterState(section, share)
                              : section.key == u"decisions"
                                  ? fewerDecisions(section, memory, share, allowed)
                                  : startOf(section, share))
            keep(*less);
    };
    std::ranges::stable_sort(essentials, {}, &Section::tokens);
    for (qsizetype i = 0; i < essentials.size(); ++i)
        keepWithin(essentials.at(i), room / (essentials.size() - i));
    // What one of them could not use goes to the others before it goes to the rest.
    for (const Section &section : std::as_const(essentials)) {
        room += kept.take(section.key).tokens;
        keepWithin(section, room);
    }
    for (const QString &key : optionalKeys) {
        const auto section = std::ranges::find(sections, key, &Section::key);
        if (section != sections.end() && section->tokens <= room)
            keep(*section);
    }
    return kept;
}

QStringList sentencesAbout(const QList<Cut> &cuts)
{
    QStringList leftOut;
    QStringList shortened;
    for (const Cut &cut : cuts)
        (cut.isShortened ? shortened : leftOut) += cut.title;
    QStringList sentences;
    if (!shortened.isEmpty())
        sentences += Tr::tr("shortened to fit the budget: %1").arg(shortened.join(", "));
    if (!leftOut.isEmpty())
        sentences += Tr::tr("left out to fit the budget: %1").arg(leftOut.join(", "));
    return sentences;
}

ChatPack cutTo(const ChatPack &whole, const memory::Memory &memory, qint64 room,
               const secrets::Allowed &allowed)
{
    const QHash<QString, Section> kept = keptWithin(whole.sections, memory, room, allowed);
    ChatPack pack = whole;
    pack.sections.clear();
    for (const Section &section : whole.sections) {
        const auto found = kept.find(section.key);
        if (found != kept.end())
            pack.sections += *found;
        if (found == kept.end() || found->text != section.text)
            pack.cuts += {section.key, section.title,
                          found != kept.end() && essentialKeys.contains(section.key)};
    }
    const QStringList sentences = sentencesAbout(pack.cuts);
    pack.warnings += sentences;
    if (!sentences.isEmpty())
        pack.sections.insert(1, Section::of("cuts", Tr::tr("Note on cuts"),
                                            {{'(' + sentences.join("; ") + ')'}}, allowed));
    return pack;
}

/// With the decisions that bear on the task last, where they are cut last.
memory::Memory orderedFor(const QString &task, memory::Memory memory)
{
    const QList<RelevantDecision> relevant = decisionsBearingOn(memory, task);
    std::ranges::stable_sort(memory.decisions, {}, [&relevant](const memory::Decision &decision) {
        const auto found =
            std::ranges::find_if(relevant, [&decision](const RelevantDecision &each) {
                return each.decision.path == decision.path;
            });
        return relevant.end() - found;
    });
    return memory;
}

} // namespace

Result<void> fitMemory(ChatPack &pack, const memory::Memory &memory, qint64 cap,
                       const secrets::Allowed &allowed)
{
    if (pack.tokens() <= cap)
        return {};
    const memory::Memory ordered = pack.task.isEmpty() ? memory : orderedFor(pack.task, memory);
    // The note on the cuts takes room itself, and how much depends on the cuts.
    for (qint64 room = cap; room > 0;) {
        const ChatPack cut = cutTo(pack, ordered, room, allowed);
        if (cut.tokens() <= cap) {
            pack = cut;
            return {};
        }
        room -= cut.tokens() - cap;
    }
    const ChatPack least = cutTo(pack, memory, 0, allowed);
    if (least.tokens() > cap) {
        return Error{ErrorCode::TooLarge,
                     Tr::tr("the budget is too small: the shortest chat pack takes %L1 tokens")
                         .arg(least.tokens())};
    }
    pack = least;
    return {};
}

} // namespace cairn::handoff
