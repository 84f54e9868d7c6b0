#include "provenancecommands.h"

#include "packaccess.h"
#include "sharingcommands.h"

#include "engine/base/text.h"
#include "engine/provenance/projectpath.h"
#include "engine/provenance/verifier.h"

#include <QDir>
#include <QJsonArray>

namespace cairn::cli {
namespace {

constexpr qsizetype longestReason = 1000;

bool isProjectRoot(const QString &folder)
{
    return QFileInfo::exists(folder + "/.ctx") || QFileInfo::exists(folder + "/.git");
}

/// The working directory's project comes first, so that a store planted deeper in its tree never
/// judges the files around it.
QString auditedRoot(const QString &folder)
{
    const QString here = Store::projectRootFor(QDir::currentPath());
    if (isProjectRoot(here) && pathInProject(here, folder))
        return here;
    const QString there = Store::projectRootFor(folder);
    return isProjectRoot(there) ? there : here;
}

Result<QList<Verification>> verifyArguments(const Call &call)
{
    QMap<QString, QStringList> pathsByRoot;
    QHash<QString, QString> rootsByFolder;
    for (const QString &path : call.arguments) {
        const QFileInfo named(path);
        const QString folder = named.isDir() ? named.absoluteFilePath() : named.absolutePath();
        QString &root = rootsByFolder[folder];
        if (root.isEmpty())
            root = auditedRoot(folder);
        pathsByRoot[root] += path;
    }
    QList<Verification> results;
    for (const auto &[root, paths] : pathsByRoot.asKeyValueRange()) {
        CAIRN_ASSIGN(const TrustList trust, call.has("trust")
                                                ? TrustList::fromFile(call.value("trust"), root)
                                                : TrustList::ofUser());
        const auto verify = [&](const QString &project, const QStringList &named) {
            return Verifier(project, trust, call.has("require-signature"))
                .verify(named, call.console.progress(Tr::tr("Verifying")));
        };
        CAIRN_ASSIGN(QList<Verification> some, verify(root, paths));
        if (offerMissingPacks(call, root, some)) {
            CAIRN_ASSIGN(some, verify(root, paths));
        }
        results += some;
    }
    return results;
}

QString shownPathOf(const Verification &result)
{
    const QString relative = QDir::current().relativeFilePath(result.file);
    return QDir::toNativeSeparators(relative.isEmpty() ? "." : relative);
}

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonObject verificationJson(const Verification &result)
{
    QJsonArray checks;
    for (const Check &check : result.checks)
        checks += QJsonObject{
            {"check", nameOf(check.kind)}, {"state", nameOf(check.state)}, {"detail", check.text}};
    const Sidecar sidecar = result.sidecar.value_or(SidecarFile());
    QJsonValue signer;
    if (result.vouching == Vouching::Trusted || result.vouching == Vouching::UnknownSigner) {
        signer = QJsonObject{{"fingerprint", sidecar.signer.key.fingerprint().hex()},
                             {"claimed_name", sidecar.signer.name},
                             {"trusted_as", textOrNull(result.trustedAs)}};
    }
    return {{"path", result.path.isEmpty() ? "." : result.path},
            {"ok", result.holds()},
            {"verdict", nameOf(result.verdict())},
            {"integrity", nameOf(result.integrity)},
            {"signature", nameOf(result.vouching)},
            {"signer", signer},
            {"pack", textOrNull(result.pack.hex())},
            {"step", result.step < 0 ? QJsonValue() : result.step},
            {"from_record_alone", result.fromRecordAlone},
            {"expected", textOrNull(result.expected.hex())},
            {"actual", textOrNull(result.actual.hex())},
            {"tools", QJsonArray::fromStringList(result.tools)},
            {"confidence", textOrNull(sidecar.confidence)},
            {"notes", textOrNull(sidecar.notes)},
            {"diff", textOrNull(unifiedDiff(result.diff))},
            {"checks", checks}};
}

QString verdictWords(FileVerdict verdict)
{
    return QString(nameOf(verdict)).replace('_', ' ');
}

QString integrityLine(const Verification &result)
{
    if (result.integrity == FileVerdict::Verified)
        return "verified";
    if (result.integrity == FileVerdict::Modified)
        return QString("modified (expected %1, actual %2)")
            .arg(result.expected.shortHex(), result.actual.shortHex());
    return verdictWords(result.integrity) + " (" + singleLine(result.cause, longestReason) + ')';
}

QString vouchingLine(const Verification &result)
{
    const Check *last = result.check(Check::Kind::Trust);
    if (!last)
        last = result.check(Check::Kind::Signature);
    return QString(nameOf(result.vouching)).replace('_', ' ') + " ("
           + singleLine(last->text, longestReason) + ')';
}

void printChanges(const Call &call, const Verification &result)
{
    if (result.diff.isEmpty())
        return;
    call.console.line();
    call.console.line("--- ctx://" + result.pack.shortHex() + "\n+++ " + singleLine(result.path));
    call.console.line(unifiedDiff(result.diff).chopped(1));
}

/// The cases in which ctx prints an error in place of its report.
bool endsInError(const Verification &result)
{
    return !result.sidecar || result.integrity == FileVerdict::PackMissing
           || result.integrity == FileVerdict::FileMissing;
}

/// ctx's report, with a line for the signature unless the sidecar is one of ctx's own kind.
void printOneVerification(const Call &call, const Verification &result)
{
    Console &out = call.console;
    const SidecarFile &sidecar = *result.sidecar;
    out.line("Artifact:  " + singleLine(artifactPathOf(call.arguments.first()), longestReason));
    out.line("Pack:      " + result.pack.shortHex());
    if (result.check(Check::Kind::Record))
        out.line("Created:   " + ctxTime(result.created) + " UTC");
    if (!result.tools.isEmpty())
        out.line("Tools:     [" + singleLine(result.tools.join(' '), longestReason) + ']');
    out.line("Integrity: " + integrityLine(result));
    if (!result.fromRecordAlone)
        out.line("Basis:     " + result.check(Check::Kind::Claims)->text);
    if (sidecar.claimsSignature() || !sidecar.path.isEmpty() || result.signatureRequired)
        out.line("Signature: " + vouchingLine(result));
    if (!sidecar.confidence.isEmpty())
        out.line("Confidence: " + singleLine(sidecar.confidence, sidecar.confidence.size()));
    if (!sidecar.notes.isEmpty())
        out.line("Notes:     " + singleLine(sidecar.notes, sidecar.notes.size()));
    printChanges(call, result);
    if (!result.check(Check::Kind::Record))
        return;
    out.line();
    out.line("To inspect: ctx show " + result.pack.shortHex());
    out.line("To replay:  ctx replay " + result.pack.shortHex());
}

void printVerifications(const Call &call, const QList<Verification> &results)
{
    qsizetype width = 0;
    for (const Verification &result : results)
        width = qMax(width, verdictWords(result.verdict()).size());
    for (const Verification &result : results) {
        QString line = verdictWords(result.verdict()).leftJustified(width + 2)
                       + singleLine(shownPathOf(result), longestReason);
        // Only a name from the reader's own list is printed beside a verdict.
        if (result.vouching == Vouching::Trusted && result.holds())
            line += "  (" + Tr::tr("signed by %1").arg(singleLine(result.trustedAs)) + ')';
        call.console.line(line);
        for (const Check &check : result.checks) {
            if (check.state == Check::State::Failed
                || (check.kind == Check::Kind::Trust && check.state == Check::State::Open))
                call.console.line(QString(width + 4, ' ') + singleLine(check.text, longestReason));
        }
        printChanges(call, result);
        if (!result.diff.isEmpty())
            call.console.line();
    }
    const auto isVouchedFor = [](const Verification &result) {
        return result.holds() && result.vouching == Vouching::Trusted;
    };
    const qsizetype holding = std::ranges::count_if(results, &Verification::holds);
    call.console.line();
    call.console.line(Tr::tr("Passed: %1 of %2. Signed by a key that you trust: %3.")
                          .arg(holding)
                          .arg(results.size())
                          .arg(std::ranges::count_if(results, isVouchedFor)));
}

Result<int> runVerify(const Call &call)
{
    CAIRN_ASSIGN(const QList<Verification> results, verifyArguments(call));
    const bool allHold = std::ranges::all_of(results, &Verification::holds);
    if (call.has("json")) {
        QJsonArray files;
        for (const Verification &result : results)
            files += verificationJson(result);
        call.console.json(QJsonObject{{"ok", allHold}, {"files", files}});
    } else if (call.arguments.size() > 1 || QFileInfo(call.arguments.first()).isDir()) {
        printVerifications(call, results);
    } else {
        const Verification &result = results.first();
        if (!endsInError(result) || (result.sidecar && result.sidecar->claimsSignature()))
            printOneVerification(call, result);
        if (endsInError(result))
            call.console.notice(singleLine(result.cause, longestReason));
    }
    return allHold ? 0 : 1;
}

} // namespace

Command verifyCommand()
{
    return {
        .name = "verify",
        .usage = "<path>...",
        .summary = Tr::tr("Check files against their sidecars, packs and signatures"),
        .description = Tr::tr(
            "For a folder, it checks every file below that has a sidecar. It exits with 0 only if all hold."),
        .minArguments = 1,
        .maxArguments = Command::unlimited,
        .completes = Command::Completes::Files,
        .options = {{"require-signature",
                     Tr::tr("Fail unless a key that you trust signed each sidecar")},
                    {"trust", Tr::tr("Trust the keys in this file, and no others"), "FILE"},
                    {"fetch", Tr::tr("First pull the packs that are missing from origin")},
                    {"from", Tr::tr("The same from another remote, or a bundle"), "REMOTE"},
                    jsonOption()},
        .run = runVerify};
}

} // namespace cairn::cli
