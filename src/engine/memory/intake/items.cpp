#include "items.h"

#include "canonical.h"
#include "schema.h"

#include "engine/base/tr.h"
#include "engine/memory/format/document.h"

namespace cairn::memory {
namespace {

/// All the text of a value, even where a list or map stands in the place of text.
QString flattened(const yaml::Node &node)
{
    QStringList lines;
    for (size_t i = 0; i < node.values.size(); ++i) {
        const QString label = node.isMap() ? flattened(node.keys[i]) + ": " : "- ";
        lines += (label + flattened(node.values[i])).trimmed();
    }
    return node.isScalar() ? node.toText() : lines.join('\n');
}

QString unlessAuto(const yaml::Node &id)
{
    const QString text = id.toText().toUpper();
    return text == u"AUTO" ? QString() : text;
}

class ItemReader
{
public:
    explicit ItemReader(int firstLine) : m_firstLine(firstLine) {}

    Update read(const yaml::Node &block)
    {
        m_update.version = schemaVersion(block);
        m_update.baseRevision = flattened(block[u"base_revision"]);
        noticeUnknown(block, {}, schema::topLevel);
        readSource(block[u"source"]);
        readState(block[u"state"]);
        for (const QString &key : schema::entryLists) {
            const yaml::Node &list = block[key];
            if (!list.isList())
                ignore(list, Tr::tr("%1 is not a list, so this is left out: %2"), key);
            for (size_t i = 0; list.isList() && i < list.values.size(); ++i)
                readEntry(key, list.values[i]);
        }
        return m_update;
    }

private:
    void ignore(const yaml::Node &value, const QString &message, const QString &field)
    {
        if (const QString text = flattened(value); !text.isEmpty()) {
            m_update.notices.append(
                {Notice::Kind::Ignored, m_firstLine + value.line, message.arg(field, text)});
        }
    }

    void noticeUnknown(const yaml::Node &map, const QString &parent, const QStringList &known)
    {
        if (!map.isMap())
            return ignore(map, Tr::tr("%1 lacks its fields, so this is left out: %2"), parent);
        for (size_t i = 0; i < map.keys.size(); ++i) {
            const QString key = flattened(map.keys[i]);
            if (known.contains(key))
                continue;
            const QString field = parent.isEmpty() ? key : parent + '.' + key;
            const QString text = flattened(map.values[i]);
            m_update.notices.append(
                {Notice::Kind::Ignored, m_firstLine + map.keys[i].line,
                 text.isEmpty() ? Tr::tr("%1 is not a known field").arg(field)
                                : Tr::tr("%1 is not a known field, so this is left out: %2")
                                      .arg(field, text)});
        }
    }

    void readSource(const yaml::Node &source)
    {
        noticeUnknown(source, "source", {"type", "model", "session_topic"});
        if (!source.isMap())
            return;
        const QString type = source[u"type"].toText().toLower();
        m_update.source = {type.isEmpty() ? schema::sourceTypes.first() : type,
                           flattened(source[u"model"]), flattened(source[u"session_topic"])};
        for (const QString &suspicion :
             suspicionsAbout({.title = m_update.source.model, .text = m_update.source.topic}))
            m_update.notices.append(
                {Notice::Kind::Suspicious, m_firstLine + source.line, "source: " + suspicion});
    }

    void addText(Item::Kind kind, const yaml::Node &value)
    {
        if (const QString text = flattened(value); !text.isEmpty())
            m_update.items.append({.kind = kind, .text = text});
    }

    void readState(const yaml::Node &state)
    {
        using enum Item::Kind;
        static const QStringList keys = {"active_task",     "status",    "recommended_model",
                                         "completed_items", "new_facts", "rejected_hypotheses",
                                         "next_action"};
        static const QList<Item::Kind> kinds = {Task, Status,   Model,     Completed,
                                                Fact, Rejected, NextAction};
        noticeUnknown(state, "state", keys);
        for (qsizetype i = 0; i < keys.size(); ++i) {
            const yaml::Node &value = state[keys[i]];
            const bool holdsItems = value.isList() && schema::textLists.contains(keys[i]);
            for (const yaml::Node &text : holdsItems ? value.values : std::vector{value})
                addText(kinds[i], text);
        }
    }

    void readEntry(const QString &key, const yaml::Node &entry)
    {
        const auto text = [&entry](QStringView field) { return flattened(entry[field]); };
        Item item{.id = unlessAuto(entry[u"id"])};
        if (key == u"new_requirements") {
            noticeUnknown(entry, key, {"id", "type", "title", "statement"});
            item.kind = Item::Kind::Requirement;
            item.title = text(u"title");
            item.text = text(u"statement");
            item.type = text(u"type").toLower();
        } else if (key == u"new_decisions") {
            noticeUnknown(entry, key, {"id", "title", "reason", "decision", "satisfies"});
            item.kind = Item::Kind::Decision;
            item.title = text(u"title");
            item.text = text(u"decision");
            item.reason = text(u"reason");
            item.satisfies = idsIn(entry[u"satisfies"]);
            item.satisfies.removeAll(QString());
            if (entry[u"satisfies"].isMap())
                ignore(entry[u"satisfies"], Tr::tr("%1 is not a list, so this is left out: %2"),
                       "satisfies");
        } else if (key == u"superseded_decisions") {
            noticeUnknown(entry, key, {"id", "by", "reason"});
            item.kind = Item::Kind::Supersession;
            item.by = unlessAuto(entry[u"by"]);
            item.reason = text(u"reason");
        } else {
            noticeUnknown(entry, key, {"term", "definition"});
            item = {.kind = Item::Kind::Term, .title = text(u"term"), .text = text(u"definition")};
        }
        if (entry.isMap())
            m_update.items += item;
    }

    int m_firstLine;
    Update m_update;
};

} // namespace

Update updateFrom(const yaml::Node &block, int firstLine)
{
    return ItemReader(firstLine).read(block);
}

} // namespace cairn::memory
