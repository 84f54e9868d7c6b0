#pragma once

#include "engine/base/result.h"

#include <QJsonObject>
#include <QStringList>

/// The part of JSON Schema that our tools are described in.
namespace cairn::serve::schema {

/// `type` is "string", "number", "integer", "boolean" or "object".
QJsonObject of(const QString &type, const QString &description = {});
QJsonObject integer(const QString &description, qint64 minimum, qint64 maximum);
QJsonObject choice(const QStringList &values, const QString &description = {});
QJsonObject nullable(const QString &type);
QJsonObject listOf(const QJsonObject &item);
/// Takes no other members.
QJsonObject arguments(const QJsonObject &properties, const QStringList &required = {});
/// Has all these members, and may gain others.
QJsonObject record(const QJsonObject &properties);

/// The arguments without those that are null, which models send for "not given". Fails with
/// Invalid, naming the first that does not fit.
Result<QJsonObject> checked(const QJsonObject &schema, QJsonObject given);

} // namespace cairn::serve::schema
