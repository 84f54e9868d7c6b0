#include "survey.h"

#include "engine/base/platform.h"
#include "engine/provenance/verifier.h"
#include "engine/replay/projectfiles.h"

#include <QElapsedTimer>

namespace cairn {
namespace {

using namespace std::chrono_literals;

struct Look
{
    ObjectId stamp;
    std::chrono::milliseconds cost{}; ///< Of finding out whether anything had changed.
    QList<FileStanding> files;
    std::optional<Error> error;
};

/// Whether the file is there.
bool addToStamp(Sha256 &stamp, const QString &path)
{
    const platform::FileStatus status = platform::statusOf(path);
    stamp.add(path.toUtf8() + ' ' + QByteArray::number(status.size) + ' '
              + QByteArray::number(status.modifiedNs));
    return status.kind != platform::FileKind::Missing;
}

/// What verdicts and shares depend on, besides the files themselves.
void addSurroundingsToStamp(Sha256 &stamp, const QString &root)
{
    addToStamp(stamp, TrustList::usersFile());
    for (const char *inside : {"/.ctx/packs", "/.git/HEAD", "/.git/logs/HEAD"})
        addToStamp(stamp, root + inside);
    for (int folder = 0; folder < 256; ++folder)
        addToStamp(stamp, root + QString("/.ctx/objects/%1").arg(folder, 2, 16, QChar('0')));
}

void judgeAttested(Look &look, const QString &root, const Progress &progress)
{
    const Result<TrustList> trust = TrustList::ofUser();
    if (!trust)
        look.error = trust.error();
    Verifier verifier(root, trust.valueOr({}));
    for (FileStanding &file : look.files) {
        if (file.attested == 0 || !progress.check())
            continue;
        const Verification result =
            verifier.verifyFile(sidecarPathOf(root + '/' + file.path), progress);
        file.verdict = result.verdict();
        file.vouching = result.vouching;
        file.failing = !result.holds();
        file.lackingPacks = result.verdict() == FileVerdict::PackMissing;
        file.vouchedFor = result.holds() && result.vouching == Vouching::Trusted;
        file.signedByStrangers = result.holds() && result.vouching == Vouching::UnknownSigner;
    }
}

/// Verifies nothing if the disk still has the stamp `known`.
Look lookAtProject(const QString &root, const ObjectId &known, const Progress &progress)
{
    QElapsedTimer timer;
    timer.start();
    Look look;
    const Result<QStringList> listed = ProjectFiles::list(root, progress);
    if (!listed)
        look.error = listed.error();

    // A sidecar has no row of its own: it stands for its file, even one that is gone.
    QStringList paths = listed.valueOr({});
    std::ranges::transform(paths, paths.begin(), artifactPathOf);
    paths.removeDuplicates();
    Sha256 stamp;
    addSurroundingsToStamp(stamp, root);
    for (const QString &path : std::as_const(paths)) {
        const bool exists = addToStamp(stamp, root + '/' + path);
        const bool isAttested = addToStamp(stamp, sidecarPathOf(root + '/' + path));
        if (exists || isAttested)
            look.files += {.path = path, .attested = isAttested};
    }
    look.stamp = stamp.result();
    look.cost = std::chrono::milliseconds(timer.elapsed());
    if (look.stamp != known)
        judgeAttested(look, root, progress);
    return look;
}

} // namespace

Survey::Survey(ProjectSession &session, QObject *parent) : QObject(parent), m_session(session)
{
    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, &Survey::look);
    connect(&session, &ProjectSession::storeChanged, this, &Survey::refresh);
    connect(&session, &ProjectSession::packsChanged, this, &Survey::refresh);
}

void Survey::setFilter(const FileFilter &filter)
{
    m_filter = filter;
    if (!m_stamp.isNull() || m_loaded)
        rebuildTree();
}

void Survey::setWatching(bool watching)
{
    m_watching = watching;
    if (!watching)
        m_nextLook.stop();
    else if (!m_looking.isRunning())
        look();
}

void Survey::refresh()
{
    m_stamp = {};
    m_looking.cancel();
    if (m_watching)
        look();
}

void Survey::refreshUnless(const QString &path, FileVerdict verdict)
{
    const auto file = std::ranges::find(std::as_const(m_files), path, &FileStanding::path);
    if (file != m_files.cend() && file->verdict != verdict)
        refresh();
}

// Polling, because a file watcher misses edits in place unless it watches every single file.
void Survey::look()
{
    m_nextLook.stop();
    m_looking.start(
        [root = m_session.root(), known = m_stamp](const Progress &progress) {
            return lookAtProject(root, known, progress);
        },
        [this](Look seen) {
            constexpr int idlePerBusy = 20;
            if (m_watching)
                m_nextLook.start(std::max<std::chrono::milliseconds>(1s, seen.cost * idlePerBusy));
            if (seen.stamp == m_stamp)
                return;
            m_stamp = seen.stamp;
            m_files = std::move(seen.files);
            m_error = seen.error;
            if (!m_session.store())
                m_session.lookForStore();
            countShares();
            rebuildTree();
            if (m_loaded)
                emit projectChanged();
        });
}

void Survey::countShares()
{
    // Starting again at every change would never finish while an agent is at work.
    m_sharesOutdated = m_counting.isRunning();
    if (!m_session.store() || m_sharesOutdated)
        return;
    m_counting.start([store = *m_session.store()](
                         const Progress &progress) { return Blamer(store).shares(progress); },
                     [this](const Result<QList<FileShare>> &shares) {
                         m_shares = shares.valueOr({});
                         if (!shares && shares.error().code != ErrorCode::Cancelled)
                             m_error = shares.error();
                         rebuildTree();
                         if (m_sharesOutdated)
                             countShares();
                     });
}

void Survey::rebuildTree()
{
    m_building.start(
        [files = m_files, shares = m_shares, filter = m_filter]() mutable {
            QHash<QString, const FileShare *> byPath;
            for (const FileShare &share : std::as_const(shares))
                byPath.insert(share.path, &share);
            for (FileStanding &file : files) {
                if (const FileShare *share = byPath.value(file.path)) {
                    file.lines = share->lines;
                    file.creditedLines = share->creditedLines;
                }
            }
            return FileTree::of(files, filter);
        },
        [this](FileTree tree) {
            m_loaded = true;
            m_model.setTree(std::move(tree));
            emit updated();
        });
}

} // namespace cairn
