#include "bench.h"

#include "engine/library/keyring.h"
#include "engine/library/locallibrary.h"
#include "engine/library/tracker/tracker.h"

#include <QRandomGenerator>

#include <atomic>
#include <thread>

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

constexpr int libraryFiles = 10'000;

/// About 4 KB each, from 20,000 made-up words of which a few are common. Each file starts with
/// `edition`, and one in a thousand holds the rare word.
void writeLibraryFiles(const QString &folder, const QByteArray &edition)
{
    QRandomGenerator random(6);
    QByteArrayList words(20'000);
    for (QByteArray &word : words) {
        for (int letters = random.bounded(2, 11); letters > 0; --letters)
            word += char('a' + random.bounded(26));
    }
    for (int i = 0; i < libraryFiles; ++i) {
        QByteArray text = edition + '\n';
        for (int count = random.bounded(100, 1100); count > 0; --count) {
            text +=
                words[random.bounded(1 + random.bounded(1 + random.bounded(int(words.size()))))];
            text += count % 10 == 0 ? '\n' : ' ';
        }
        plant(QString("%1/%2/%3.md").arg(folder).arg(i / 50).arg(i),
              i % 1000 == 0 ? QByteArray(text + "quetzal") : text);
    }
}

void benchReadersDuring(const library::Library &store, const std::function<void()> &sync)
{
    std::atomic<int> reads = 0;
    std::atomic<int> faults = 0;
    std::atomic<bool> isDone = false;
    const auto isWhole = [&store] {
        const auto found = store.grep("quetzal");
        return found && found->items.size() == 10
               && std::ranges::all_of(found->items, [&](const library::Match &match) {
                      const auto top =
                          store.readLines(match.path, 1, 1, {.revision = found->revision});
                      return top && top->file.contentHash == match.contentHash
                             && top->lines.value(0)
                                    == "edition " + QString::number(found->revision);
                  });
    };
    std::vector<std::thread> readers(32);
    for (std::thread &reader : readers) {
        reader = std::thread([&] {
            for (; !isDone; std::this_thread::sleep_for(std::chrono::milliseconds(100))) {
                faults += isWhole() ? 0 : 1;
                ++reads;
            }
        });
    }
    report("sync of every file, beside 32 readers", medianMs(1, sync), "ms");
    isDone = true;
    for (std::thread &reader : readers)
        reader.join();
    report("searches meanwhile, each with 10 pinned reads", reads, "");
    report("errors and torn views", faults, "", 0);
}

void benchLibrary(const QStringList &)
{
    const QTemporaryDir work;
    const QString sources = work.filePath("docs");
    const QString root = work.filePath("library");
    writeLibraryFiles(sources, "edition 1");
    succeeded(
        library::FolderList(root).add(succeeded(library::TrackedFolder::ofDirectory(sources))));
    const library::LocalLibrary store(root);
    library::Tracker tracker(root);
    const auto sync = [&] {
        const library::FolderHealth health = succeeded(tracker.sync(store)).first().folder.health;
        if (health.published != libraryFiles || !health.problem.isEmpty())
            qFatal("the sync failed: %s", qPrintable(health.problem));
    };
    report("text", double(bytesUnder(sources)) / 1e6, "MB");
    report("first sync", medianMs(1, sync), "ms");
    report("store", double(bytesUnder(root)) / 1e6, "MB");

    const auto search = [&store] { succeeded(store.grep("quetzal")); };
    report("first grep for a rare word", medianMs(1, search), "ms");
    const double warm = medianMs(21, search);
    const double ripgrep = medianMs(9, [&sources] {
        QProcess process;
        process.start("rg", {"-n", "quetzal", sources});
        if (!process.waitForFinished() || process.readAllStandardOutput().count('\n') != 10)
            qFatal("ripgrep did not find the rare word");
    });
    report("warm grep", warm, "ms");
    report("ripgrep", ripgrep, "ms");
    report("warm grep / ripgrep", warm / ripgrep, "", 0.2);
    report("grep that no literal narrows",
           medianMs(3, [&store] { succeeded(store.grep("[A-Z]{4}")); }), "ms");
    report("ls of 200 folders", medianMs(9, [&store] { succeeded(store.ls("local-files/docs")); }),
           "ms");
    report("sync with nothing changed", medianMs(5, sync), "ms");

    const library::KeyRing keys(root);
    const QByteArray token =
        succeeded(keys.create({"reader", {library::Scope::Read}})).token.toLatin1();
    report("verifying a key", 1000 * medianMs(101, [&] { succeeded(keys.verify(token)); }), "µs");

    writeLibraryFiles(sources, "edition 2");
    benchReadersDuring(store, sync);
}

} // namespace

CAIRN_BENCHMARK("library", "", benchLibrary);
