#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

/// What secrets look like. Other files use secrets.h.
namespace cairn::secrets {

struct Match
{
    const char *kind = "";
    qsizetype offset = 0;
    qsizetype length = 0;
    qsizetype publicLength = 0; ///< How much of its start is the same in every such key.
    bool isGuess = false;
};

/// In order, and never overlapping.
QList<Match> findMatches(QByteArrayView text);

QString labelOfKind(const QString &kind);

} // namespace cairn::secrets
