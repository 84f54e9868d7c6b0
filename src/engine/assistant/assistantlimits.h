#pragma once

#include "engine/base/limits.h"

#include <chrono>

namespace cairn::limits {

constexpr qsizetype questionCharacters = 1200;
constexpr qsizetype historyTurns = 4;
constexpr qsizetype historyCharacters = 4000;
constexpr qsizetype answerRequestBytes = 24'000;
constexpr qsizetype answerCharacters = 64'000;

constexpr qsizetype questionTerms = 8;
constexpr int hitsOfATerm = 5000;
constexpr qsizetype evidencePassages = 6;
constexpr qsizetype passageLines = 60;
constexpr qsizetype evidenceBytes = 14'000;

// For the visitors of the web page.
constexpr int visitorQuestionsInTenMinutes = 5;
constexpr int visitorQuestionsADay = 20;
constexpr int modelCallsAMinute = 3;
constexpr int modelCallsADay = 50;
constexpr qint64 modelTokensAMinute = 60'000;
constexpr qint64 tokensBeyondRequest = 2048; ///< Reserved besides one for each byte that is sent.
constexpr int visitorAnswerTokens = 800;
constexpr std::chrono::seconds visitorAnswerTime{45};
constexpr int waitingVisitors = 3;
constexpr std::chrono::seconds visitorWait{20};
constexpr int visitorSearchesAtOnce = 4;
constexpr qsizetype suggestedQuestions = 3;
constexpr qint64 visitorBodyBytes = 64 * KiB;
constexpr int visitorPageLines = 80;

} // namespace cairn::limits
