#pragma once

#include "command.h"

#include "engine/select/index.h"

namespace cairn::cli {

Command indexCommand();
Command deltaCommand();
Command optimizeCommand();
Command benchmarkCommand();

/// `--commit`, and the index that it asks for: the working tree's if it is not given.
QCommandLineOption commitOption();
Result<select::Index::Shared> indexFor(const Call &call);

/// As ctx abbreviates a commit.
QString shortCommit(const GitId &id);

} // namespace cairn::cli
