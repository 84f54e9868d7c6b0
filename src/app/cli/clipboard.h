#pragma once

#include "engine/base/result.h"

namespace cairn::cli {

// The command line reaches the clipboard through the system's own programs, because what a Qt
// program copies is gone when it exits. Each program gets a few seconds. Where there is no
// clipboard, both functions fail with Unsupported and a message that says what is missing.

/// Empty if the clipboard holds no text. Fails with TooLarge past `maxBytes` of UTF-8.
Result<QString> readClipboard(qint64 maxBytes);

/// On any failure, print the text instead.
Result<void> writeClipboard(const QString &text);

} // namespace cairn::cli
