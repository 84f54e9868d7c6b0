#include "extract.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/text.h"

namespace cairn::memory {
namespace {

/// YAML reads a JSON string as it is.
QString yamlText(const QString &text)
{
    return QString::fromUtf8(JsonWriter().value(text).take());
}

QString yamlEntry(const QList<std::pair<QString, QString>> &fields,
                  const QStringList &satisfies = {})
{
    QStringList parts;
    for (const auto &[key, value] : fields) {
        if (!value.isEmpty())
            parts += key + ": " + yamlText(value);
    }
    if (!satisfies.isEmpty())
        parts += "satisfies: [" + satisfies.join(", ") + ']';
    return '{' + parts.join(", ") + '}';
}

QString yamlValue(const Item &item)
{
    switch (item.kind) {
    case Item::Kind::Requirement:
        return yamlEntry({{"id", item.id},
                          {"type", item.type},
                          {"title", item.title},
                          {"statement", item.text}});
    case Item::Kind::Decision:
        return yamlEntry({{"id", item.id},
                          {"title", item.title},
                          {"decision", item.text},
                          {"reason", item.reason}},
                         item.satisfies);
    case Item::Kind::Supersession:
        return yamlEntry({{"id", item.id}, {"by", item.by}, {"reason", item.reason}});
    case Item::Kind::Term:
        return yamlEntry({{"term", item.title}, {"definition", item.text}});
    default:
        return yamlText(item.text);
    }
}

} // namespace

QString writtenBlock(const Update &update)
{
    // In the order of Item::Kind, which is also the order of an extraction's items.
    static const QStringList keys = {"active_task",       "status",
                                     "recommended_model", "completed_items",
                                     "new_facts",         "rejected_hypotheses",
                                     "next_action",       "new_requirements",
                                     "new_decisions",     "superseded_decisions",
                                     "new_glossary_terms"};
    QStringList lines = {
        "```pactx-update", "version: " + yamlText(update.version),
        "base_revision: " + yamlText(update.baseRevision),
        "source: " + yamlEntry({{"type", update.source.type}, {"model", update.source.model}})};
    std::optional<Item::Kind> last;
    for (const Item &item : update.items) {
        const QString indent = item.belongsToState() ? "  " : "";
        const QString &key = keys.at(int(item.kind));
        if (!last && item.belongsToState())
            lines += "state:";
        if (!holdsOneValue(item.kind) && last != item.kind)
            lines += indent + key + ':';
        last = item.kind;

        const QString margin = holdsOneValue(item.kind) ? indent : indent + "  ";
        for (const QString &remark : {item.evidence.citation(), item.evidence.warning()}) {
            if (!remark.isEmpty())
                lines += margin + "# " + singleLine(remark, 500).remove('`');
        }
        lines += margin + (item.included ? "" : "# ")
                 + (holdsOneValue(item.kind) ? key + ": " : "- ") + yamlValue(item);
    }
    return lines.join('\n') + "\n```";
}

} // namespace cairn::memory
