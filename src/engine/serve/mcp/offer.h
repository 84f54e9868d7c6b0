#pragma once

#include "engine/base/progress.h"

#include <QJsonObject>

namespace cairn::serve {

/// With `structured`, the text is that object as JSON.
struct ToolReply
{
    QString text;
    std::optional<QJsonObject> structured;
};

struct Tool
{
    enum class Effect { Reads, Adds, Changes };

    QString name;
    QString title;
    QString description;
    QJsonObject inputSchema;
    QJsonObject outputSchema; ///< Empty if it replies with text alone.
    Effect effect = Effect::Reads;
    /// Gets only arguments that fit `inputSchema`. An error is for the model to read and act on.
    std::function<Result<ToolReply>(const QJsonObject &arguments, const Progress &)> run;
};

struct Resource
{
    QString uri;
    QString name;
    QString description;
    QString mimeType;
    std::function<Result<QString>()> read;
};

/// All that one caller can reach over MCP. What its key does not grant is simply not in it.
struct Offer
{
    QList<Tool> tools;
    QList<Resource> resources;
    QStringList instructions;

    Offer &operator+=(const Offer &more)
    {
        tools += more.tools;
        resources += more.resources;
        instructions += more.instructions;
        return *this;
    }
};

} // namespace cairn::serve
