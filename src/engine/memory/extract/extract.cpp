#include "extract.h"

#include "evidence.h"
#include "marked.h"

#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/memory/format/prose.h"
#include "engine/memory/novelty.h"
#include "engine/memory/reply.h"
#include "engine/runs/pack.h"
#include "engine/runs/runtext.h"
#include "engine/store/holds.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace cairn::memory {
namespace {

/// A model words the same thing differently each time that it is asked.
class Paraphrases
{
public:
    Paraphrases(const Memory &memory, const Origins &origins, const ObjectId &pack)
    {
        for (const QString &text :
             memory.state.facts + memory.state.rejected + memory.state.completed)
            add(text);
        for (const Decision &decision : memory.decisions)
            add(decision.title);
        for (const Requirement &requirement : memory.requirements)
            add(requirement.title);
        for (const Origin &origin : origins.all()) {
            if (origin.pack == pack && origin.place)
                m_taken.insert({origin.kind, *origin.place}, origin.key);
        }
    }

    void add(const QString &text) { m_texts += {text, wordsOf(text)}; }

    /// What the item may repeat in other words; empty if nothing.
    QString likeness(const Item &item) const
    {
        const QSet<QString> words = wordsOf(item.title.isEmpty() ? item.text : item.title);
        for (const auto &[text, known] : m_texts) {
            const qsizetype shared = std::ranges::count_if(
                words, [&others = known](const QString &word) { return others.contains(word); });
            if (10 * shared > 7 * (words.size() + known.size() - shared))
                return text;
        }
        return item.evidence.place ? m_taken.value({item.kind, *item.evidence.place}) : QString();
    }

private:
    static QSet<QString> wordsOf(const QString &text)
    {
        static const QRegularExpression gap(R"(\W+)",
                                            QRegularExpression::UseUnicodePropertiesOption);
        const QStringList words = folded(text).split(gap, Qt::SkipEmptyParts);
        return {words.begin(), words.end()};
    }

    QList<std::pair<QString, QSet<QString>>> m_texts;
    QMap<std::pair<Item::Kind, Place>, QString> m_taken;
};

Error tooManyFound()
{
    return {ErrorCode::TooLarge,
            Tr::tr("the run gives more than %L1 items").arg(limits::updateItems)};
}

Result<Extraction> extractionOf(const OpenRun &open, const Memory &memory, const Origins &origins,
                                const Found &found, const QString &model)
{
    const News news = newsFor(memory, found.items, origins);
    if (news.update.items.size() > limits::updateItems)
        return tooManyFound();
    Extraction extraction{news.update, news.known};
    extraction.update.notices = found.notices + news.update.notices;
    extraction.update.source = {
        "conversation", model, singleLine(secrets::screen(titleOf(*open.run, *open.content)).text)};
    // The memory is shared through git, and a transcript is not.
    for (Item &item : extraction.update.items) {
        for (QString *text : {&item.title, &item.text, &item.reason, &item.evidence.quote})
            *text = secrets::screen(*text).text;
    }
    return extraction;
}

Result<Update> updateInReply(const llm::Reply &answer)
{
    if (!answer.isComplete())
        return answer.error();
    const Reply reply = readReply(answer.text);
    // A model that thinks aloud ends with its answer.
    for (const Candidate &block : std::views::reverse(reply.candidates)) {
        if (block.update)
            return *block.update;
    }
    return Error{ErrorCode::Invalid, Tr::tr("the model's reply cannot be read: %1")
                                         .arg(reply.refusal.value_or(Refusal()).cause)};
}

/// Adds the model's items to `found`. Returns the last failure, and fails if there was nothing
/// else.
Result<std::optional<Error>> askForItems(const Inquiry &inquiry, const llm::AskOptions &options,
                                         const Progress &progress, Found &found)
{
    using Ending = llm::Reply::Ending;
    const EvidenceCheck check(inquiry.turns);
    const qsizetype count = inquiry.requests.size();
    std::optional<Error> failure;
    bool isAnswered = false;
    bool isOver = false;
    for (qsizetype i = 0; i < count && !isOver; ++i) {
        progress.advance(i, count > 1 ? count : 0);
        const llm::Reply answer = llm::ask(inquiry.target, inquiry.requests[i], options, progress);
        const Result<Update> update = updateInReply(answer);
        if (!update) {
            // These are about one part; any other fault would meet the next request too.
            isOver = !answer.isComplete() && answer.ending != Ending::CutOff
                     && answer.ending != Ending::Refused;
            failure = update.error();
            found.notices +=
                {Notice::Kind::Ignored, 0,
                 (isOver ? Tr::tr("Part %1 of %2 and those after it were not read: %3")
                         : Tr::tr("Part %1 of %2 was not read: %3"))
                     .arg(QString::number(i + 1), QString::number(count), update.error().message)};
            continue;
        }
        isAnswered = true;
        if (found.items.size() + update->items.size() > limits::updateItems)
            return tooManyFound();
        for (Notice notice : update->notices) {
            notice.line = 0;
            if (notice.kind != Notice::Kind::Repaired)
                found.notices += notice;
        }
        for (const Item &item : withLinksKeptApart(update->items, -1 - int(i)))
            found.items += check.checked(item);
    }
    if (failure && !isAnswered)
        return *failure;
    return failure;
}

Result<ObjectId> storeSource(const OpenRun &open, const Folder &folder, QStringList &warnings)
{
    CAIRN_ASSIGN(const Store store,
                 Store::openOrCreate(Store::projectRootFor(folder.projectRoot())));
    CAIRN_ASSIGN(const bool wasVisibleToGit,
                 open.pack.isNull() ? store.makePrivate() : Result<bool>(false));
    if (wasVisibleToGit) {
        warnings += Tr::tr("the transcript is stored in .ctx, which git now ignores; note that "
                           "\"git clean -x\" deletes it");
    }
    if (open.run->details && isForgotten(store, forgottenKey(open.run->details->id())))
        return Error{ErrorCode::Conflict, Tr::tr("you have asked for this run to be forgotten")};
    CAIRN_ASSIGN(const ObjectId pack, open.pack.isNull() ? storeRun(store, *open.run, *open.content)
                                                         : Result<ObjectId>(open.pack));
    CAIRN_TRY(holdPacks(store, {pack}, Hold::Cited));
    return pack;
}

} // namespace

