#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace cairn {

/// Where a transcript is read from: `bytes` if there are any, otherwise the file.
struct TranscriptInput
{
    QString path;
    std::optional<QByteArray> bytes;
};

} // namespace cairn
