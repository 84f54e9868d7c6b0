#include "servedfiles.h"
#include "stallmeter.h"

#include "ui/support/testwindow.h"

#include "engine/library/keyring.h"
#include "model/server/serversession.h"
#include "ui/library/librarypage.h"

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

void benchServingWindow(const QStringList &)
{
    const QTemporaryDir project;
    const QTemporaryDir folder;
    writeServedFiles(folder, 0);
    TestWindow window(project.path());
    window.showPage<LibraryPage>();
    auto &shelf = window.session()->shared<LibrarySession>();
    auto &server = window.session()->shared<ServerSession>();
    succeeded(library::FolderList(shelf.root())
                  .add(succeeded(library::TrackedFolder::ofDirectory(folder.path(), "served"))));
    const QString token =
        succeeded(library::KeyRing(shelf.root())
                      .create({.name = "reader", .scopes = {library::Scope::Read}}))
            .token;
    ServerSession::Settings settings = server.settings();
    settings.options.port = 0;
    server.setSettings(settings);
    server.start();

    StallMeter meter;
    const auto syncTo = [&shelf](qint64 revision) {
        shelf.sync();
        runEventsUntil([&shelf, revision] { return shelf.shownRevision() == revision; });
    };
    meter.measure("publishing 10,000 files", [&] { syncTo(1); });
    writeServedFiles(folder, 1);
    Crowd crowd(32, server.mcpUrl().resolved(QUrl("/")), token.toLatin1(),
                servedFiles / markedEvery);
    meter.measure("a sync of 1,000 under 32 readers", [&] {
        syncTo(2);
        window.workspace()->navigate({.page = pageid::server, .view = "requests"});
        runEventsUntil([&crowd] { return crowd.hasSeen(1); });
        runEventsFor(2000);
    });
    const Crowd::Tally tally = crowd.stop();
    report("requests", double(tally.milliseconds.size()), "");
    report("errors", tally.errors, "", 0);
    report("torn views", tally.tornViews, "", 0);
}

} // namespace

CAIRN_BENCHMARK("serving", "", benchServingWindow);
