#include "memoryreview.h"

#include "engine/base/text.h"
#include "engine/git/textdiff.h"

namespace cairn::cli {
namespace {

using memory::Change;
using memory::Item;
using memory::Notice;

/// Further lines carry a bar, so that stored text cannot pose as a part of the review.
void printWhole(Console &console, const QString &label, const QString &text)
{
    console.line(label + QString(text).replace('\n', "\n       | "));
}

void printDetail(Console &console, const QString &label, const QString &text)
{
    if (!text.isEmpty())
        printWhole(console, "       " + label + ": ", text);
}

void printChange(Console &console, qsizetype number, const Change &change)
{
    const QChar mark = QStringView(u"+~=-").at(int(change.outcome));
    printItem(console, QString::number(number).rightJustified(3) + ". " + mark + ' ', change.item);
    if (change.item.kind == Item::Kind::Supersession)
        printDetail(console, Tr::tr("title"), change.previous);
    else if (change.previous != change.item.text)
        printDetail(console, change.isWritten() ? Tr::tr("replaces") : Tr::tr("stays"),
                    change.previous);
    const QString warning = change.item.evidence.warning();
    printDetail(console, Tr::tr("evidence"), change.item.evidence.citation());
    printDetail(console, Tr::tr("warning"), warning);
    if (change.outcome == Change::Outcome::LeftOut)
        printDetail(console, Tr::tr("skipped"),
                    warning.isEmpty() ? Tr::tr("You left it out")
                                      : Tr::tr("--also %1 takes it").arg(number));
    printDetail(console, change.isWritten() ? Tr::tr("note") : Tr::tr("skipped"), change.note);
    for (const QString &suspicion : change.suspicions)
        printDetail(console, Tr::tr("SUSPICIOUS"), suspicion);
}

void printNotice(Console &console, const Notice &notice)
{
    const QStringList labels = {Tr::tr("Repaired, line %1: "), Tr::tr("Ignored, line %1: "),
                                Tr::tr("SUSPICIOUS, line %1: ")};
    printWhole(console,
               notice.line > 0 ? labels.at(int(notice.kind)).arg(notice.line) : Tr::tr("Note: "),
               notice.message);
}

QJsonObject changeJson(qsizetype number, const Change &change)
{
    QJsonObject json = memoryItemJson(change.item);
    json.insert("number", number);
    json.insert("outcome",
                QStringList{"added", "replaced", "skipped", "left_out"}.at(int(change.outcome)));
    json.insert("previous", change.previous);
    json.insert("note", change.note);
    if (const memory::Evidence &evidence = change.item.evidence; evidence != memory::Evidence()) {
        QJsonObject cited{{"quote", evidence.quote},
                          {"proven", !evidence.isUnproven()},
                          {"warning", evidence.warning()}};
        if (evidence.place)
            cited.insert(nameOf(evidence.place->part), evidence.place->position);
        json.insert("evidence", cited);
    }
    json.insert("suspicions", QJsonArray::fromStringList(change.suspicions));
    return json;
}

Result<QString> diffOfFile(const memory::FileChange &file)
{
    CAIRN_ASSIGN(const TextDiff diff,
                 diffTexts(file.before.value_or(QByteArray()), file.after.value_or(QByteArray())));
    return "--- " + (file.before ? "a/" + file.path : "/dev/null") + "\n+++ "
           + (file.after ? "b/" + file.path : "/dev/null") + '\n' + unifiedDiff(diff);
}

} // namespace

void printItem(Console &console, const QString &lead, const Item &item)
{
    const QString label =
        lead + memory::labelOf(item.kind) + (item.id.isEmpty() ? "" : ' ' + item.id);
    const QString headline = item.belongsToState() ? item.text : item.title;
    printWhole(console, headline.isEmpty() ? label : label + ": ", headline);
    printDetail(console, Tr::tr("type"), item.type);
    printDetail(console, Tr::tr("superseded by"), item.by);
    if (!item.belongsToState())
        printDetail(console, Tr::tr("text"), item.text);
    printDetail(console, Tr::tr("reason"), item.reason);
    printDetail(console, Tr::tr("satisfies"), item.satisfies.join(", "));
}

void printPlan(Console &console, const memory::Plan &plan)
{
    const memory::Update &update = plan.update;
    console.line(Tr::tr("Schema version: %1").arg(update.version));
    console.line(Tr::tr("Base revision:  %1")
                     .arg(update.baseRevision.isEmpty() ? "-" : singleLine(update.baseRevision)));
    console.line(Tr::tr("Canonical hash: %1").arg(update.hash.hex()));
    if (const QString source = singleLine(update.source.model + ' ' + update.source.topic);
        !source.isEmpty())
        console.line(Tr::tr("Source:         %1").arg(source));
    if (plan.isStale)
        printWhole(console, Tr::tr("Stale Context: "), memory::staleError(plan).message);
    for (const Notice &notice : update.notices)
        printNotice(console, notice);
    console.line();

    for (qsizetype i = 0; i < plan.changes.size(); ++i)
        printChange(console, i + 1, plan.changes[i]);
    for (const memory::LinkChange &link : plan.links) {
        const QString requirement = singleLine(link.requirement);
        if (!link.added.isEmpty())
            console.line("     + "
                         + Tr::tr("%1 is satisfied by %2")
                               .arg(requirement, singleLine(link.added.join(", "))));
        if (!link.removed.isEmpty())
            console.line("     - "
                         + Tr::tr("%1 is no longer satisfied by %2")
                               .arg(requirement, singleLine(link.removed.join(", "))));
    }

    QStringList paths;
    for (const memory::FileChange &file : plan.files)
        paths += singleLine(file.path);
    if (plan.isAlreadyApplied)
        console.line(Tr::tr("This update is already applied, so there is nothing to do."));
    else
        console.line('\n'
                     + (paths.isEmpty() ? Tr::tr("No memory file changes.")
                                        : Tr::tr("Files: %1").arg(paths.join(", "))));
    if (!plan.absent.isEmpty())
        console.line(
            Tr::tr("These items of it are not in the memory; add any that you want to state.md:"));
    for (const Item &item : plan.absent)
        printItem(console, "     ", item);
}

QJsonObject memoryItemJson(const Item &item)
{
    QJsonObject json{{"kind", memory::nameOf(item.kind)}};
    const QList<std::pair<QString, QString>> texts = {{"id", item.id},     {"title", item.title},
                                                      {"text", item.text}, {"reason", item.reason},
                                                      {"type", item.type}, {"by", item.by}};
    for (const auto &[key, text] : texts) {
        if (!text.isEmpty())
            json.insert(key, text);
    }
    if (!item.satisfies.isEmpty())
        json.insert("satisfies", QJsonArray::fromStringList(item.satisfies));
    return json;
}

QJsonObject memoryPlanJson(const memory::Plan &plan)
{
    QJsonArray notices;
    for (const Notice &notice : plan.update.notices) {
        notices += QJsonObject{
            {"kind", QStringList{"repaired", "ignored", "suspicious"}.at(int(notice.kind))},
            {"line", notice.line},
            {"message", notice.message}};
    }
    QJsonArray changes;
    for (const Change &change : plan.changes)
        changes += changeJson(changes.size() + 1, change);
    QJsonArray links;
    for (const memory::LinkChange &link : plan.links) {
        links += QJsonObject{{"requirement", link.requirement},
                             {"added", QJsonArray::fromStringList(link.added)},
                             {"removed", QJsonArray::fromStringList(link.removed)}};
    }
    QJsonArray absent;
    for (const Item &item : plan.absent)
        absent += memoryItemJson(item);
    return {{"hash", plan.update.hash.hex()},
            {"version", plan.update.version},
            {"base_revision", plan.update.baseRevision},
            {"revision", plan.revision},
            {"stale", plan.isStale},
            {"notices", notices},
            {"changes", changes},
            {"links", links},
            {"absent", absent},
            {"files", memoryFilesJson(plan.files)}};
}

Result<void> printFileDiffs(Console &console, const QList<memory::FileChange> &files)
{
    for (const memory::FileChange &file : files) {
        CAIRN_ASSIGN(const QString diff, diffOfFile(file));
        console.line('\n' + diff.chopped(1));
    }
    return {};
}

QJsonArray memoryFilesJson(const QList<memory::FileChange> &files)
{
    QJsonArray json;
    for (const memory::FileChange &file : files) {
        json += QJsonObject{{"path", file.path},
                            {"action", !file.before ? "create"
                                       : file.after ? "edit"
                                                    : "delete"},
                            {"diff", diffOfFile(file).valueOr({})}};
    }
    return json;
}

} // namespace cairn::cli
