#pragma once

#include "jsonrpc.h"

#include <QStringList>

/// Which of MCP's revisions a message is under. That is decided for each request, because clients
/// mix the two kinds on one connection.
namespace cairn::serve {

inline const QString statelessRevision = QStringLiteral("2026-07-28");
/// Those that open with `initialize`, newest first.
inline const QStringList handshakeRevisions = {"2025-11-25", "2025-06-18", "2025-03-26",
                                               "2024-11-05"};

/// The headers of an HTTP request, by lower-case name; nothing on stdio.
using McpHeaders = std::optional<QHash<QByteArray, QByteArray>>;

bool isStateless(const rpc::Message &message, const McpHeaders &headers);

/// The first rule of its revision that a request's `_meta` or headers break.
std::optional<rpc::Fault> revisionFault(const rpc::Message &message, const McpHeaders &headers);

/// The tool, resource or prompt that a request is about; empty if none.
QString subjectOf(const rpc::Message &message);

} // namespace cairn::serve
