#include "bench.h"

#include "engine/memory/scratchmemory.h"

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

QString decisionFields(int number)
{
    const QString sentence = QString("Berth %1 is dredged before the spring tides. ").arg(number);
    return QString(
               "state: {new_facts: [Berth %1 silts up]}\n"
               "new_decisions: [{title: Dredge berth %1, decision: %2, reason: %2, satisfies: REQ-001}]")
        .arg(QString::number(number), sentence.repeated(5));
}

/// Each decision comes from an update of its own, so the ledger and the log are full too.
void benchMemory(const QStringList &)
{
    const ScratchMemory project;
    int decisions = 1;
    while (decisions < 500)
        succeeded(project.apply(decisionFields(++decisions)));

    Program pactx{.folder = project.root(), .name = "pactx"};
    const auto measure = [&](const QStringList &command, std::optional<double> atMost) {
        const auto nextReply = [&] {
            pactx.input = replyWith(decisionFields(++decisions)).toUtf8();
        };
        report(command.join(' ') + ", 500 decisions",
               medianMs(11, [&] { succeeded(pactx(command)); }, nextReply), "ms", atMost);
    };
    measure({"status", "--json"}, {});
    measure({"update", "-y", "--stdin"}, 150);
    measure({"rollback", "-y"}, {});
    measure({"history"}, {});
    measure({"doctor"}, {});
    measure({"pack", "--stdout"}, 150);
}

} // namespace

CAIRN_BENCHMARK("memory", "", benchMemory);
