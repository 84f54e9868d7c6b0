#include "proposals.h"

#include "approvals.h"
#include "log/ledger.h"
#include "reply.h"
#include "sessionfiles.h"

#include "engine/base/json.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace cairn::memory {
namespace {

const QString proposalsFolder = sessionsFolder + "/proposals";
const QString proposalPrefix = QStringLiteral("PROP-");

QString proposalFile(const QString &id)
{
    return proposalsFolder + '/' + id + ".json";
}

QString proposalIdFor(const QString &hex)
{
    return proposalPrefix + hex.left(8).toUpper();
}

} // namespace

Result<QString> proposalId(const QString &typed)
{
    static const QRegularExpression shape(R"(\A\s*(?:PROP-)?([0-9a-f]{8,64})\s*\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = shape.match(typed); match.hasMatch())
        return proposalIdFor(match.captured(1));
    return Error{ErrorCode::Invalid,
                 Tr::tr("“%1” is not an id such as %2").arg(singleLine(typed), "PROP-1A2B3C4D")};
}

Result<Proposal> saveProposal(const Folder &folder, const QString &text)
{
    CAIRN_ASSIGN(const Update update, readUpdate(text));
    const Proposal proposal{proposalIdFor(update.hash.hex()), QDateTime::currentDateTimeUtc(), text,
                            update};
    const QStringList waiting = listIn(folder, proposalsFolder, ".json");
    if (waiting.size() >= limits::waitingProposals
        && !waiting.contains(proposalFile(proposal.id))) {
        return Error{ErrorCode::TooLarge,
                     Tr::tr("%1 proposals are waiting already; a person must review some first")
                         .arg(limits::waitingProposals)};
    }

    JsonWriter json;
    json.beginObject()
        .member("proposalId", proposal.id)
        .member("canonicalHash", update.hash.hex())
        .member("proposedAt", timeText(proposal.time));
    for (const Candidate &candidate : readReply(text).candidates) {
        if (candidate.update)
            json.key("payload").raw(candidate.canonical);
    }
    json.member("rawInput", text).key("warnings").beginArray();
    for (const Notice &notice : update.notices)
        json.value(notice.message);
    CAIRN_TRY(writeSessionFile(folder, proposalFile(proposal.id),
                               indentJson(json.endArray().endObject().take())));
    return proposal;
}

Result<Proposal> loadProposal(const Folder &folder, const QString &id)
{
    CAIRN_ASSIGN(const QString name, proposalId(id));
    CAIRN_ASSIGN(const std::optional<QByteArray> bytes, readIn(folder, proposalFile(name)));
    if (!bytes)
        return Error{ErrorCode::NotFound, Tr::tr("no proposal %1 is waiting").arg(name)};
    const QJsonDocument record = parseJson(*bytes);
    const QString text = record["rawInput"].toString();
    const Result<Update> update = readUpdate(text);
    if (!update || proposalIdFor(update->hash.hex()) != name) {
        return Error{ErrorCode::Damaged,
                     Tr::tr("%1 was altered after it was proposed; dismiss it").arg(name)};
    }
    return Proposal{name, timeFrom(record["proposedAt"].toString()), text, *update};
}

QList<Proposal> listProposals(const Folder &folder, QList<Error> &problems)
{
    QList<Proposal> proposals;
    for (const QString &path :
         listIn(folder, proposalsFolder, ".json").mid(0, limits::waitingProposals)) {
        const QString id = QFileInfo(path).completeBaseName();
        if (proposalId(id).valueOr({}) != id)
            continue;
        if (const Result<Proposal> proposal = loadProposal(folder, id))
            proposals += *proposal;
        else if (proposal.error().code != ErrorCode::NotFound)
            problems += proposal.error();
    }
    std::ranges::stable_sort(proposals, std::less(), &Proposal::time);
    return proposals;
}

Result<void> removeProposal(const Folder &folder, const QString &id)
{
    CAIRN_ASSIGN(const QString name, proposalId(id));
    CAIRN_TRY(withdrawApproval(folder, name));
    return writeIn(folder, {{.path = proposalFile(name)}});
}

Result<void> removeAppliedProposals(const Folder &folder, const Memory &memory)
{
    for (const QString &path : listIn(folder, proposalsFolder, ".json")) {
        if (const QString id = QFileInfo(path).completeBaseName(); isProposalApplied(memory, id))
            CAIRN_TRY(removeProposal(folder, id));
    }
    return {};
}

Result<void> removeDamagedProposals(const Folder &folder)
{
    for (const QString &path : listIn(folder, proposalsFolder, ".json")) {
        const QString id = QFileInfo(path).completeBaseName();
        if (const Result<Proposal> proposal = loadProposal(folder, id);
            !proposal && proposal.error().code == ErrorCode::Damaged)
            CAIRN_TRY(removeProposal(folder, id));
    }
    return {};
}

bool isProposalApplied(const Memory &memory, const QString &id)
{
    return std::ranges::any_of(
        memory.ledger, [&id](const LedgerEntry &entry) { return proposalIdFor(entry.hash) == id; });
}

} // namespace cairn::memory
