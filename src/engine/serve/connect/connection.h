#pragma once

#include "clients.h"

#include "engine/git/textdiff.h"

#include <QUrl>

namespace cairn::serve {

/// An HTTP entry names this variable, so that no key is written into a client's settings.
inline const QString keyVariable = QStringLiteral("CAIRN_API_KEY");

struct ConnectRequest
{
    Client client;
    QString projectRoot;
    bool inProject = false; ///< In the project's own settings file, not the user's.
    QUrl address;           ///< Of a running server's /mcp; empty to have the client start its own.
    bool removes = false;
};

/// What connecting would do to one file.
struct SettingsChange
{
    QString file;
    QString entryName;
    QByteArray before; ///< Empty if there is no file yet.
    QByteArray after;
    TextDiff diff;

    bool changesNothing() const { return before == after; }
};

/// Writes nothing. Fails with Unsupported if the client cannot be connected that way, with Invalid
/// if its file cannot be parsed, and with Unsafe if a project's file is behind a link.
Result<SettingsChange> planConnection(const ConnectRequest &request);

/// Returns where the earlier file was copied to, if there was one. Fails with Conflict if the file
/// is no longer as it was planned.
Result<QString> applyConnection(const SettingsChange &change);

/// Whether one of its files has an entry that uses HTTP, or starts this program for this project.
bool isConnected(const Client &client, const QString &projectRoot);

} // namespace cairn::serve
