#include "approvals.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/limits.h"
#include "engine/base/userfolders.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cairn::memory {
namespace {

constexpr int approvalVersion = 1;

QString approvalFile(const Folder &folder, const QString &id)
{
    return userfolders::projectData(folder.projectRoot()) + "/approvals/" + id + ".json";
}

/// All that a plan is made from. An update's own hash overlooks the items that pactx drops, and a
/// revision overlooks which file holds what, so neither is enough.
QString approvalSubject(const Proposal &proposal, const Memory &memory)
{
    QJsonArray basis{proposal.text};
    for (const QString &path : memory.paths())
        basis << path << memory.text(path);
    return ObjectId::of(QJsonDocument(basis).toJson(QJsonDocument::Compact)).hex();
}

} // namespace

Result<void> approveProposal(const Folder &folder, const Proposal &proposal, const Plan &reviewed)
{
    QJsonArray items;
    for (const Item &item : reviewed.update.items) {
        items += QJsonObject{{"kind", nameOf(item.kind)},
                             {"id", item.id},
                             {"title", item.title},
                             {"text", item.text},
                             {"reason", item.reason},
                             {"type", item.type},
                             {"satisfies", QJsonArray::fromStringList(item.satisfies)},
                             {"by", item.by},
                             {"included", item.included}};
    }
    const QJsonObject record{{"version", approvalVersion},
                             {"subject", approvalSubject(proposal, reviewed.basis)},
                             {"items", items}};
    const QString path = approvalFile(folder, proposal.id);
    CAIRN_TRY(makePrivateFolder(QFileInfo(path).path()));
    return writeFile(path, QJsonDocument(record).toJson());
}

std::optional<Update> approvedUpdate(const Folder &folder, const Proposal &proposal,
                                     const Memory &memory)
{
    const QJsonDocument record =
        parseJson(readFile(approvalFile(folder, proposal.id), limits::memoryFileBytes).valueOr({}));
    if (record["version"].toInt() != approvalVersion
        || record["subject"].toString() != approvalSubject(proposal, memory))
        return std::nullopt;

    Update update = proposal.update;
    update.items.clear();
    const QJsonArray items = record["items"].toArray();
    for (const QJsonValue item : items) {
        const std::optional<Item::Kind> kind = kindNamed(item["kind"].toString());
        if (!kind)
            return std::nullopt;
        update.items += {*kind,
                         item["id"].toString(),
                         item["title"].toString(),
                         item["text"].toString(),
                         item["reason"].toString(),
                         item["type"].toString(),
                         item["satisfies"].toVariant().toStringList(),
                         item["by"].toString(),
                         item["included"].toBool()};
    }
    return update;
}

Result<void> withdrawApproval(const Folder &folder, const QString &id)
{
    if (QFile file(approvalFile(folder, id)); !file.remove() && file.exists())
        return writeError(file.fileName(), file.errorString());
    return {};
}

} // namespace cairn::memory
