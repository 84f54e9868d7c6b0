#pragma once

#include <QByteArray>

/// A small transcript in each of the formats that samples.h does not write.
namespace cairn::samples {

QByteArray geminiSession();
QByteArray cursorSession();
QByteArray aiderHistory();
QByteArray chatGptConversation();
QByteArray claudeAiConversation();
QByteArray messagesRequest();
/// One span a line, out of order.
QByteArray otlpLines(const QByteArray &trace = "t1");
QByteArray copiedChat();

} // namespace cairn::samples
