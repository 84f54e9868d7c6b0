#include "sharingcommands.h"

#include "packaccess.h"

#include "engine/base/platform.h"
#include "engine/base/text.h"
#include "engine/care/sharing/bundle.h"
#include "engine/care/sharing/citations.h"
#include "engine/care/sharing/push.h"

#include <QDir>
#include <QJsonArray>
#include <QLocale>

namespace cairn::cli {
namespace {

using SendShipment = std::function<Result<QList<ObjectId>>(const Shipment &)>;

Sources sourcesFlag(const Call &call)
{
    return call.has("with-source") ? Sources::GoAlong : Sources::StayHome;
}

Result<QList<ObjectId>> packsChosenToLeave(const Call &call, const Store &store)
{
    for (const QString flag : {"allow", "disallow"}) {
        for (const QString &fingerprint : call.parser.values(flag))
            CAIRN_TRY(secrets::Allowed::set(store.projectRoot(), fingerprint, flag == u"allow"));
    }
    const QStringList ids = call.arguments.mid(1);
    if (ids.isEmpty() && !call.has("all") && !call.has("attested"))
        return Error{ErrorCode::Invalid,
                     Tr::tr("choose what leaves: name packs, or give --attested or --all")};
    QList<ObjectId> packs;
    for (const QString &id : ids) {
        CAIRN_ASSIGN(packs.emplace_back(), resolvePack(store, id));
    }
    if (call.has("attested")) {
        CAIRN_ASSIGN(const QList<ObjectId> attested, attestedPacks(store));
        packs += attested;
    }
    if (call.has("all")) {
        CAIRN_ASSIGN(const QList<ObjectId> all, store.packs());
        packs += preferRedacted(store, all);
    }
    return packs;
}

QString shipmentSize(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString secretLine(const FoundSecret &secret)
{
    const secrets::Finding &finding = secret.finding;
    const QString pattern = finding.isAllowed ? Tr::tr("allowed: %1, in %2 [%3]")
                            : finding.isGuess ? Tr::tr("check: %1, in %2 [%3]")
                                              : Tr::tr("BLOCKS: %1, in %2 [%3]");
    return pattern.arg(finding.description(), secret.where, finding.fingerprint);
}

void printShipment(const Call &call, const Shipment &shipment, const QString &destination)
{
    Console &out = call.console;
    out.line(Tr::tr("To %1:").arg(destination));
    for (const OutgoingPack &pack : shipment.packs) {
        QString line = "  " + pack.summary.pack.shortHex() + "  "
                       + ctxTime(pack.summary.created).left(10)
                       + shipmentSize(pack.bytes).rightJustified(11) + "  "
                       + singleLine(pack.summary.title, 60);
        if (!pack.redactedFrom.isNull())
            line += "  (" + Tr::tr("redacted from %1").arg(pack.redactedFrom.shortHex()) + ')';
        out.line(line);
        for (const FoundSecret &secret : pack.secrets)
            out.line("      " + secretLine(secret));
    }
    out.line(Tr::tr("%n pack(s), %1: every prompt, command, output and file text in them.", nullptr,
                    int(shipment.packs.size()))
                 .arg(shipmentSize(shipment.bytes()))
             + ' '
             + (sourcesFlag(call) == Sources::GoAlong ? Tr::tr("Kept transcripts go too.")
                                                      : Tr::tr("Kept transcripts stay here.")));
}

QJsonObject shipmentJson(const Shipment &shipment, const QList<ObjectId> &sent)
{
    const QSet<ObjectId> wasSent(sent.begin(), sent.end());
    QJsonArray packs;
    for (const OutgoingPack &pack : shipment.packs) {
        QJsonArray found;
        for (const FoundSecret &secret : pack.secrets) {
            QJsonObject entry = secret.finding.toJson();
            entry["where"] = secret.where;
            found += entry;
        }
        packs += QJsonObject{
            {"pack", pack.summary.pack.hex()},
            {"title", pack.summary.title},
            {"redacted_from", pack.redactedFrom.isNull() ? QJsonValue() : pack.redactedFrom.hex()},
            {"objects", pack.objects.size() + pack.chunks.size()},
            {"bytes", pack.bytes},
            {"with_source", !pack.chunks.isEmpty()},
            {"secrets", found},
            {"blocked", pack.isBlocked()},
            {"sent", wasSent.contains(pack.summary.pack)}};
    }
    return {{"packs", packs}, {"sent", sent.size()}, {"blocked", shipment.blocked().size()}};
}

void explainBlock(const Call &call, const Store &store, const Shipment &shipment,
                  const Error &refusal)
{
    call.console.notice(refusal.message);
    const QList<Verification> attested = call.has("attested")
                                             ? attestedFiles(store.projectRoot(), {}).valueOr({})
                                             : QList<Verification>();
    QStringList unredacted;
    for (const ObjectId &pack : shipment.blocked()) {
        const ObjectId copy = preferRedacted(store, {pack}).first();
        if (copy == pack) {
            unredacted += pack.shortHex();
            continue;
        }
        call.console.notice(
            Tr::tr("%1 already has the redacted copy %2").arg(pack.shortHex(), copy.shortHex()));
        for (const Verification &file : attested) {
            if (file.pack == pack)
                call.console.notice(
                    Tr::tr(
                        "the sidecar of %1 still names the original: move it with 'cairn redact %2 --attest', or delete it if the file holds the secret")
                        .arg(singleLine(file.path), pack.shortHex()));
        }
    }
    if (!unredacted.isEmpty())
        call.console.notice(
            Tr::tr(
                "'cairn redact %1' makes clean copies; --allow FINGERPRINT lets through a value that is no secret")
                .arg(unredacted.join(' ') + (call.has("attested") ? " --attest" : "")));
}

/// Shows what will leave, and sends it unless a secret, --dry-run or a person says no.
Result<int> reviewAndSend(const Call &call, const Store &store, const QList<ObjectId> &packs,
                          const QString &destination, const SendShipment &send)
{
    CAIRN_ASSIGN(const Shipment shipment,
                 reviewShipment(store, packs, sourcesFlag(call),
                                call.console.progress(Tr::tr("Looking for secrets"))));
    const bool isJson = call.has("json");
    if (!isJson && !shipment.packs.isEmpty())
        printShipment(call, shipment, destination);

    const Result<void> mayLeave = shipment.checkMayLeave();
    const bool wouldSend = mayLeave && !shipment.packs.isEmpty() && !call.has("dry-run");
    const bool isDeclined = wouldSend && canAskPerson(call) && !call.has("yes")
                            && !personAgrees(call, Tr::tr("Send these?"));
    QList<ObjectId> sent;
    if (wouldSend && !isDeclined) {
        CAIRN_ASSIGN(sent, send(shipment));
    }
    if (isJson)
        call.console.json(shipmentJson(shipment, sent));
    else if (shipment.packs.isEmpty())
        call.console.line(Tr::tr("Nothing new to send to %1.").arg(destination));
    else if (mayLeave)
        call.console.line(sent.isEmpty() ? Tr::tr("Nothing was sent.")
                                         : Tr::tr("Sent %n pack(s).", nullptr, int(sent.size())));
    if (!mayLeave)
        explainBlock(call, store, shipment, mayLeave.error());
    return mayLeave && !isDeclined ? 0 : 1;
}

Result<int> runPush(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    CAIRN_ASSIGN(const Remote remote, findRemote(store.projectRoot(), call.arguments.value(0),
                                                 Remote::Use::Push, Prompts::Allowed));
    CAIRN_ASSIGN(QList<ObjectId> packs, packsChosenToLeave(call, store));
    const Resend resend = call.has("again") ? Resend::Always : Resend::Never;
    if (resend == Resend::Never) {
        CAIRN_ASSIGN(packs, packsToPush(store, remote, packs, sourcesFlag(call)));
    }
    return reviewAndSend(call, store, packs, remote.description(), [&](const Shipment &shipment) {
        return push(store, remote, shipment, resend, call.console.progress(Tr::tr("Pushing")));
    });
}

Result<int> runBundle(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    const QString path = call.arguments.first();
    // It also keeps a slip from writing over some other file.
    if (!isBundlePath(path))
        return Error{ErrorCode::Invalid,
                     Tr::tr("a bundle's name must end in %1").arg(bundleSuffix)};
    CAIRN_ASSIGN(const QList<ObjectId> packs, packsChosenToLeave(call, store));
    return reviewAndSend(
        call, store, packs, singleLine(QDir::toNativeSeparators(path)),
        [&](const Shipment &shipment) -> Result<QList<ObjectId>> {
            CAIRN_TRY(writeBundle(store, shipment, path, call.console.progress(Tr::tr("Writing"))));
            return shipment.ids();
        });
}

QList<QCommandLineOption> shipmentOptions()
{
    return {{"attested", Tr::tr("Choose the packs that the project's sidecars name")},
            {"all", Tr::tr("Choose every pack, or the copy that you redacted from it")},
            {"with-source", Tr::tr("Also send the transcripts that were kept with them")},
            {"dry-run", Tr::tr("Show what would leave, and send nothing")},
            {{"y", "yes"}, Tr::tr("Do not ask before sending")},
            {"allow", Tr::tr("Let this secret through from now on"), "FINGERPRINT"},
            {"disallow", Tr::tr("Take back an earlier --allow"), "FINGERPRINT"},
            jsonOption()};
}

} // namespace

bool canAskPerson(const Call &call)
{
    return !call.has("json") && platform::isTerminal(stdin) && platform::isTerminal(stderr);
}

bool personAgrees(const Call &call, const QString &question)
{
    const QString answer = call.console.ask(Tr::tr("%1 (y/N)").arg(question)).value_or("");
    return QStringList{"y", "yes", "s", "sim"}.contains(answer, Qt::CaseInsensitive);
}

Command pushCommand()
{
    return {
        .name = "push",
        .usage = "[remote] [id]...",
        .summary = Tr::tr("Send chosen packs to a git remote"),
        .description = Tr::tr(
            "The remote is a name or an address, and by default origin. No branch changes. It lists what will leave, and a likely secret blocks it."),
        .maxArguments = Command::unlimited,
        .completes = Command::Completes::Packs,
        .options = shipmentOptions()
                   << QCommandLineOption("again", Tr::tr("Replace the remote's copies too")),
        .run = runPush};
}

Command bundleCommand()
{
    return {.name = "bundle",
            .usage = "<file.cairn> [id]...",
            .summary = Tr::tr("Write chosen packs to one file, which 'pull' or the window opens"),
            .minArguments = 1,
            .maxArguments = Command::unlimited,
            .completes = Command::Completes::Packs,
            .options = shipmentOptions(),
            .run = runBundle};
}

} // namespace cairn::cli
