#include "survey.h"

#include "engine/base/objectid.h"
#include "engine/library/paths.h"

#include <QJsonArray>

#include <algorithm>

namespace cairn::library {
namespace {

struct Judged
{
    std::variant<Publishable, Skipped> verdict;
    /// Whether it holds as long as the bytes do, whatever the user allows or mends.
    bool isLasting = true;
};

Judged judge(const QString &path, const Result<QByteArray> &bytes, const secrets::Allowed &allowed)
{
    if (!bytes && bytes.error().code == ErrorCode::TooLarge)
        return {Skipped{path, Skip::TooLarge}};
    if (!bytes && bytes.error().code == ErrorCode::Unsafe)
        return {Skipped{path, Skip::Link}, false};
    if (!bytes)
        return {Skipped{path, Skip::Unreadable, bytes.error().message}, false};
    if (bytes->contains('\0') || !bytes->isValidUtf8())
        return {Skipped{path, Skip::NotText}};

    QList<secrets::Finding> findings = secrets::scan(withLineFeeds(*bytes), allowed);
    const bool isLasting = findings.isEmpty();
    if (std::ranges::any_of(findings, &secrets::Finding::mustNotLeave)) {
        findings.removeIf([](const secrets::Finding &finding) { return !finding.mustNotLeave(); });
        return {Skipped{path, Skip::Secret, {}, findings}, false};
    }
    Publishable fit{path, bytes->size(), ObjectId::of(*bytes).hex()};
    for (const secrets::Finding &finding : std::as_const(findings)) {
        if (!finding.isAllowed)
            fit.guesses += finding;
        else if (!finding.isGuess)
            fit.allowedSecrets += finding.fingerprint;
    }
    return {fit, isLasting};
}

} // namespace

QString Preview::problem() const
{
    const auto unreadable = std::ranges::find(skipped, Skip::Unreadable, &Skipped::reason);
    return unreadable == skipped.end() ? QString() : unreadable->description();
}

QJsonObject Preview::toJson() const
{
    QJsonArray fit;
    for (const Publishable &file : files) {
        QJsonArray findings;
        for (const secrets::Finding &guess : file.guesses)
            findings += guess.toJson();
        fit += QJsonObject{
            {"path", file.path}, {"size_bytes", file.sizeBytes}, {"findings", findings}};
    }
    QJsonArray unfit;
    for (const Skipped &each : skipped)
        unfit += each.toJson();
    return {{"files", fit}, {"skipped", unfit}, {"complete", problem().isEmpty()}};
}

Result<Preview> Survey::run(Source &source, const SourceScan &scan, const QString &prefix,
                            const secrets::Allowed &allowed, const Receiver &receiver,
                            const Progress &progress)
{
    Preview preview{.skipped = scan.skipped};
    decltype(m_known) known;
    const auto isWanted = [&receiver](const std::variant<Publishable, Skipped> &verdict) {
        const auto *fit = std::get_if<Publishable>(&verdict);
        return fit && receiver.take && !receiver.holds(*fit);
    };
    qint64 done = 0;
    for (const SourceFile &file : scan.files) {
        CAIRN_TRY(progress.check());
        progress.advance(done++, scan.files.size());
        const auto earlier = m_known.constFind(file.path);
        Judged judged;
        if (!checkPath(prefix + '/' + file.path)) {
            judged.verdict = Skipped{file.path, Skip::BadName};
        } else if (earlier != m_known.cend() && earlier->first == file.stamp
                   && !isWanted(earlier->second)) {
            judged.verdict = earlier->second;
        } else {
            const Result<QByteArray> bytes = source.read(file);
            judged = judge(file.path, bytes, allowed);
            if (isWanted(judged.verdict))
                CAIRN_TRY(receiver.take(std::get<Publishable>(judged.verdict), *bytes));
        }
        if (judged.isLasting && !file.stamp.isEmpty())
            known.insert(file.path, {file.stamp, judged.verdict});
        if (const auto *fit = std::get_if<Publishable>(&judged.verdict))
            preview.files += *fit;
        else
            preview.skipped += std::get<Skipped>(judged.verdict);
    }
    m_known = known;
    std::ranges::sort(preview.skipped, std::less(), &Skipped::path);
    return preview;
}

} // namespace cairn::library
