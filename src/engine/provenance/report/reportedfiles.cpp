// Which files a report is on, their verdicts, and who wrote their lines.
#include "inquiry.h"

#include "engine/base/limits.h"
#include "engine/git/changedlines.h"
#include "engine/provenance/blame.h"
#include "engine/provenance/projectpath.h"
#include "engine/provenance/verifier.h"
#include "engine/replay/lines.h"
#include "engine/replay/projectfiles.h"

#include <QDir>

namespace cairn {
namespace {

/// For each line of `text`, where it stands in `later`; -1 if it has changed since.
Result<QList<int>> placesInLater(const QByteArray &text, const QByteArray &later)
{
    QList<int> places(splitLines(text).size());
    std::iota(places.begin(), places.end(), 0);
    CAIRN_ASSIGN(const QList<ChangedLines> changes, changedLines(text, later, WhiteSpace::Ignored));
    int line = 0;
    int shift = 0;
    for (const ChangedLines &change : changes + QList{ChangedLines{int(places.size())}}) {
        for (; line < qMin(change.oldStart + change.oldCount, int(places.size())); ++line)
            places[line] = line < change.oldStart ? line + shift : -1;
        shift += change.newCount - change.oldCount;
    }
    return places;
}

class FileGatherer
{
public:
    explicit FileGatherer(Inquiry &inquiry)
        : m_inquiry(inquiry),
          m_root(inquiry.request.projectRoot),
          m_quiet{.isCancelled = inquiry.progress.isCancelled},
          m_verifier(m_root, inquiry.request.trust, inquiry.request.requireSignature)
    {
        if (inquiry.store)
            m_blamer.emplace(*inquiry.store);
    }

    Result<void> gather()
    {
        CAIRN_TRY(m_inquiry.isOn(ReportRequest::Scope::Commits) ? gatherRange() : gatherOnDisk());
        for (const auto &[path, file] : m_files.asKeyValueRange()) {
            file.path = m_inquiry.screening.line(path);
            m_inquiry.report.files += file;
        }
        m_inquiry.report.signers = m_signers.values();
        return m_inquiry.progress.check();
    }

private:
    Result<void> gatherOnDisk()
    {
        const bool isOnPack = m_inquiry.isOn(ReportRequest::Scope::Pack);
        CAIRN_ASSIGN(const QString top, isOnPack ? Result<QString>(QString()) : subjectPath());
        m_inquiry.report.subject =
            isOnPack ? m_inquiry.subjectPack.pack.hex() : m_inquiry.screening.line(top);
        const QString named = QDir(m_root).filePath(top);
        CAIRN_ASSIGN(const QList<Verification> verified,
                     m_verifier.verify({named}, m_inquiry.progress));
        QStringList attestedElsewhere;
        for (const Verification &verification : verified) {
            if (!isOnPack || verification.pack == m_inquiry.subjectPack.pack)
                addVerdict(verification);
            else
                attestedElsewhere += verification.path;
        }

        CAIRN_ASSIGN(QStringList paths, QFileInfo(named).isDir()
                                            ? ProjectFiles::list(m_root, m_quiet)
                                            : Result<QStringList>(QStringList{top}));
        paths.removeIf([&top](const QString &path) {
            return isSidecarPath(path)
                   || !(top.isEmpty() || path == top || path.startsWith(top + '/'));
        });
        paths += m_files.keys();
        paths.removeDuplicates();
        for (qsizetype i = 0; i < paths.size(); ++i) {
            CAIRN_TRY(m_quiet.check());
            m_inquiry.progress.advance(i, paths.size());
            countWholeFile(paths[i]);
        }
        for (const QString &path : std::as_const(attestedElsewhere)) {
            if (const auto file = m_files.find(path); file != m_files.end())
                file->isAttestedElsewhere = true;
        }
        return {};
    }

    Result<QString> subjectPath() const
    {
        const QString named = artifactPathOf(
            QDir::cleanPath(QDir(m_root).absoluteFilePath(m_inquiry.request.subject)));
        const std::optional<QString> inside = pathInProject(m_root, named);
        const QString shown = QDir::toNativeSeparators(named);
        if (!inside)
            return Error{ErrorCode::Unsafe, Tr::tr("%1 is outside the project").arg(shown)};
        if (!QFileInfo::exists(named) && !QFileInfo::exists(sidecarPathOf(named)))
            return Error{ErrorCode::NotFound, Tr::tr("there is no file or folder %1").arg(shown)};
        return *inside;
    }

