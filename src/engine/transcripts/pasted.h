#pragma once

#include "engine/base/result.h"

#include <QTemporaryFile>

#include <memory>

namespace cairn {

/// The first line of a text that is to be read as one message, whatever it holds. Being part of the
/// kept source, it lets that be read again like any file.
constexpr QByteArrayView pastedTextHeading = "Pasted text:\n";

/// `text` as it is if it names its speakers; otherwise under pastedTextHeading.
QByteArray asChatText(const QByteArray &text);

/// Copies what was pasted or piped into a private file for the importer, which goes with the
/// object. Plain text goes through asChatText().
Result<std::shared_ptr<QTemporaryFile>> spoolPasted(QIODevice &device);

} // namespace cairn
