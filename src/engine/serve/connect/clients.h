#pragma once

#include <QStringList>

namespace cairn::serve {

/// A program that speaks MCP, and where it lists its servers.
struct Client
{
    QString id; ///< As typed: "claude-code".
    QString name;
    QString userFile;    ///< Absolute.
    QString projectFile; ///< Relative to the project; empty if it reads none.
    QString topKey;
    bool namesTransport = false; ///< Its entries have a "type".
    QString addressKey;          ///< For HTTP; empty if it is connected on stdio only.
    QString variableForm;        ///< How a header names an environment variable: "${env:%1}".

    bool usesToml() const { return userFile.endsWith(".toml"); }
};

/// It reads the environment and, on Windows, the disk.
QList<Client> knownClients();

} // namespace cairn::serve
