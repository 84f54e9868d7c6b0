#pragma once

#include "support/testing.h"

/// Fails the test unless the Result is TooLarge, with a message that names the limit.
#define QVERIFY_PAST_LIMIT(result, named)                                                          \
    do {                                                                                           \
        const auto &limited_ = (result);                                                           \
        QVERIFY_ERROR(limited_, cairn::ErrorCode::TooLarge);                                       \
        QVERIFY2(QString(limited_.error().message).remove(',').contains(named),                    \
                 qPrintable(limited_.error().message));                                            \
    } while (false)
