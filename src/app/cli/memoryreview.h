#pragma once

#include "console.h"

#include "engine/memory/plan.h"

#include <QJsonArray>

/// How the memory commands show items, plans and files.
namespace cairn::cli {

/// Every change in full, numbered as --skip and --only count them.
void printPlan(Console &console, const memory::Plan &plan);
QJsonObject memoryPlanJson(const memory::Plan &plan);

/// A heading line that starts with `lead`, and the item's texts below it.
void printItem(Console &console, const QString &lead, const memory::Item &item);
QJsonObject memoryItemJson(const memory::Item &item);

Result<void> printFileDiffs(Console &console, const QList<memory::FileChange> &files);
QJsonArray memoryFilesJson(const QList<memory::FileChange> &files);

} // namespace cairn::cli
