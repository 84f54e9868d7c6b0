#pragma once

#include "support/program.h"
#include "support/testing.h"

#include "engine/store/store.h"

namespace cairn::testing {

/// A git repository, and the imported run that worked on it in another folder: it read `notes`,
/// wrote `written` whole, and edited one line of `edited`, whose earlier text only git has.
/// Making one also clears the user's keys and trust list.
class AgentProject
{
public:
    static inline const QString notes = "NOTES.md";
    static inline const QString written = "src/prune.py";
    static inline const QString edited = "src/water.py";
    static inline const QString prompt = "Add pruning, and water twice a week";
    static const QByteArray writtenText;

    AgentProject();

    QString root() const { return m_folder.filePath("orchard"); }
    QString at(const QString &path) const { return root() + '/' + path; }
    /// A path that is not in the project.
    QString outside(const QString &name) const { return m_folder.filePath(name); }
    Store store() const { return *Store::open(root()); }
    const ObjectId &pack() const { return m_pack; }
    Finished cairn(const QStringList &arguments) const { return Program{root()}(arguments); }

    /// Rewrites the JSON of a file's sidecar.
    void alterSidecar(const QString &path, const std::function<void(QJsonObject &)> &alter) const;

private:
    QTemporaryDir m_folder;
    ObjectId m_pack;
};

} // namespace cairn::testing
