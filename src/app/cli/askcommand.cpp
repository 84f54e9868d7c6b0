#include "askcommands.h"

#include "librarycommands.h"

#include "engine/assistant/answer.h"
#include "engine/base/text.h"
#include "engine/library/paths.h"
#include "engine/library/tracker/folders.h"

#include <QDir>

namespace cairn::cli {
namespace {

constexpr int unansweredExit = 3;

QString placeLine(const assistant::Place &place)
{
    const QString label = singleLine(place.label(), 2 * limits::libraryPathBytes);
    return place.origin.isNull()
               ? label
               : Tr::tr("%1, at commit %2").arg(label, singleLine(place.origin.commit.left(12)));
}

void printQuoted(Console &console, const assistant::Evidence &evidence, const QString &path,
                 qint64 first, qint64 last)
{
    QMap<qint64, QString> lines;
    for (const assistant::Passage &passage : evidence.passages) {
        const assistant::Place &place = passage.place;
        for (qint64 line = qMax(first, place.firstLine);
             place.path == path && line <= qMin(last, place.lastLine); ++line)
            lines.insert(line, passage.lines.at(line - place.firstLine));
    }
    for (auto line = lines.cbegin(); line != lines.cend(); ++line)
        console.line(QString::number(line.key()).rightJustified(7) + "  " + *line);
}

void printEvidence(const Call &call, const assistant::Evidence &evidence)
{
    constexpr qint64 before = 2;
    constexpr qint64 after = 5;
    call.console.line(Tr::tr("Evidence, at revision %1:").arg(evidence.revision));
    for (const assistant::Passage &passage : evidence.passages) {
        const assistant::Place &place = passage.place;
        const bool isWhole = call.has("full");
        call.console.line();
        call.console.line(placeLine(place));
        printQuoted(call.console, evidence, place.path,
                    isWhole ? place.firstLine : passage.bestLine - before,
                    isWhole ? place.lastLine : passage.bestLine + after);
    }
}

void printAnswer(Console &console, const assistant::Answer &answer,
                 const assistant::Evidence &evidence)
{
    console.line(answer.text());
    console.line();
    QSet<QString> shown;
    for (const assistant::Part &part : answer.parts) {
        if (!part.citation)
            continue;
        const assistant::Place &place = part.citation->place;
        const QString title = place.path.isEmpty() ? singleLine(part.text) : placeLine(place);
        if (shown.contains(title))
            continue;
        if (shown.isEmpty())
            console.line(Tr::tr("Citations, at revision %1:").arg(evidence.revision));
        shown += title;
        if (!part.citation->holds()) {
            console.line("✗ " + title + ": " + part.citation->verdict());
            continue;
        }
        console.line("✓ " + title);
        if (!place.webAddress().isEmpty())
            console.line("  " + place.webAddress());
        printQuoted(console, evidence, place.path, place.firstLine, place.lastLine);
    }
    if (!shown.isEmpty())
        console.line();
    console.line(answer.verdict());
}

Result<assistant::Question> questionTyped(const Call &call)
{
    assistant::Question question{.text = call.arguments.join(' ')};
    if (const Result<void> sound = question.check(); !sound)
        return Error{ErrorCode::Invalid, sound.error().message};
    CAIRN_ASSIGN(question.prefixes, prefixesTyped(call, "prefix", libraryRoot(call)));
    if (call.has("revision")) {
        CAIRN_ASSIGN(question.revision, call.number("revision"));
    }
    return question;
}

Result<assistant::Answer> answerOfModel(const Call &call, const assistant::Inquiry &inquiry,
                                        const library::Library &store)
{
    CAIRN_ASSIGN(const llm::Target target, llm::targetNamed(call.value("model")));
    CAIRN_TRY(llm::checkReady(target));
    call.console.notice(Tr::tr("Sending the question and %n passage(s) to %1.", nullptr,
                               int(inquiry.evidence.passages.size()))
                            .arg(target.description())
                        + ' ' + llm::summaryOf(inquiry.outgoing.findings()));
    return assistant::answerTo(inquiry, store, target);
}

void printOutcome(const Call &call, const assistant::Evidence &evidence,
                  const std::optional<assistant::Answer> &answer)
{
    if (evidence.wasCut)
        call.console.notice(
            Tr::tr("some words are too common to search in full; --prefix narrows the search"));
    if (call.has("json"))
        call.console.json(assistant::outcomeJson(evidence, answer));
    else if (answer)
        printAnswer(call.console, *answer, evidence);
    else if (!evidence.passages.isEmpty())
        printEvidence(call, evidence);
    else if (evidence.revision == 0)
        call.console.line(
            Tr::tr("The library is empty. “cairn folders add” and “cairn tracker sync” fill it."));
    else
        call.console.line(Tr::tr("Nothing in revision %1 has the words of this question.")
                              .arg(evidence.revision));
}

Result<int> runAsk(const Call &call)
{
    CAIRN_ASSIGN(const assistant::Question question, questionTyped(call));
    CAIRN_ASSIGN(const auto store, currentLibrary(call));
    CAIRN_ASSIGN(
        const assistant::Inquiry inquiry,
        assistant::inquire(*store, question, library::allowedSecretsOf(libraryRoot(call))));
    const assistant::Evidence &evidence = inquiry.evidence;
    if (evidence.passages.isEmpty()) {
        printOutcome(call, evidence, {});
        return unansweredExit;
    }
    if (call.has("show-request")) {
        if (call.has("json"))
            call.console.json(QJsonObject{{"request", inquiry.outgoing.text()}});
        else
            call.console.bytes(toValidUtf8(inquiry.outgoing.text() + '\n'));
        return 0;
    }
    if (!call.has("model")) {
        printOutcome(call, evidence, {});
        if (!call.has("json"))
            call.console.notice(Tr::tr(
                "nothing was sent anywhere; with --model, a model answers from this evidence"));
        return 0;
    }
    // The evidence is of use even if the model is not.
    const Result<assistant::Answer> answer = answerOfModel(call, inquiry, *store);
    printOutcome(call, evidence, answer ? std::optional(*answer) : std::nullopt);
    if (!answer) {
        call.console.notice(answer.error().message);
        return 1;
    }
    return answer->isComplete() ? 0 : unansweredExit;
}

} // namespace

Result<QStringList> prefixesTyped(const Call &call, const QString &flag, const QString &root)
{
    QStringList prefixes;
    for (const QString &typed : call.parser.values(flag)) {
        const QString name = QDir::cleanPath(typed);
        CAIRN_TRY(library::checkPath(name));
        const Result<library::TrackedFolder> folder = library::FolderList(root).find(name);
        prefixes += folder ? folder->prefix : name;
    }
    return prefixes;
}

Command askCommand()
{
    return withLibraryExits(
        {.name = "ask",
         .usage = "<question>",
         .summary = Tr::tr("Answer a question from the library, with checked citations"),
         .description = Tr::tr(
             "Without --model it shows the evidence, and sends nothing. It exits with 3 if there is no evidence or the answer is partial."),
         .minArguments = 1,
         .maxArguments = Command::unlimited,
         .options =
             QList<QCommandLineOption>{
                 {"model", Tr::tr("Have this provider or model answer from the evidence"), "NAME"},
                 {"show-request", Tr::tr("Print what would be sent to a model, and send nothing")},
                 {"prefix", Tr::tr("Look only in this part of the library; may be repeated"),
                  "PATH"},
                 {"revision", Tr::tr("Use this revision instead of the newest"), "N"},
                 {"full", Tr::tr("Print each passage of the evidence whole")},
                 jsonOption()}
             + libraryOptions(),
         .run = runAsk});
}

} // namespace cairn::cli
