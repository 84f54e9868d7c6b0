#pragma once

#include "filestates.h"
#include "pathmap.h"

#include "engine/base/progress.h"

namespace cairn {

class ProjectFiles;
class RunIndex;

/// Rebuilds the files of runs from their records and the project's history, and changes nothing.
/// Making one costs nothing; it reads the history when first asked and then keeps it, so make a new
/// one to see later commits and packs. For one thread at a time.
class Reconstructor
{
public:
    enum class Scope {
        /// Also draws on the working tree and on the store's other runs, through a cache.
        Project,
        /// Draws on nothing but the run, git and the user's corrections, and uses no cache.
        RunAlone,
    };

    explicit Reconstructor(const Store &store, Scope scope = Scope::Project);
    ~Reconstructor();

    const Store &store() const { return m_store; }

    /// The roots of all the store's runs.
    Result<PathMap> pathMap(const Progress &progress = {});
    /// The map that applies to one run, which need not be packed.
    Result<PathMap> pathMapFor(const OpenRun &run, const Progress &progress = {});

    /// A damaged object fails only the steps that need it.
    Result<std::shared_ptr<const FileStates>> reconstruct(const OpenRun &run,
                                                          const Progress &progress = {});

    Result<ProjectFiles *> projectFiles(const Progress &progress = {});
    Result<const RunIndex *> runIndex(const Progress &progress = {});

private:
    struct Loaded;

    Store m_store;
    Scope m_scope;
    std::unique_ptr<Loaded> m_loaded;
};

} // namespace cairn
