// A report for programs and spreadsheets. Names and verdicts are not translated.
#include "reportfile.h"

#include "engine/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace cairn {
namespace {

constexpr int reportJsonVersion = 1;

QString csvCell(const QString &text)
{
    // Where the decimal mark is a comma, a spreadsheet splits at semicolons, quoted or not.
    static const QRegularExpression formulaStart(
        R"((^|;)(?=[\s"]*[=+\-@\x{FF1D}\x{FF0B}\x{FF0D}\x{FF20}]))",
        QRegularExpression::UseUnicodePropertiesOption);
    QString cell = visibleText(text).replace('\n', ' ').replace('\t', ' ');
    return '"' + cell.replace(formulaStart, "\\1'").replace('"', "\"\"") + '"';
}

/// With a prefix, since a spreadsheet would take some hashes for numbers.
QString csvLinks(const QList<ObjectId> &packs)
{
    QStringList links;
    for (const ObjectId &pack : packs) {
        if (!pack.isNull())
            links += "ctx://" + pack.hex();
    }
    return links.join(' ');
}

QJsonValue jsonOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue jsonTime(const Timestamp &time)
{
    return time.isNull() ? QJsonValue() : QString::fromLatin1(time.toUtc().toText());
}

template <typename Item, typename Convert>
QJsonArray jsonList(const QList<Item> &items, Convert convert)
{
    QJsonArray list;
    for (const Item &item : items)
        list += convert(item);
    return list;
}

QJsonValue diffJson(const ShownDiff &diff)
{
    if (diff.added + diff.removed == 0)
        return {};
    return QJsonObject{{"added", diff.added},
                       {"removed", diff.removed},
                       {"text", unifiedDiff(diff.hunks)},
                       {"lines_left_out", diff.linesLeftOut}};
}

QJsonValue attestationJson(const ReportedFile &file)
{
    if (!file.verification)
        return {};
    const Verification &verification = *file.verification;
    return QJsonObject{{"ok", verification.holds()},
                       {"verdict", nameOf(verification.verdict())},
                       {"integrity", nameOf(verification.integrity)},
                       {"signature", nameOf(verification.vouching)},
                       {"signer", jsonOrNull(file.signer.hex())},
                       {"pack", jsonOrNull(verification.pack.hex())},
                       {"expected", jsonOrNull(verification.expected.hex())},
                       {"actual", jsonOrNull(verification.actual.hex())},
                       {"notes", jsonOrNull(file.notes)},
                       {"diff", diffJson(file.sinceAttested)},
                       {"checks", jsonList(verification.checks, [](const Check &check) {
                            return QJsonObject{{"check", nameOf(check.kind)},
                                               {"state", nameOf(check.state)},
                                               {"detail", check.text}};
                        })}};
}

QJsonObject fileJson(const ReportedFile &file)
{
    return {{"path", file.path},
            {"lines", file.lines},
            {"agent_lines", file.creditedLines},
            {"packs", jsonList(file.packs, [](const ObjectId &pack) { return pack.hex(); })},
            {"diff", diffJson(file.inRange)},
            {"attestation", attestationJson(file)}};
}

QJsonObject signerJson(const ReportedSigner &signer)
{
    return {{"fingerprint", signer.fingerprint.hex()},
            {"claimed_name", signer.claimedName},
            {"trusted_as", jsonOrNull(signer.trustedAs)},
            {"files", signer.files}};
}

QJsonObject promptJson(const ReportedPrompt &prompt)
{
    return {{"index", prompt.position},
            {"before_step", prompt.beforeStep},
            {"time", jsonTime(prompt.time)},
            {"text", prompt.text},
            {"agent_lines", prompt.creditedLines}};
}

QJsonObject stepJson(const ReportedStep &step)
{
    return {{"index", step.position},
            {"time", jsonTime(step.time)},
            {"tool", step.tool},
            {"subject", step.subject},
            {"outcome", nameOf(step.outcome)}};
}

QJsonObject changeJson(const ReportedChange &change)
{
    return {{"step", change.step}, {"path", change.path}, {"diff", diffJson(change.diff)}};
}

QJsonObject runJson(const ReportedRun &run)
{
    return {{"pack", run.pack.hex()},
            {"run", jsonOrNull(run.run)},
            {"title", jsonOrNull(run.title)},
            {"agent", jsonOrNull(run.agent)},
            {"model", jsonOrNull(run.model)},
            {"started", jsonTime(run.started)},
            {"ended", jsonTime(run.ended)},
            {"tool_calls", run.toolCalls},
            {"failed_calls", run.failedCalls},
            {"agent_lines", run.creditedLines},
            {"prompts", jsonList(run.prompts, promptJson)},
            {"steps", jsonList(run.steps, stepJson)},
            {"changes", jsonList(run.changes, changeJson)}};
}

QJsonObject commitJson(const RangeCommit &commit)
{
    return {{"commit", commit.id.hex()},
            {"time", jsonTime(Timestamp::fromUnix(commit.time))},
            {"author", commit.author},
            {"subject", commit.subject}};
}

QJsonObject gapJson(const Gap &gap)
{
    return {{"kind", gap.kind},
            {"detail", gap.text},
            {"subjects", QJsonArray::fromStringList(gap.subjects)}};
}

} // namespace

QByteArray reportCsv(const Report &report)
{
    // The byte order mark is how Excel knows UTF-8.
    QString csv = QChar(QChar::ByteOrderMark)
                  + QString("path,verdict,integrity,signature,signer,trusted_as,attested_pack,"
                            "lines,agent_lines,credited_packs\r\n");
    for (const ReportedFile &file : report.files) {
        const Verification verification = file.verification.value_or(Verification());
        const bool isJudged = !file.isAttestedElsewhere;
        const QStringList cells = {csvCell(file.path),
                                   isJudged ? nameOf(verification.verdict()) : "other_pack",
                                   isJudged ? nameOf(verification.integrity) : "",
                                   isJudged ? nameOf(verification.vouching) : "",
                                   file.signer.isNull() ? QString() : file.signer.ref(),
                                   csvCell(verification.trustedAs),
                                   csvLinks({verification.pack}),
                                   QString::number(file.lines),
                                   QString::number(file.creditedLines),
                                   csvLinks(file.packs)};
        csv += cells.join(',') + "\r\n";
    }
    return csv.toUtf8();
}

QByteArray reportJson(const Report &report)
{
    const Report::Totals sum = report.totals();
    const QJsonObject totals{{"files", report.files.size()},
                             {"attested", sum.attested},
                             {"verified", sum.holding},
                             {"trusted", sum.trusted},
                             {"lines", sum.lines},
                             {"agent_lines", sum.creditedLines},
                             {"masked_secrets", report.maskedSecrets},
                             {"possible_secrets", report.possibleSecrets}};
    return QJsonDocument(QJsonObject{{"version", reportJsonVersion},
                                     {"ok", report.passes()},
                                     {"project", report.project},
                                     {"scope", nameOf(report.scope)},
                                     {"subject", report.subject},
                                     {"made", jsonTime(report.made)},
                                     {"head", jsonOrNull(report.head)},
                                     {"signature_required", report.signatureRequired},
                                     {"totals", totals},
                                     {"files", jsonList(report.files, fileJson)},
                                     {"withdrawn", QJsonArray::fromStringList(report.withdrawn)},
                                     {"signers", jsonList(report.signers, signerJson)},
                                     {"runs", jsonList(report.runs, runJson)},
                                     {"commits", jsonList(report.commits, commitJson)},
                                     {"not_established", jsonList(report.gaps, gapJson)}})
        .toJson();
}

} // namespace cairn
