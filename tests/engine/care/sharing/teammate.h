#pragma once

#include "gitserver.h"

#include "support/madeupsession.h"

#include "engine/runs/pack.h"

namespace cairn::testing {

/// Someone with an empty repository of their own, whose `origin` is the server.
class Teammate
{
public:
    explicit Teammate(const QString &origin = {})
    {
        gitIn(m_folder.path(), {"init", "orchard"});
        if (!origin.isEmpty())
            gitIn(root(), {"remote", "add", "origin", origin});
    }

    QString root() const { return m_folder.filePath("orchard"); }
    QString outside(const QString &name) const { return m_folder.filePath(name); }
    Store store() const { return *Store::openOrCreate(root()); }
    Program program() const { return {root()}; }
    Finished cairn(const QStringList &arguments) const { return program()(arguments); }

    ObjectId import(const QByteArray &transcript) const
    {
        const Finished imported =
            cairn({"import", plant(outside("session.jsonl"), transcript), "--json"});
        return ObjectId::fromHex(imported.json()["runs"][0]["pack"].toString().toLatin1()).value();
    }

    ObjectId importRun(const QString &name, int steps = 3) const
    {
        return import(MadeUpSession(name).conversation(steps, 400));
    }

    /// The registered packs, sorted; a null id stands for each that is not whole.
    QList<ObjectId> wholePacks() const
    {
        QList<ObjectId> packs = *store().packs();
        for (ObjectId &pack : packs) {
            const Result<OpenRun> open = openPack(store(), pack);
            if (!open || !checkObjects(store(), *open->run))
                pack = {};
        }
        return sorted(packs);
    }

    static QList<ObjectId> sorted(QList<ObjectId> ids)
    {
        std::ranges::sort(ids);
        return ids;
    }

private:
    QTemporaryDir m_folder;
};

} // namespace cairn::testing

/// Fails the test, with what the program said, unless it ended with this code.
#define QVERIFY_EXIT(finished, code)                                                               \
    do {                                                                                           \
        const cairn::testing::Finished &ended_ = (finished);                                       \
        QVERIFY2(ended_.exitCode == (code), (ended_.out + ended_.err).constData());                \
    } while (false)
