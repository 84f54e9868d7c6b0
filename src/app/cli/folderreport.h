#pragma once

#include "command.h"

#include "engine/library/tracker/tracker.h"

/// How `folders` and `tracker` describe a tracked folder.
namespace cairn::cli {

QString shownSourcePath(const QString &path);
QString folderHealthLine(const library::TrackedFolder &folder);
void printSkippedSource(const Call &call, const library::Skipped &skipped);
void printGuesses(Console &console, const library::Preview &preview);
/// Lists every folder; with --json, as one more key of `json`.
Result<int> printFolders(const Call &call, QJsonObject json);

} // namespace cairn::cli
