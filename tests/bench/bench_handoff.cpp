#include "bench.h"

#include "support/ferrymemory.h"

#include "engine/base/secrets.h"
#include "engine/tokens/tokens.h"

#include <QDirIterator>

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

void benchHandoff(const QStringList &)
{
    const FerryProject project;
    const QString prose =
        "Each kiosk sells from its own quota of seats, and hands back what is left "
        "once it reaches the harbour's server again. ";
    for (int number = 3; number <= 500; ++number) {
        const QString id = QString("DEC-%1").arg(number, 3, 10, QChar('0'));
        project.write("decisions/" + id + ".md",
                      QString("---\nid: %1\ntitle: Rule %1\nstatus: active\ndate: 2026-01-02\n---\n"
                              "# Decision\n%2\n\n# Reason\n%2\n")
                          .arg(id, prose.repeated(3))
                          .toUtf8());
    }
    Program cairn{project.root()};
    QProcess::execute("git", {"init", "--quiet", project.root()});
    QProcess::execute("git", {"-C", project.root(), "add", ".ai-context"});

    const auto pack = [&] { return succeeded(cairn({"memory", "pack", "--json"})).json(); };
    int turn = 0;
    report("chat pack", pack()["tokens"].toDouble(), "tokens");
    report("memory pack --stdout",
           medianMs(15, [&] { succeeded(cairn({"memory", "pack", "--stdout"})); }), "ms", 150);
    report("memory update -y, with its round trip",
           medianMs(
               15, [&] { succeeded(cairn({"memory", "update", "--stdin", "-y"})); },
               [&] {
                   cairn.input =
                       project
                           .reply(pack()["revision"].toString(), QString("Choice %1").arg(++turn))
                           .toUtf8();
               }),
           "ms", 150);
}

void benchText(const QStringList &arguments)
{
    QByteArrayList texts;
    double kilobytes = 0;
    for (QDirIterator files(arguments.first(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QByteArray text = contentsOf(files.next()); text.isValidUtf8()) {
            texts += text;
            kilobytes += double(text.size()) / 1000;
        }
    }
    const auto speedOf = [&](const std::function<void(const QByteArray &)> &work) {
        return kilobytes / medianMs(5, [&] { std::ranges::for_each(texts, work); });
    };
    report("text", kilobytes / 1000, "MB");
    report("token counting", speedOf(tokens::countUtf8), "MB/s");
    report("secret scan", speedOf([](const QByteArray &text) { secrets::scan(text); }), "MB/s");
}

} // namespace

CAIRN_BENCHMARK("handoff", "", benchHandoff);
CAIRN_BENCHMARK("tokens", "FOLDER", benchText);
