#include "itemfields.h"

#include "engine/base/tr.h"
#include "engine/memory/memory.h"

#include <QRegularExpression>

namespace cairn {
namespace {

using memory::Item;

QString Item::*memberFor(ItemField::Role role)
{
    switch (role) {
    case ItemField::Role::Id:
        return &Item::id;
    case ItemField::Role::Title:
        return &Item::title;
    case ItemField::Role::Reason:
        return &Item::reason;
    case ItemField::Role::Type:
        return &Item::type;
    case ItemField::Role::By:
        return &Item::by;
    default:
        return &Item::text;
    }
}

} // namespace

QString ItemField::valueIn(const Item &item) const
{
    return role == Role::Satisfies ? item.satisfies.join(", ") : item.*memberFor(role);
}

void ItemField::setValue(Item &item, const QString &value) const
{
    static const QRegularExpression separator(R"([\s,;]+)");
    if (role == Role::Satisfies)
        item.satisfies = value.toUpper().split(separator, Qt::SkipEmptyParts);
    else
        item.*memberFor(role) = role == Role::Id || role == Role::By ? value.toUpper() : value;
}

QList<ItemField> fieldsOf(Item::Kind kind)
{
    using Role = ItemField::Role;
    const ItemField id{Role::Id, Tr::tr("Id")};
    const ItemField title{Role::Title, Tr::tr("Title")};
    const ItemField reason{Role::Reason, Tr::tr("Reason")};
    switch (kind) {
    case Item::Kind::Status:
        return {{Role::Text, labelOf(kind), memory::stateStatuses}};
    case Item::Kind::Model:
        return {{Role::Text, labelOf(kind), memory::modelLevels}};
    case Item::Kind::Requirement:
        return {id,
                title,
                {Role::Text, Tr::tr("Statement")},
                {Role::Type, Tr::tr("Type"), memory::requirementTypes}};
    case Item::Kind::Decision:
        return {
            id, title, {Role::Text, labelOf(kind)}, reason, {Role::Satisfies, Tr::tr("Satisfies")}};
    case Item::Kind::Supersession:
        return {id, {Role::By, Tr::tr("Superseded by")}, reason};
    case Item::Kind::Term:
        return {{Role::Title, labelOf(kind)}, {Role::Text, Tr::tr("Definition")}};
    default:
        return {{Role::Text, labelOf(kind)}};
    }
}

QString memoryWord(const QString &value)
{
    const std::pair<QStringView, QString> known[] = {
        {u"IN_PROGRESS", Tr::tr("In progress")},
        {u"BLOCKED", Tr::tr("Blocked")},
        {u"COMPLETED", Tr::tr("Completed")},
        {u"Medium", Tr::tr("Medium")},
        {u"High", Tr::tr("High")},
        {u"draft", Tr::tr("Draft")},
        {u"deprecated", Tr::tr("Deprecated")},
        {u"superseded", Tr::tr("Superseded")},
        {u"functional", Tr::tr("Functional")},
        {u"security", Tr::tr("Security")},
        {u"performance", Tr::tr("Performance")},
        {u"compliance", Tr::tr("Compliance")},
    };
    for (const auto &[stored, word] : known) {
        if (stored == value)
            return word;
    }
    return value;
}

} // namespace cairn
