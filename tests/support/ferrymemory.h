#pragma once

#include "testing.h"

namespace cairn::testing {

/// A small project whose memory has one of everything, and replies to it.
class FerryProject
{
public:
    FerryProject()
    {
        write("project.md",
              "---\nspec_version: \"1.0\"\nproject: ferry\nstack: [Go, SQLite]\n---\n"
              "# Project Vision\nTickets for the island ferries, sold with or without a signal.\n\n"
              "# Invariant Rules\n- A seat is never sold twice.\n");
        write(
            "requirements.md",
            "---\nrequirements:\n"
            "  - {id: REQ-001, status: active, title: Works offline, satisfied_by: [DEC-002]}\n"
            "  - {id: REQ-002, status: draft, title: Season passes}\n"
            "  - {id: REQ-003, status: deprecated, title: Paper receipts}\n---\n"
            "# Requirements\n\n### [REQ-001] Works offline\nA kiosk keeps selling for a day with no network.\n\n"
            "### [REQ-002] Season passes\nResidents may buy a pass.\n");
        write("state.md", "---\nactive_task: Seat holds\nstatus: IN_PROGRESS\n---\n"
                          "# Current Goal\nHold a seat while its buyer pays.\n\n"
                          "# Facts & Discoveries\n- Kiosk clocks drift by minutes.\n\n"
                          "# Immediate Next Action\nMeasure how long payment takes.\n");
        write("glossary.md", "# Glossary\n- **Sailing**: one crossing at one time.\n");
        write("decisions/DEC-001.md",
              "---\nid: DEC-001\ntitle: \"Ask the harbour's server each time\"\n"
              "status: superseded\nsuperseded_by: DEC-002\n---\n# Decision\nNo local state.\n");
        write("decisions/DEC-002.md",
              "---\nid: DEC-002\ntitle: Give each kiosk a quota\nstatus: active\n"
              "satisfies: [REQ-001]\n---\n# Decision\nSplit seats among kiosks each morning.\n");
    }

    QString root() const { return m_folder.filePath("ferry"); }
    QString path(const QString &file) const { return root() + "/.ai-context/" + file; }
    QByteArray read(const QString &file) const { return contentsOf(path(file)); }
    void write(const QString &file, const QByteArray &text) const { plant(path(file), text); }
    void addFact(const QByteArray &fact) const
    {
        write("state.md",
              read("state.md").replace("- Kiosk clocks", "- " + fact + "\n- Kiosk clocks"));
    }

    /// Python for a task to choose from: holds.py and fares.py, and `others` files about harbours.
    void addCode(int others = 6) const
    {
        const auto functions = [](const QByteArray &topic, int count) {
            QByteArray text;
            for (int i = 0; i < count; ++i) {
                text += "def " + topic + '_' + QByteArray::number(i) + "(kiosk, seat):\n";
                for (int line = 0; line < 10; ++line)
                    text +=
                        "    seat = kiosk.step(seat, " + QByteArray::number(i * 10 + line) + ")\n";
                text += "    return seat\n\n";
            }
            return text;
        };
        plant(root() + "/kiosk/holds.py", functions("release_hold", 3));
        plant(root() + "/kiosk/fares.py", functions("price_fare", 4));
        for (int i = 0; i < others; ++i)
            plant(root() + QString("/harbour/berths/berth%1.py").arg(i),
                  functions("moor_vessel" + QByteArray::number(i), 12));
    }

    /// Adds a next action, two facts and a decision. With no revision it is never stale.
    static QString reply(const QString &revision = {},
                         const QString &title = "Expire holds by a counter")
    {
        return "Here is the handoff.\n\n```pactx-update\nversion: \"1.1\"\nbase_revision: \""
               + revision
               + "\"\nsource: {model: some-model, session_topic: Expiring seat holds}\nstate:\n"
                 "  new_facts:\n    - \"Payment takes 40 s at worst.\"\n"
                 "    - \"A vector<Hold> of São Jorge sailings fits in memory.\"\n"
                 "  next_action: \"Release holds when a kiosk restarts.\"\n"
                 "new_decisions:\n  - title: \""
               + title
               + "\"\n"
                 "    decision: \"Count seconds since boot instead of reading the clock.\"\n"
                 "    reason: \"Clocks drift, and a hold must never outlive its payment.\"\n"
                 "    satisfies: [REQ-001]\n```\n";
    }

private:
    QTemporaryDir m_folder;
};

} // namespace cairn::testing
