#pragma once

#include "engine/memory/update.h"

namespace cairn {

/// One part of an update's item, as a review shows and corrects it.
struct ItemField
{
    enum class Role { Id, Title, Text, Reason, Type, Satisfies, By };

    Role role = Role::Text;
    QString label;
    QStringList choices; ///< Empty if any text will do.

    bool isProse() const
    {
        return choices.isEmpty() && (role == Role::Text || role == Role::Reason);
    }
    QString valueIn(const memory::Item &item) const;
    void setValue(memory::Item &item, const QString &value) const;
};

/// Every field that an item of this kind writes, in reading order.
QList<ItemField> fieldsOf(memory::Item::Kind kind);

/// A status, type or level of the format in the user's language; any other value as it is.
QString memoryWord(const QString &value);

} // namespace cairn
