#pragma once

#include "sheet.h"

#include "model/memory/memorydesk.h"

/// What the Memory page writes on its sheets.
namespace cairn::sheets {

void state(Sheet &sheet, const MemorySnapshot &snapshot, const QString &filter);
void project(Sheet &sheet, const MemorySnapshot &snapshot);
void decision(Sheet &sheet, const MemorySnapshot &snapshot, const memory::Decision &decision);
void requirement(Sheet &sheet, const MemorySnapshot &snapshot, const QString &id);
void glossary(Sheet &sheet, const MemorySnapshot &snapshot, const QString &filter);
void historyEntry(Sheet &sheet, const memory::HistoryEntry &entry);
void rollback(Sheet &sheet, const memory::RollbackPlan &plan);
void diagnosis(Sheet &sheet, const MemorySnapshot &snapshot);

} // namespace cairn::sheets
