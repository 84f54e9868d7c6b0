#pragma once

#include <QStringList>

/// The keys of a `pactx-update` block.
namespace cairn::memory::schema {

inline const QStringList entryLists = {"new_requirements", "new_decisions", "superseded_decisions",
                                       "new_glossary_terms"};
inline const QStringList topLevel =
    QStringList{"version", "base_revision", "source", "state"} + entryLists;
inline const QStringList textLists = {"completed_items", "new_facts", "rejected_hypotheses"};
inline const QStringList texts = {"active_task",   "next_action", "title", "statement",
                                  "reason",        "decision",    "term",  "model",
                                  "session_topic", "definition"};
inline const QStringList sourceTypes = {"conversation", "agent", "manual", "document"};

} // namespace cairn::memory::schema
