#include "answer.h"

#include "assistantlimits.h"

#include <QJsonArray>

#include <algorithm>

namespace cairn::assistant {

QString Answer::text() const
{
    QString whole;
    for (const Part &part : parts)
        whole += part.text;
    return whole;
}

QList<Citation> Answer::citations() const
{
    QList<Citation> found;
    for (const Part &part : parts) {
        if (part.citation)
            found += *part.citation;
    }
    return found;
}

QStringList Answer::faults() const
{
    const QList<Citation> cited = citations();
    QStringList found;
    if (interruption)
        found += "unfinished";
    if (cited.isEmpty())
        found += "no_citation";
    if (!std::ranges::all_of(cited, &Citation::holds))
        found += "bad_citation";
    return found;
}

QString Answer::verdict() const
{
    if (isComplete())
        return Tr::tr(
            "Every citation is within the evidence. Whether the lines bear it out is for you to judge.");
    const QList<Citation> cited = citations();
    QStringList sentences{Tr::tr("Partial answer.")};
    if (cited.isEmpty())
        sentences += Tr::tr("It cites nothing.");
    if (const auto failed = cited.size() - std::ranges::count_if(cited, &Citation::holds))
        sentences += Tr::tr("%n citation(s) failed the check.", nullptr, int(failed));
    if (interruption)
        sentences += Tr::tr("The model did not finish: %1").arg(*interruption);
    return sentences.join(' ');
}

QJsonObject Answer::toJson() const
{
    QJsonArray stretches;
    QJsonArray cited;
    for (const Part &part : parts) {
        stretches +=
            QJsonObject{{"text", part.text},
                        {"citation", part.citation ? QJsonValue(cited.size()) : QJsonValue()}};
        if (part.citation)
            cited += part.citation->toJson();
    }
    return {{"text", text()},
            {"parts", stretches},
            {"citations", cited},
            {"warnings", QJsonArray::fromStringList(faults())}};
}

Answer checkedAnswer(const llm::Reply &reply, const Evidence &evidence,
                     const library::Library &store)
{
    Answer answer{partsOf(reply.text.trimmed().left(limits::answerCharacters), evidence)};
    if (!reply.isComplete())
        answer.interruption = reply.problem;
    else if (reply.text.size() > limits::answerCharacters)
        answer.interruption = Tr::tr("the reply is too long");

    QSet<QString> confirmed;
    for (const Passage &passage : evidence.passages) {
        const Result<library::Document> now =
            store.stat(passage.place.path, {.revision = evidence.revision});
        if (now && now->file.contentHash == passage.contentHash)
            confirmed += passage.place.path;
    }
    for (Part &part : answer.parts) {
        std::optional<Citation> &citation = part.citation;
        if (citation && citation->holds() && !confirmed.contains(citation->place.path))
            citation->check = Citation::Check::Unconfirmed;
    }
    return answer;
}

Result<Answer> answerTo(const Inquiry &inquiry, const library::Library &store,
                        const llm::Target &target, const llm::AskOptions &options,
                        const Progress &progress)
{
    if (inquiry.evidence.passages.isEmpty())
        return Error{ErrorCode::NotFound, Tr::tr("there is no evidence to answer from")};
    const llm::Reply reply = llm::ask(target, inquiry.outgoing, options, progress);
    if (!reply.text.trimmed().isEmpty())
        return checkedAnswer(reply, inquiry.evidence, store);
    return reply.isComplete() ? Error{ErrorCode::Io, Tr::tr("the model's reply is empty")}
                              : reply.error();
}

QJsonObject outcomeJson(const Evidence &evidence, const std::optional<Answer> &answer)
{
    QJsonObject json = evidence.toJson();
    if (answer)
        json["status"] = answer->isComplete() ? "complete" : "partial";
    else
        json["status"] = evidence.passages.isEmpty() ? "no_evidence" : "evidence_only";
    json["answer"] = answer ? QJsonValue(answer->toJson()) : QJsonValue();
    return json;
}

} // namespace cairn::assistant
