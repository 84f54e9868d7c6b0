#pragma once

#include <QByteArray>
#include <QString>

/// Exact token counts for OpenAI's o200k_base encoding; for other vendors they are estimates.
///
/// Safe on any thread, with nothing to load first. Special tokens such as `<|endoftext|>` count as
/// ordinary text. Counts add up where one text ends with a line feed and the next starts with
/// neither white space nor "/".
namespace cairn::tokens {

inline const QString encodingName = QStringLiteral("o200k_base");

/// A byte that is not UTF-8 counts as U+FFFD, which is how it would reach a model.
qint64 countUtf8(QByteArrayView text);
qint64 count(const QString &text);

} // namespace cairn::tokens