    void countWholeFile(const QString &path)
    {
        const Result<FileBlame> blamed = blame(path);
        const bool isOnPack = m_inquiry.isOn(ReportRequest::Scope::Pack);
        if (!blamed) {
            if (!isOnPack && blamed.error().code != ErrorCode::NotFound) {
                m_inquiry.gaps[GapKind::NotText] += path;
                m_files[path];
            }
            return;
        }
        const auto isOurs = [this](const Credit &credit) { return !packFor(credit).isNull(); };
        if (isOnPack && !m_files.contains(path) && std::ranges::none_of(blamed->credits, isOurs))
            return;
        ReportedFile &file = m_files[path];
        for (int line = 0; line < blamed->lines.size(); ++line)
            countLine(file, *blamed, line);
    }

    Result<void> gatherRange()
    {
        Report &report = m_inquiry.report;
        Screening &screening = m_inquiry.screening;
        CAIRN_ASSIGN(const CommitRange range, readCommitRange(m_root, m_inquiry.request.subject));
        report.subject = screening.line(m_inquiry.request.subject.trimmed());
        for (const RangeCommit &commit : range.commits)
            report.commits += RangeCommit{commit.id, commit.time, screening.line(commit.author),
                                          screening.line(commit.subject)};

        CAIRN_ASSIGN(const std::unique_ptr<GitObjects> git, GitObjects::open(m_root));
        const auto treeOf = [&git](const GitId &commit) {
            return git->commit(commit).value_or(GitCommit()).tree;
        };
        CAIRN_ASSIGN(QList<GitChange> changes, git->changes(treeOf(range.base), treeOf(range.tip)));
        std::ranges::sort(changes, {}, &GitChange::path);
        QSet<GitId> removed;
        QStringList touched;
        for (const GitChange &change : std::as_const(changes)) {
            touched += artifactPathOf(change.path);
            if (!change.after.isNull())
                continue;
            if (!isSidecarPath(change.path)) {
                removed += change.before;
                continue;
            }
            m_inquiry.gaps[GapKind::SidecarRemoved] += touched.last();
            if (!git->blobAt(treeOf(range.tip), touched.last()).isNull())
                report.withdrawn += screening.line(touched.last());
        }
        touched.removeDuplicates();
        for (const QString &path : std::as_const(touched)) {
            if (!staysInside(path))
                continue;
            const Verification verification = m_verifier.verifyFile(m_root + '/' + path, m_quiet);
            // A file that went, with no sidecar left behind, claims nothing.
            if (verification.sidecar || verification.integrity == FileVerdict::Unreadable)
                addVerdict(verification);
        }
        for (qsizetype i = 0; i < changes.size(); ++i) {
            CAIRN_TRY(m_quiet.check());
            m_inquiry.progress.advance(i, changes.size());
            const GitChange &change = changes[i];
            const bool isOnlyMoved = change.before.isNull() && removed.contains(change.after);
            if (!isSidecarPath(change.path) && !change.after.isNull() && !isOnlyMoved)
                CAIRN_TRY(countAddedLines(*git, change));
        }
        return {};
    }

    /// Blame knows the file as it is on disk, so each added line is looked up where it is now.
    Result<void> countAddedLines(const GitObjects &git, const GitChange &change)
    {
        ReportedFile &file = m_files[change.path];
        const std::optional<QByteArray> after = git.blob(change.after);
        const QByteArray before = git.blob(change.before).value_or(QByteArray());
        if (!after || after->contains('\0') || before.contains('\0')) {
            m_inquiry.gaps[GapKind::NotText] += change.path;
            return {};
        }
        CAIRN_ASSIGN(const TextDiff diff, diffTexts(before, *after));
        file.inRange = m_inquiry.screening.diff(diff, m_inquiry.request.withTexts);
        const FileBlame blamed = blame(change.path).valueOr({});
        if (!haveSameLines(blamed.text, *after))
            m_inquiry.gaps[GapKind::ChangedSince] += change.path;
        CAIRN_ASSIGN(const QList<int> places, placesInLater(*after, blamed.text));
        for (const DiffHunk &hunk : diff) {
            for (const DiffLine &line : hunk.lines) {
                if (line.kind == DiffLine::Kind::Added)
                    countLine(file, blamed, places.value(line.newNumber - 1, -1));
            }
        }
        return {};
    }

