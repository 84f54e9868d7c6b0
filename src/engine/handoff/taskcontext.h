#pragma once

#include "section.h"

#include "engine/memory/memory.h"
#include "engine/select/selection.h"

namespace cairn::handoff {

struct RelevantDecision
{
    memory::Decision decision;
    QString explanation; ///< A translated sentence.
    qint64 tokens = 0;   ///< What it takes of a TaskContext.
};

/// The few decisions in force that share rare words with the task, or name one of `paths`; best
/// first. A superseded decision that does so speaks for the one that replaced it.
QList<RelevantDecision> decisionsBearingOn(const memory::Memory &memory, const QString &task,
                                           const QStringList &paths = {});

/// A task with its decisions and code, as Markdown for a model. A plain value.
struct TaskContext
{
    QList<RelevantDecision> decisions;
    select::Selection selection; ///< Its texts are not masked; those of `section` are.
    Section section;             ///< The whole text. Its tokens never exceed the request's cap.
    QStringList warnings;        ///< What is missing from it, and why.
};

/// Reads the project's memory, if it has one, and its allowed secrets. It writes nothing, and
/// ignores the request's `costOf`. Fails as select::choose() does.
Result<TaskContext> taskContextFor(const select::Index &index, select::Request request,
                                   const Progress &progress = {});

} // namespace cairn::handoff
