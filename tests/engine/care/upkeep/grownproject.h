#pragma once

#include "support/madeupsession.h"
#include "support/program.h"
#include "support/testing.h"

#include "engine/base/userfolders.h"
#include "engine/care/upkeep/health.h"
#include "engine/runs/pack.h"
#include "engine/transcripts/importer.h"

namespace cairn::testing {

/// A store with a run that was imported three times as it grew, and another run. Only the first
/// holds `word`, and it wrote `file`.
class GrownProject
{
public:
    static inline const QByteArray word = "zanzibarquokka";
    static inline const QString file = "plan.txt";

    GrownProject() : m_session("grown", root()), m_store(*Store::create(root()))
    {
        const QString text = "Plant the " + word + " along the northern fence.\n";
        plant(root() + '/' + file, text.toUtf8());
        m_text = m_session.prompt("Plan for " + word);
        m_text += m_session.call("Write", {{"file_path", root() + '/' + file}, {"content", text}});
        m_text += m_session.result("File created successfully at: " + root() + '/' + file);
        for (int i = 0; i < 3; ++i)
            packs += import(grow());
        other = import(plant(outside("other.jsonl"), MadeUpSession("other").conversation(2, 200)));
    }

    QString root() const { return m_folder.filePath("orchard"); }
    QString outside(const QString &name) const { return m_folder.filePath(name); }
    QString transcript() const { return outside("grown.jsonl"); }
    const Store &store() const { return m_store; }
    Program program() const { return Program{root()}; }
    Finished cairn(const QStringList &arguments) const { return program()(arguments); }
    Run runOf(const ObjectId &pack) const { return *openPack(m_store, pack)->run; }

    QString grow(int bytes = 200) { return plant(transcript(), m_text += m_session.step(bytes)); }
    ObjectId import(const QString &path) const
    {
        return importTranscripts(m_store, {path})->runs.value(0).pack;
    }

    QSet<ObjectId> listed() const
    {
        const QList<ObjectId> all = *m_store.packs();
        return {all.begin(), all.end()};
    }

    /// The kinds of the store's faults, in order.
    QString faults() const
    {
        const StoreHealth health = *checkStore(m_store);
        QStringList kinds;
        for (const StoreFault &fault : health.faults)
            kinds += nameOf(fault.kind);
        return kinds.join(' ');
    }

    /// The files of the store and of the user's folders that hold `word`.
    QStringList traces() const
    {
        QStringList found;
        for (const QString &folder :
             {m_store.path(), userfolders::projectData(root()), userfolders::projectCache(root()),
              userfolders::projectCache(root()) + ".dropped"}) {
            const QMap<QString, QByteArray> files = filesUnder(folder);
            for (const auto &[name, bytes] : files.asKeyValueRange()) {
                // A full-text index may store a word without its first letters.
                if (bytes.contains(word.sliced(3)))
                    found += name;
            }
        }
        return found;
    }

    QList<ObjectId> packs; ///< Oldest first.
    ObjectId other;

private:
    QTemporaryDir m_folder;
    MadeUpSession m_session;
    Store m_store;
    QByteArray m_text;
};

} // namespace cairn::testing