    Result<FileBlame> blame(const QString &path)
    {
        if (!m_blamer) {
            CAIRN_TRY(refuseLinkedFolders(m_root, path));
            CAIRN_ASSIGN(const QByteArray text,
                         readPlainFile(m_root + '/' + path, limits::sourceFileBytes));
            if (text.contains('\0'))
                return Error{ErrorCode::Unsupported, {}};
            return FileBlame{
                path, text, {}, QList<int>(splitLines(text).size(), FileBlame::unknown)};
        }
        Result<FileBlame> blamed = m_blamer->blame(path, m_quiet);
        if (blamed && blamed->unreadablePacks > 0)
            m_inquiry.gaps.insert(GapKind::UnreadablePacks, {});
        if (blamed && !blamed->gitProblem.isEmpty())
            m_inquiry.gaps.insert(GapKind::GitUnreadable, {blamed->gitProblem});
        return blamed;
    }

    /// Null if the credit is not what the report is about. Blame names a run's newest pack, of
    /// which an earlier one holds the first steps.
    ObjectId packFor(const Credit &credit) const
    {
        const OpenRun &subject = m_inquiry.subjectPack;
        if (!subject.run || credit.pack == subject.pack)
            return credit.pack;
        const Run &run = *subject.run;
        const bool holdsStep = run.details && !run.details->edited
                               && run.details->id() == credit.run && credit.step < run.steps.size()
                               && run.steps[credit.step].time == credit.time;
        return holdsStep ? subject.pack : ObjectId();
    }

    void countLine(ReportedFile &file, const FileBlame &blamed, int line)
    {
        ++file.lines;
        const int position = blamed.lines.value(line, FileBlame::unknown);
        const ObjectId pack =
            position == FileBlame::unknown ? ObjectId() : packFor(blamed.credits[position]);
        if (pack.isNull())
            return;
        ++file.creditedLines;
        ++m_inquiry.linesByStep[pack][blamed.credits[position].step];
        if (!file.packs.contains(pack))
            file.packs += pack;
    }

    void addVerdict(Verification verification)
    {
        if (!verification.sidecar && verification.integrity == FileVerdict::NoProvenance)
            return;
        Screening &screening = m_inquiry.screening;
        ReportedFile &file = m_files[verification.path];
        const Sidecar sidecar = verification.sidecar.value_or(SidecarFile());
        file.notes = screening.text(sidecar.notes, limits::reportPromptCharacters);
        file.sinceAttested = screening.diff(verification.diff, m_inquiry.request.withTexts);
        verification.trustedAs = screening.line(verification.trustedAs);
        if (verification.vouching == Vouching::Trusted
            || verification.vouching == Vouching::UnknownSigner) {
            file.signer = sidecar.signer.key.fingerprint();
            ReportedSigner &signer = m_signers[file.signer];
            signer = {file.signer, screening.line(sidecar.signer.name), verification.trustedAs,
                      signer.files + 1};
        }
        const Check *claims = verification.check(Check::Kind::Claims);
        if (claims && claims->state == Check::State::Passed)
            m_inquiry.linesByStep[verification.pack][verification.step] += 0;

        // Where the project lies on this machine is nobody's business.
        const auto screen = [&](QString &text) {
            text = screening.line(text.remove(QDir::toNativeSeparators(m_root + '/')));
        };
        screen(verification.cause);
        for (Check &check : verification.checks)
            screen(check.text);
        verification.sidecar.reset();
        verification.diff.clear();
        file.verification = std::move(verification);
    }

    Inquiry &m_inquiry;
    QString m_root;
    Progress m_quiet; ///< For work inside one step of the progress.
    Verifier m_verifier;
    std::optional<Blamer> m_blamer;
    QMap<QString, ReportedFile> m_files;
    QMap<ObjectId, ReportedSigner> m_signers;
};

} // namespace

Result<void> gatherFiles(Inquiry &inquiry)
{
    return FileGatherer(inquiry).gather();
}

} // namespace cairn