Result<Extraction> extractOffline(const OpenRun &open, const Folder &folder,
                                  const Progress &progress)
{
    CAIRN_ASSIGN(const Memory memory, folder.load());
    CAIRN_ASSIGN(const Found found, findMarked(open, memory, progress));
    return extractionOf(open, memory, Origins::load(folder), found, "deterministic-extractor");
}

Result<Extraction> extractWithModel(const OpenRun &open, const Folder &folder,
                                    const Inquiry &inquiry, const llm::AskOptions &options,
                                    const Progress &progress)
{
    Found found;
    CAIRN_ASSIGN(const std::optional<Error> shortfall,
                 askForItems(inquiry, options, progress, found));
    // What has been paid for is kept even after a request to stop, so nothing below looks for one.
    CAIRN_ASSIGN(const Memory memory, folder.load());
    CAIRN_ASSIGN(const Found marked, findMarked(open, memory, {}));
    const Origins origins = Origins::load(folder);

    Paraphrases paraphrases(memory, origins, open.pack);
    for (const Item &item : marked.items)
        paraphrases.add(item.title.isEmpty() ? item.text : item.title);
    for (Item &item : found.items) {
        if (const QString like = item.included ? paraphrases.likeness(item) : QString();
            !like.isEmpty()) {
            item.included = false;
            item.evidence.likeness = singleLine(like);
        }
    }
    // Of two equal items the later is kept, and a person's own words beat the model's.
    found.items += marked.items;
    found.notices += marked.notices;
    CAIRN_ASSIGN(Extraction extraction,
                 extractionOf(open, memory, origins, found, inquiry.target.model));
    extraction.shortfall = shortfall;
    return extraction;
}

Result<Extracted> applyExtraction(const OpenRun &open, const Folder &folder, const Plan &plan,
                                  ApplyOptions options)
{
    Extracted extracted;
    if (!plan.files.isEmpty()) {
        const Result<ObjectId> pack = storeSource(open, folder, extracted.warnings);
        if (!pack)
            extracted.warnings +=
                Tr::tr("the transcript was not stored: %1").arg(pack.error().message);
        options.origin = extracted.pack = pack.valueOr({});
    }
    CAIRN_ASSIGN(extracted.plan, applyPlan(folder, plan, options));
    return extracted;
}

} // namespace cairn::memory
