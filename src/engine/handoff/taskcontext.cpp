#include "taskcontext.h"

#include "splitkeys.h"

#include "engine/base/text.h"
#include "engine/memory/folder.h"
#include "engine/select/query.h"

namespace cairn::handoff {
namespace {

constexpr qsizetype mostDecisions = 5;
/// How many of the best files a decision may name in order to bear on the task.
constexpr qsizetype leadingFiles = 3;

struct DecisionMatch
{
    const memory::Decision *decision = nullptr;
    QSet<select::Term> title;
    QSet<select::Term> all;
    double score = 0;
    QString explanation;
};

QSet<select::Term> termsIn(const QString &text)
{
    QSet<select::Term> terms;
    const QByteArray bytes = text.toUtf8();
    for (const select::Word &word : select::wordsOf(bytes))
        terms += word.term;
    return terms;
}

/// Without the headings, which every decision shares.
QString proseOf(const memory::Decision &decision)
{
    QStringList lines = decision.body.split('\n');
    lines.removeIf([](const QString &line) { return line.startsWith('#'); });
    return lines.join('\n');
}

const memory::Decision *decisionInForce(const memory::Memory &memory,
                                        const memory::Decision *decision)
{
    // Decisions typed by hand may supersede each other in a ring.
    for (qsizetype hops = 0; decision && decision->isSuperseded() && hops < memory.decisions.size();
         ++hops)
        decision = memory.decision(decision->supersededBy);
    return decision && decision->isActive() ? decision : nullptr;
}

QStringList leadingPaths(const select::Selection &selection)
{
    QStringList paths;
    for (const select::Item &item : selection.items)
        paths += item.path;
    paths.removeDuplicates();
    return paths.mid(0, leadingFiles);
}

memory::Memory memoryOf(const QString &projectRoot, QStringList &warnings)
{
    const Result<memory::Folder> folder = memory::Folder::find(projectRoot);
    const Result<memory::Memory> memory = folder ? folder->load() : folder.error();
    if (!memory && memory.error().code != ErrorCode::NotFound)
        warnings += memory.error().message;
    return memory.valueOr({});
}

QStringList warningsAbout(const select::Selection &selection)
{
    QStringList warnings;
    for (const QString &path : selection.unknownPins)
        warnings += Tr::tr("%1 is pinned, but the index has no such file or folder").arg(path);
    for (const QString &path : selection.cutPins)
        warnings += Tr::tr("%1 is pinned, but does not fit whole").arg(path);
    for (const QString &path : selection.stalePaths)
        warnings += Tr::tr("%1 changed while it was being read, and is left out").arg(path);
    return warnings;
}

} // namespace

QList<RelevantDecision> decisionsBearingOn(const memory::Memory &memory, const QString &task,
                                           const QStringList &paths)
{
    QList<DecisionMatch> matches;
    for (const memory::Decision &decision : memory.decisions)
        matches.append({&decision, termsIn(decision.title),
                        termsIn(decision.title + '\n' + proseOf(decision))});

    QList<select::QueryTerm> words = select::queryOf(task);
    words.removeIf([](const select::QueryTerm &word) { return word.isPair; });
    QList<double> rarities;
    for (const select::QueryTerm &word : std::as_const(words)) {
        const auto holders = std::ranges::count_if(
            matches, [&word](const DecisionMatch &match) { return match.all.contains(word.term); });
        rarities += select::rarityOf(double(holders), double(matches.size()));
    }
    const double rarest = select::rarityOf(1, double(matches.size()));
    for (DecisionMatch &match : matches) {
        QStringList shared;
        for (qsizetype i = 0; i < words.size(); ++i) {
            if (match.all.contains(words[i].term)) {
                match.score += rarities[i] / rarest * (match.title.contains(words[i].term) ? 3 : 1);
                shared += words[i].text;
            }
        }
        match.explanation = Tr::tr("Mentions %1.").arg(shared.mid(0, 5).join(", "));
        const auto named = std::ranges::find_if(
            paths, [&match](const QString &path) { return match.decision->body.contains(path); });
        if (named != paths.end()) {
            match.score += 2;
            match.explanation = Tr::tr("Names %1.").arg(*named);
        }
    }
    std::ranges::stable_sort(matches, std::greater(), &DecisionMatch::score);

    // One word in the body is chance, unless it is all that the task says.
    const double least = words.size() == 1 ? 0.5 : 1.2;
    QList<RelevantDecision> relevant;
    QSet<const memory::Decision *> listed = {nullptr};
    for (const DecisionMatch &match : std::as_const(matches)) {
        if (match.score < qMax(least, matches.first().score / 3)
            || relevant.size() == mostDecisions)
            break;
        const memory::Decision *current = decisionInForce(memory, match.decision);
        if (listed.contains(current))
            continue;
        listed += current;
        relevant.append(
            {*current,
             current == match.decision
                 ? match.explanation
                 : Tr::tr("Supersedes %1, which bears on the task.").arg(match.decision->id)});
    }
    return relevant;
}

Result<TaskContext> taskContextFor(const select::Index &index, select::Request request,
                                   const Progress &progress)
{
    const secrets::Allowed allowed = secrets::Allowed::load(index.projectRoot());
    request.costOf = [&allowed](const QString &text) {
        return Section::of({}, {}, {{text}}, allowed).tokens;
    };
    TaskContext context;
    QList<Passage> passages;
    const auto add = [&](const Passage &passage, qint64 most) {
        const qint64 tokens = request.costOf(passage.text);
        if (tokens > most)
            return qint64(0);
        passages += passage;
        request.tokenCap -= tokens;
        return tokens;
    };
    add({"# Task: " + singleLine(secrets::screen(request.task, allowed).text, 2000)},
        request.tokenCap / 4);

    if (const memory::Memory memory = memoryOf(index.projectRoot(), context.warnings);
        !memory.decisions.isEmpty()) {
        CAIRN_ASSIGN(const select::Selection trial, select::choose(index, request, progress));
        qint64 share = request.tokenCap / 4;
        for (RelevantDecision relevant :
             decisionsBearingOn(memory, request.task, leadingPaths(trial))) {
            const memory::Decision &decision = relevant.decision;
            const QString source = ".ai-context/" + decision.path;
            const QString heading =
                "## Decision " + singleLine(decision.id + ": " + decision.title, 1000);
            // Quoted, so that its own headings and fences end with it.
            relevant.tokens = add(
                {heading + "\n> " + decision.body.trimmed().replace('\n', "\n> "), source}, share);
            if (relevant.tokens == 0) {
                context.warnings += Tr::tr("the text of decision %1 does not fit").arg(decision.id);
                relevant.tokens = add({heading, source}, share);
            }
            share -= relevant.tokens;
            context.decisions += relevant;
        }
    }

    CAIRN_ASSIGN(context.selection, select::choose(index, request, progress));
    for (const QString &path : dropSplitKeys(context.selection.items, index, allowed))
        context.warnings +=
            Tr::tr("lines that hold part of a private key are left out: %1").arg(path);
    for (const select::Item &item : std::as_const(context.selection.items))
        passages.append({item.markdown, item.path});
    for (const select::Outline &outline : std::as_const(context.selection.outlines))
        passages.append({outline.markdown, outline.path});
    context.section = Section::of("task", Tr::tr("Task"), passages, allowed);
    context.warnings += warningsAbout(context.selection);
    return context;
}

} // namespace cairn::handoff
