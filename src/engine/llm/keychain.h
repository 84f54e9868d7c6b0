#pragma once

#include "engine/base/progress.h"

/// The system's keychain, through the child program in src/app/keychain. It may ask the user to
/// unlock it, and waits for that.
namespace cairn::llm::keychain {

/// Fails with NotFound if there is no such entry, and with Io if there is no keychain.
Result<QByteArray> read(const QString &entry, const Progress &progress);
Result<void> write(const QString &entry, const QByteArray &secret, const Progress &progress);
Result<void> remove(const QString &entry, const Progress &progress);

constexpr int notFoundExit = 3;

} // namespace cairn::llm::keychain
