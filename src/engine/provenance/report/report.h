#pragma once

#include "engine/base/progress.h"
#include "engine/git/commitrange.h"
#include "engine/provenance/trust.h"
#include "engine/provenance/verification.h"
#include "engine/runs/run.h"

namespace cairn {

struct ReportRequest
{
    enum class Scope : quint8 { Folder, Pack, Commits };

    QString projectRoot;
    Scope scope = Scope::Folder;
    /// A folder or file, absolute or from the project's top; a pack's id; or a range of commits.
    QString subject;
    TrustList trust;
    bool requireSignature = false;
    bool withTexts = true; ///< Prompts, titles, commands and diffs.
};

struct ShownDiff
{
    TextDiff hunks;
    int added = 0;
    int removed = 0;
    int linesLeftOut = 0;
};

struct ReportedFile
{
    QString path;
    /// Only for a file with a sidecar. Its sidecar and diff are taken out, into the members below.
    std::optional<Verification> verification;
    /// In a report on one pack: the file has a sidecar, but one that does not name that pack.
    bool isAttestedElsewhere = false;
    ObjectId signer; ///< The fingerprint of the key that made a valid signature.
    QString notes;
    ShownDiff sinceAttested;

    int lines = 0; ///< For a range of commits, only those that it added.
    int creditedLines = 0;
    QList<ObjectId> packs; ///< Those that its lines are credited to.
    ShownDiff inRange;

    bool holds() const { return verification && verification->holds(); }
    bool fails() const { return verification && !verification->holds(); }
};

struct ReportedSigner
{
    ObjectId fingerprint;
    QString claimedName;
    QString trustedAs; ///< Empty unless the key is trusted.
    int files = 0;
};

struct ReportedPrompt
{
    int position = 0;
    int beforeStep = 0;
    Timestamp time;
    QString text;
    int creditedLines = 0;
};

struct ReportedStep
{
    int position = 0;
    Timestamp time;
    QString tool;
    QString subject;
    Outcome outcome = Outcome::NotRecorded;
};

struct ReportedChange
{
    int step = 0;
    QString path;
    ShownDiff diff;
};

/// An empty value means "not recorded".
struct ReportedRun
{
    ObjectId pack;
    QString run;
    QString title;
    QString agent;
    QString model;
    Timestamp started;
    Timestamp ended;
    int toolCalls = 0;
    int failedCalls = 0;
    int creditedLines = 0;
    /// In a report on its pack, all. Otherwise those behind a credited line or an attested file.
    QList<ReportedPrompt> prompts;
    QList<ReportedChange> changes;
    QList<ReportedStep> steps; ///< Its tool calls, only in a report on its pack.
};

/// Something that could not be established.
struct Gap
{
    QString kind; ///< Stable, for JSON.
    QString text; ///< Translated sentences.
    QStringList subjects;
};

/// What is known of some files and the runs behind them. Every text in it has passed the secret
/// scan, and is still untrusted.
struct Report
{
    QString project;
    ReportRequest::Scope scope = ReportRequest::Scope::Folder;
    QString subject; ///< A project path, empty for its top; a whole hash; or a range as typed.
    Timestamp made;
    QString head; ///< The commit that was checked out; empty without git.
    bool signatureRequired = false;
    bool withTexts = true;

    QList<ReportedFile> files; ///< By path.
    QList<ReportedSigner> signers;
    QList<ReportedRun> runs; ///< Earliest first.
    QList<RangeCommit> commits;
    /// Files that a range of commits kept while it removed their sidecars. Were that to pass, any
    /// attested file could be changed unnoticed.
    QStringList withdrawn;
    QList<Gap> gaps;
    int maskedSecrets = 0;
    int possibleSecrets = 0; ///< Guesses, which are not masked.
    bool isPackDamaged = false;

    struct Totals
    {
        int attested = 0;
        int holding = 0;
        int trusted = 0; ///< Those that hold and are signed by a trusted key.
        qint64 lines = 0;
        qint64 creditedLines = 0;
    };
    Totals totals() const;

    /// Whether a file does not verify or has lost its sidecar, or the pack is damaged.
    bool hasFailure() const;
    /// As in `verify`, a folder with no attested file does not pass either.
    bool passes() const;
    /// A translated sentence that says so.
    QString headline() const;
};

/// Verifies and blames the files as they are on disk. Fails with NotFound if the subject is not
/// there, or with Unsafe if it is outside the project; whatever else goes wrong is in the report.
Result<Report> makeReport(const ReportRequest &request, const Progress &progress = {});

const char *nameOf(ReportRequest::Scope scope);

} // namespace cairn
