#include "sharingcommands.h"

#include "engine/base/text.h"
#include "engine/care/sharing/citations.h"
#include "engine/care/sharing/pull.h"

#include <QDir>
#include <QJsonArray>

namespace cairn::cli {
namespace {

QJsonObject pullJson(const PullReport &report)
{
    const auto hashes = [](const QList<ObjectId> &packs) {
        QJsonArray array;
        for (const ObjectId &pack : packs)
            array += pack.hex();
        return array;
    };
    QJsonArray refused;
    for (const RefusedPack &pack : report.refused)
        refused += QJsonObject{
            {"name", pack.name}, {"code", nameOf(pack.error.code)}, {"reason", pack.error.message}};
    return {{"added", hashes(report.added)},
            {"completed", hashes(report.completed)},
            {"forgotten", hashes(report.forgotten)},
            {"unchanged", report.unchanged},
            {"refused", refused}};
}

void noteRefusedPacks(const Call &call, const PullReport &report)
{
    for (const RefusedPack &pack : report.refused)
        call.console.notice(singleLine(pack.describe(), 1000));
}

Result<int> runPull(const Call &call)
{
    const QString root = Store::projectRootFor(QDir::currentPath());
    CAIRN_ASSIGN(const int megabytes, call.number("max-size"));
    PullOptions options{.prefixes = call.arguments.mid(1), .maxPackBytes = megabytes * limits::MiB};
    if (call.has("attested")) {
        CAIRN_ASSIGN(const QList<Verification> files, attestedFiles(root));
        options.packs = missingPacksOf(files);
    }
    PullReport report;
    if (!call.has("attested") || !options.packs.isEmpty() || !options.prefixes.isEmpty()) {
        CAIRN_ASSIGN(report, pullFrom(root, call.arguments.value(0), options, Prompts::Allowed,
                                      call.console.progress(Tr::tr("Pulling"))));
    }
    if (call.has("json"))
        call.console.json(pullJson(report));
    else
        call.console.line(report.summary());
    noteRefusedPacks(call, report);
    return report.refused.isEmpty() ? 0 : 1;
}

} // namespace

bool offerMissingPacks(const Call &call, const QString &projectRoot,
                       const QList<Verification> &files)
{
    const QList<ObjectId> missing = missingPacksOf(files);
    const int count = int(missing.size());
    if (count == 0)
        return false;
    if (!call.has("fetch") && !call.has("from")) {
        const Result<Remote> remote = findRemote(projectRoot, {}, Remote::Use::Pull);
        if (!remote)
            return false;
        if (!canAskPerson(call)) {
            call.console.notice(
                Tr::tr("--fetch would look for %n missing pack(s) on %1", nullptr, count)
                    .arg(remote->description()));
            return false;
        }
        if (!personAgrees(call, Tr::tr("Fetch %n missing pack(s) from %1?", nullptr, count)
                                    .arg(remote->description())))
            return false;
    }
    // What is here is still worth a verdict when the remote cannot be reached.
    const Result<PullReport> report =
        pullFrom(projectRoot, call.value("from"), {.packs = missing}, Prompts::Allowed,
                 call.console.progress(Tr::tr("Pulling")));
    if (!report) {
        call.console.notice(report.error().message);
        return false;
    }
    noteRefusedPacks(call, *report);
    return !report->added.isEmpty();
}

Command pullCommand()
{
    return {
        .name = "pull",
        .usage = "[remote|file.cairn] [id]...",
        .summary = Tr::tr("Bring packs from a git remote or a bundle, checking every hash"),
        .description = Tr::tr(
            "Without ids it brings all that the store lacks. A named pack that is here already is repaired. It exits with 1 if it refused any."),
        .maxArguments = Command::unlimited,
        .completes = Command::Completes::Files,
        .options = {{"attested", Tr::tr("Choose the packs that the project's sidecars name")},
                    {"max-size", Tr::tr("Refuse a pack that brings more megabytes than this"), "MB",
                     QString::number(limits::pulledPackBytes / limits::MiB)},
                    jsonOption()},
        .run = runPull};
}

} // namespace cairn::cli
