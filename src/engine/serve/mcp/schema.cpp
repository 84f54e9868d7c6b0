#include "schema.h"

#include "engine/base/text.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace cairn::serve::schema {
namespace {

bool hasType(const QJsonValue &value, const QString &type)
{
    if (type == u"integer")
        return value.isDouble() && std::trunc(value.toDouble()) == value.toDouble();
    return (type == u"number" && value.isDouble()) || (type == u"string" && value.isString())
           || (type == u"boolean" && value.isBool()) || (type == u"object" && value.isObject());
}

/// What the value must be and is not; empty if it fits.
QString unmetRule(const QJsonObject &rule, const QJsonValue &value)
{
    if (const QJsonArray options = rule["anyOf"].toArray(); !options.isEmpty()) {
        QStringList unmet;
        for (const QJsonValue option : options)
            unmet += unmetRule(option.toObject(), value);
        return unmet.contains(QString()) ? QString() : unmet.join(" or ");
    }
    if (rule["type"] == "array") {
        const QJsonArray items = value.toArray();
        const QJsonObject itemRule = rule["items"].toObject();
        const bool fits =
            value.isArray()
            && std::all_of(items.begin(), items.end(), [&itemRule](const QJsonValue &item) {
                   return unmetRule(itemRule, item).isEmpty();
               });
        return fits ? QString() : "an array of " + itemRule["type"].toString() + 's';
    }
    if (!hasType(value, rule["type"].toString()))
        return "of type " + rule["type"].toString();
    if (rule.contains("enum") && !rule["enum"].toArray().contains(value))
        return "one of " + rule["enum"].toVariant().toStringList().join(", ");
    if (rule.contains("minimum") && value.toDouble() < rule["minimum"].toDouble())
        return "at least " + rule["minimum"].toVariant().toString();
    if (rule.contains("maximum") && value.toDouble() > rule["maximum"].toDouble())
        return "at most " + rule["maximum"].toVariant().toString();
    return {};
}

} // namespace

QJsonObject of(const QString &type, const QString &description)
{
    QJsonObject rule{{"type", type}};
    if (!description.isEmpty())
        rule.insert("description", description);
    return rule;
}

QJsonObject integer(const QString &description, qint64 minimum, qint64 maximum)
{
    QJsonObject rule = of("integer", description);
    rule.insert("minimum", minimum);
    rule.insert("maximum", maximum);
    return rule;
}

QJsonObject choice(const QStringList &values, const QString &description)
{
    QJsonObject rule = of("string", description);
    rule.insert("enum", QJsonArray::fromStringList(values));
    return rule;
}

QJsonObject nullable(const QString &type)
{
    return {{"anyOf", QJsonArray{of(type), of("null")}}};
}

QJsonObject listOf(const QJsonObject &item)
{
    return {{"type", "array"}, {"items", item}};
}

QJsonObject arguments(const QJsonObject &properties, const QStringList &required)
{
    return {{"type", "object"},
            {"properties", properties},
            {"required", QJsonArray::fromStringList(required)},
            {"additionalProperties", false}};
}

QJsonObject record(const QJsonObject &properties)
{
    return {{"type", "object"},
            {"properties", properties},
            {"required", QJsonArray::fromStringList(properties.keys())}};
}

Result<QJsonObject> checked(const QJsonObject &schema, QJsonObject given)
{
    const auto misfit = [](const QString &cause) { return Error{ErrorCode::Invalid, cause}; };
    const QJsonObject properties = schema["properties"].toObject();
    for (const QString &name : given.keys()) {
        if (!properties.contains(name)) {
            return misfit(QString("there is no argument \"%1\"; the arguments are: %2")
                              .arg(singleLine(name), properties.keys().join(", ")));
        }
        if (given.value(name).isNull()) {
            given.remove(name);
        } else if (const QString unmet = unmetRule(properties[name].toObject(), given.value(name));
                   !unmet.isEmpty()) {
            return misfit(QString("\"%1\" must be %2").arg(name, unmet));
        }
    }
    for (const QString &name : schema["required"].toVariant().toStringList()) {
        if (!given.contains(name))
            return misfit(QString("the argument \"%1\" is required").arg(name));
    }
    return given;
}

} // namespace cairn::serve::schema
