#pragma once

#include "conversations.h"

#include <QJsonObject>

namespace cairn {

ConversationSummary summaryOfChatGpt(const QJsonObject &conversation);
ConversationSummary summaryOfClaudeAi(const QJsonObject &conversation);

} // namespace cairn
