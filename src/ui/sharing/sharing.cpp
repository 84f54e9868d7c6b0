#include "sharing.h"

#include "pulldialog.h"
#include "sharedialog.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/care/sharing/bundle.h"
#include "engine/care/sharing/citations.h"
#include "engine/care/sharing/pull.h"
#include "engine/care/upkeep/forgetting.h"
#include "model/common/formats.h"

#include <QFileInfo>

namespace cairn {
namespace {

const QString sharingBanner = QStringLiteral("sharing");

Result<PullReport> pullFromEach(const QString &root, const QStringList &origins,
                                Sharing::Wanted wanted, const Progress &progress)
{
    PullOptions options;
    PullReport all;
    if (wanted == Sharing::Wanted::NamedBySidecars) {
        CAIRN_ASSIGN(const QList<Verification> files, attestedFiles(root, progress));
        options.packs = missingPacksOf(files);
        if (options.packs.isEmpty())
            return all;
    }
    for (const QString &origin : origins) {
        CAIRN_ASSIGN(const PullReport report,
                     pullFrom(root, origin, options, Prompts::Never, progress));
        all.added += report.added;
        all.completed += report.completed;
        all.forgotten += report.forgotten;
        all.refused += report.refused;
    }
    return all;
}

Result<void> allowEachAgain(const QString &root, const QList<ObjectId> &packs,
                            const Progress &progress)
{
    for (const ObjectId &pack : packs) {
        CAIRN_ASSIGN(const Store store, Store::open(root));
        // Allowing one pack allows the others of its run, which are then not found.
        if (const Result<void> allowed = allowAgain(store, pack.hex(), progress);
            !allowed && allowed.error().code != ErrorCode::NotFound)
            return allowed;
    }
    return {};
}

QString outcomeOfPull(const PullReport &report)
{
    constexpr qsizetype mostShown = 3;
    QStringList lines = {report.summary()};
    for (const RefusedPack &pack : report.refused.mid(0, mostShown))
        lines += formats::sentence({pack.error.code, singleLine(pack.describe(), 400)});
    return lines.join('\n');
}

} // namespace

Sharing::Sharing(ProjectSession &session, BannerStack &banners)
    : QObject(&banners), m_session(session), m_banners(banners)
{}

void Sharing::share(const QList<ObjectId> &selected)
{
    auto *dialog = new ShareDialog(m_session.store().value(), selected, m_banners.parentWidget());
    connect(dialog, &TaskDialog::changed, &m_session, &ProjectSession::packsChanged);
    connect(dialog, &ShareDialog::sent, this,
            [this](const QString &outcome) { m_banners.postSuccess(sharingBanner, outcome); });
    dialog->open();
}

void Sharing::offerPull(Wanted wanted)
{
    auto *dialog = new PullDialog(m_session.root(), wanted, m_banners.parentWidget());
    connect(dialog, &PullDialog::originChosen, this,
            [this](const QString &origin, Wanted chosen) { pull({origin}, chosen); });
    dialog->open();
}

void Sharing::pull(const QStringList &origins, Wanted wanted, const QList<ObjectId> &forgotten)
{
    m_banners.dismiss(sharingBanner);
    m_pulling.start(
        [root = m_session.root(), origins, wanted,
         forgotten](const Progress &progress) -> Result<PullReport> {
            CAIRN_TRY(allowEachAgain(root, forgotten, progress));
            return pullFromEach(root, origins, wanted, progress);
        },
        [this, origins, wanted](const Result<PullReport> &report) {
            // One that was stopped has still stored some.
            m_session.lookForStore();
            emit m_session.packsChanged();
            if (report && report->refused.isEmpty() && !report->forgotten.isEmpty())
                m_banners.post(sharingBanner, Tone::Warning, report->summary())
                    ->addButton(tr("Bring Forgotten Packs Back"),
                                [this, origins, wanted, packs = report->forgotten] {
                                    pull(origins, wanted, packs);
                                });
            else if (report && report->refused.isEmpty())
                m_banners.postSuccess(sharingBanner, report->summary());
            else if (report)
                m_banners.post(sharingBanner, Tone::Warning, outcomeOfPull(*report));
            else if (report.error().code != ErrorCode::Cancelled)
                m_banners.postError(sharingBanner, report.error())
                    ->addButton(tr("Try Again"),
                                [this, origins, wanted] { pull(origins, wanted); });
        });
    m_banners.postProgress("pulling", tr("Pulling packs…"), m_pulling);
}

bool areBundles(const QStringList &paths)
{
    return !paths.isEmpty() && std::ranges::all_of(paths, isBundlePath);
}

Result<Project> projectOfBundle(const QString &path)
{
    if (QFileInfo(path).isDir())
        return Project::locate(path);
    CAIRN_ASSIGN(const std::unique_ptr<Supply> bundle, openBundle(path));
    const QString folder = folderForBundle(path);
    CAIRN_TRY(makePrivateFolder(folder));
    CAIRN_ASSIGN(const Store store, Store::openOrCreate(folder));
    CAIRN_ASSIGN(const PullReport report, takeIn(store, *bundle, {}, {}));
    CAIRN_ASSIGN(Project project, Project::locate(folder));
    if (!report.refused.isEmpty())
        project.storeError = Error{ErrorCode::Damaged, outcomeOfPull(report)};
    return project;
}

} // namespace cairn
