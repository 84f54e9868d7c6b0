#pragma once

#include "support/testing.h"

#include "engine/memory/apply.h"
#include "engine/memory/history.h"
#include "engine/memory/reply.h"

#include <QDirIterator>

namespace cairn::testing {

/// A reply whose block has these fields after its version.
inline QString replyWith(const QString &fields)
{
    return "Here it is.\n```pactx-update\nversion: \"1.1\"\n" + fields + "\n```\n";
}

/// Fields that touch every file of a new memory.
inline const QString everyKindOfItem = R"(state:
  active_task: "TASK-02 Tide tables"
  status: BLOCKED
  completed_items: ["Parsed the harbour feed"]
  new_facts: ["The feed is in local time"]
  rejected_hypotheses: ["The gap is a parser fault"]
  next_action: "Ask the harbour office"
new_requirements:
  - {title: "Offline tables", statement: "Tables open without a network."}
new_decisions:
  - {title: "Store UTC", decision: "Times are stored in UTC.", reason: "Clocks change.", satisfies: [REQ-002]}
superseded_decisions:
  - {id: DEC-001, reason: "It said nothing of time."}
new_glossary_terms:
  - {term: "Neap", definition: "The smallest tide."})";

/// A project in a temporary folder, with a new memory or a copy of one.
class ScratchMemory
{
public:
    explicit ScratchMemory(const QString &copyOf = {})
    {
        if (!copyOf.isEmpty())
            copyFolder(copyOf, path());
        else if (const Result<memory::Folder> made = memory::Folder::init(root()); !made)
            qFatal("%s", qPrintable(made.error().message));
    }

    QString root() const { return m_project.path(); }
    QString path(const QString &file = {}) const
    {
        return QDir::cleanPath(root() + "/.ai-context/" + file);
    }
    memory::Folder folder() const { return *memory::Folder::find(root()); }
    memory::Memory load() const { return *folder().load(); }

    QByteArray read(const QString &file) const { return contentsOf(path(file)); }
    void write(const QString &file, const QByteArray &bytes) const { plant(path(file), bytes); }
    void edit(const QString &file, const QByteArray &from, const QByteArray &to) const
    {
        if (!read(file).contains(from))
            qFatal("%s lacks %s", qPrintable(file), from.constData());
        write(file, read(file).replace(from, to));
    }

    /// The bytes on disk of everything but logs, locks and temporary files.
    memory::Files contents() const
    {
        memory::Files files;
        for (QDirIterator entry(path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             entry.hasNext();) {
            const QString file = QDir(path()).relativeFilePath(entry.next());
            if (file == ".pactx/ledger.json"
                || !(file.startsWith(".pactx/") || file.endsWith(".tmp")))
                files.insert(file, read(file));
        }
        return files;
    }

    Result<memory::Plan> plan(const QString &fields) const
    {
        CAIRN_ASSIGN(const memory::Update update, memory::readUpdate(replyWith(fields)));
        return memory::planUpdate(load(), update);
    }

    Result<memory::Plan> apply(const QString &fields,
                               const memory::ApplyOptions &options = {}) const
    {
        CAIRN_ASSIGN(const memory::Plan planned, plan(fields));
        return memory::applyPlan(folder(), planned, options);
    }

    Result<void> rollBack(const QString &hash = {}, bool cascade = false) const
    {
        CAIRN_ASSIGN(const memory::RollbackPlan planned,
                     memory::planRollback(folder(), hash, cascade));
        return memory::rollBack(folder(), planned);
    }

    static QString logOf(const memory::Plan &plan)
    {
        return ".pactx/transactions/TX-" + plan.update.hash.hex() + ".json";
    }

private:
    QTemporaryDir m_project;
};

} // namespace cairn::testing
