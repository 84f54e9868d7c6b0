#pragma once

#include "librarylimits.h"

#include "engine/base/progress.h"

#include <QJsonObject>
#include <QList>

namespace cairn::library {

class View;

struct Parameter
{
    enum class Type { Text, Integer, Number };

    QString name;
    Type type = Type::Text;
    QString description; ///< In English, for models; pass it through Tr::tr() for people.
    bool isRequired = false;
    double minimum = 0; ///< For text, the bounds are on its bytes.
    double maximum = 0;
    QJsonValue fallback; ///< Null if it has no default.
    QString flag;        ///< On the command line. Without one it is a positional argument.
    bool isRestOnly = false;
};

/// How one call is answered.
struct CallOptions
{
    /// About how many bytes of text and paths a result may hold. More is cut, with "max_bytes".
    qint64 replyBytes = limits::libraryReplyBytes;
    /// Whether grep takes `cursor` and gives `next_cursor`, as it does over REST.
    bool withCursors = false;
    Progress progress; ///< Only to cancel.
};

/// One of the seven ways to read the library, as MCP, REST and the command line all offer it.
/// Library::call() runs it. None changes anything, and all need Scope::Read.
struct Operation
{
    QString name;        ///< "read_lines"
    QString title;       ///< In English, like Parameter::description.
    QString description; ///< For models.
    QList<Parameter> parameters;
    QJsonObject outputSchema;
    Result<QJsonObject> (*run)(View &view, const QJsonObject &arguments) = nullptr;

    /// In a route or a command: "read-lines".
    QString slug() const { return QString(name).replace('_', '-'); }
    QJsonObject inputSchema() const;
    /// The arguments with their defaults. Fails with Invalid if one is unknown, missing or out of
    /// range.
    Result<QJsonObject> check(const QJsonObject &arguments, bool withCursors = false) const;
    /// Arguments that came as text, in a query or on the command line, in their proper types.
    Result<QJsonObject> argumentsFrom(const QList<std::pair<QString, QString>> &texts) const;
};

/// ls, tree, glob, stat, read, read_lines and grep.
const QList<Operation> &operations();
/// By name or slug; null if there is none.
const Operation *findOperation(const QString &name);

} // namespace cairn::library
