#include "memoryfit.h"

#include "fences.h"
#include "taskcontext.h"

#include "engine/base/tr.h"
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
    std::ranges::stable_sort(essentials, {}, &Section::tokens);
    for (qsizetype i = 0; i < essentials.size(); ++i) {
        const Section &section = essentials.at(i);
        const qint64 share = room / (essentials.size() - i);
        if (section.tokens <= share)
            keep(section);
        else if (const auto less = section.key == u"decisions"
                                       ? fewerDecisions(section, memory, share, allowed)
                                       : startOf(section, share))
            keep(*less);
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
