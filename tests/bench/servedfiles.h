#pragma once

#include "engine/serve/crowd.h"
#include "support/madeupsession.h"
#include "support/testing.h"

namespace cairn::bench {

constexpr int servedFiles = 10'000;
constexpr int markedEvery = 100;
constexpr int servedFileBytes = 5'000;

/// After generation 0, only every tenth file is written.
inline void writeServedFiles(const QTemporaryDir &folder, int generation)
{
    testing::MadeUpSession words("served " + QString::number(generation));
    for (int i = 0; i < servedFiles; i += generation == 0 ? 1 : 10) {
        testing::plant(folder.filePath(QString("%1/%2.md").arg(i / 100).arg(i)),
                       (i % markedEvery == 0 ? testing::Crowd::mark(generation) : QByteArray())
                           + words.text(servedFileBytes).toUtf8()
                           + (i % 1000 == 7 ? "\nthe quokka is rare\n" : "\n"));
    }
}

} // namespace cairn::bench
