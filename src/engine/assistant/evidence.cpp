#include "evidence.h"

#include "assistantlimits.h"
#include "searchterms.h"

#include "engine/base/objectid.h"
#include "engine/base/text.h"

#include <QJsonArray>
#include <QMap>
#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <cmath>
#include <map>

namespace cairn::assistant {
namespace {

/// How many lines away a word still counts for a line.
constexpr qint64 reachOfAWord = 25;
/// What a line's number and its line feed add to a request.
constexpr qsizetype numberingBytes = 8;

struct HitsInFile
{
    QString contentHash;
    std::map<qint64, QSet<qsizetype>> termsByLine;
    QSet<qint64> headings;
};

struct Hits
{
    QMap<QString, HitsInFile> files;
    QList<double> weights; ///< By term.
};

struct Spot
{
    QString path;
    qint64 line = 0;
    double score = 0;
};

Result<Hits> searchFor(const library::Library &store, const QStringList &prefixes,
                       qsizetype ownTerms, Evidence &evidence, const Progress &progress)
{
    Hits hits;
    QList<double> counts(evidence.terms.size());
    double total = 0;
    for (qsizetype term = 0; term < evidence.terms.size(); ++term) {
        for (const QString &prefix : prefixes) {
            CAIRN_ASSIGN(const library::Matches matches,
                         store.grep(patternOf(evidence.terms[term]), prefix,
                                    {evidence.revision, limits::hitsOfATerm, progress}));
            evidence.wasCut = evidence.wasCut || !matches.stoppedBy.isEmpty();
            counts[term] += double(matches.items.size());
            total += double(matches.items.size());
            for (const library::Match &match : matches.items) {
                HitsInFile &file = hits.files[match.path];
                file.contentHash = match.contentHash;
                file.termsByLine[match.lineNumber] += term;
                if (match.line.startsWith("# ") || match.line.startsWith("##"))
                    file.headings += match.lineNumber;
            }
        }
    }
    // A rare word says more than a common one, and one of an earlier question says half as much.
    for (qsizetype term = 0; term < counts.size(); ++term)
        hits.weights += std::log(1 + total / (counts[term] + 1)) * (term < ownTerms ? 1 : 0.5);
    return hits;
}

/// Each term counts by its nearest line, and a little for being repeated.
double scoreAround(qint64 centre, const HitsInFile &file, const QList<double> &weights)
{
    QList<double> nearest(weights.size());
    QList<double> repeats(weights.size());
    for (auto hit = file.termsByLine.lower_bound(centre - reachOfAWord);
         hit != file.termsByLine.end() && hit->first <= centre + reachOfAWord; ++hit) {
        const double nearness = (file.headings.contains(hit->first) ? 1.3 : 1)
                                / (1 + double(qAbs(hit->first - centre)) / 8);
        for (const qsizetype term : hit->second) {
            nearest[term] = qMax(nearest[term], nearness);
            repeats[term] += nearness;
        }
    }
    double score = 0;
    for (qsizetype term = 0; term < weights.size(); ++term)
        score += weights[term] * (nearest[term] + 0.2 * std::log1p(repeats[term]));
    return score;
}

QList<Spot> rankedSpots(const Hits &hits, const QStringList &terms)
{
    QList<Spot> spots;
    for (const auto &[path, file] : hits.files.asKeyValueRange()) {
        const QString name = path.section('/', -1);
        double inName = 0;
        for (qsizetype term = 0; term < terms.size(); ++term)
            inName += name.contains(terms[term], Qt::CaseInsensitive) ? hits.weights[term] / 2 : 0;
        for (const auto &hit : file.termsByLine)
            spots += Spot{path, hit.first, inName + scoreAround(hit.first, file, hits.weights)};
    }
    std::ranges::stable_sort(spots, std::greater(), &Spot::score);
    return spots;
}

/// A file is scanned whole, since a passage may begin in the middle of a private key.
struct ScannedFile
{
    library::Origin origin;
    QStringList lines;
    QStringList maskedLines;
    QList<std::pair<secrets::Finding, qint64>> findings; ///< Each with its last line.
};

Result<ScannedFile> readScanned(const library::Library &store, const QString &path,
                                const QString &contentHash, const library::Reading &reading,
                                const secrets::Allowed &allowed)
{
    CAIRN_ASSIGN(const library::Document document, store.read(path, reading));
    const QByteArray text = toValidUtf8(document.text);
    if (ObjectId::of(text).ref() != contentHash) {
        return Error{ErrorCode::Damaged,
                     Tr::tr("\"%1\" no longer matches its hash; publish it again").arg(path)};
    }
    ScannedFile file{.origin = document.origin, .lines = document.text.split('\n')};
    if (document.text.endsWith('\n'))
        file.lines.removeLast();
    QByteArray masked;
    qsizetype done = 0;
    for (const secrets::Finding &finding : secrets::scan(text, allowed)) {
        const QByteArray secret = text.mid(finding.offset, finding.length);
        file.findings.emplaceBack(finding, finding.line + secret.count('\n'));
        secrets::Finding alone = finding;
        alone.offset = 0;
        masked += text.mid(done, finding.offset - done);
        masked += secrets::mask(secret, {alone});
        if (finding.mustNotLeave())
            masked += QByteArray(secret.count('\n'), '\n');
        done = finding.offset + finding.length;
    }
    masked += text.mid(done);
    file.maskedLines = fromValidUtf8(masked).split('\n');
    return file;
}

bool isQuoted(const Evidence &evidence, const QString &path, qint64 line)
{
    return std::ranges::any_of(evidence.passages, [&](const Passage &passage) {
        const Place &place = passage.place;
        return place.path == path && place.firstLine <= line && line <= place.lastLine;
    });
}

/// Grows from the spot, two lines down for each one up, and takes what it uses from `bytesLeft`.
void addPassage(Evidence &evidence, const Spot &spot, const ScannedFile &file,
                const QString &contentHash, qsizetype &bytesLeft)
{
    const auto sizeOf = [&file](qint64 line) {
        return file.maskedLines.value(line - 1).toUtf8().size() + numberingBytes;
    };
    qsizetype bytes = spot.path.toUtf8().size() + sizeOf(spot.line);
    if (bytes > bytesLeft || spot.line < 1 || spot.line > file.lines.size())
        return;
    const qsizetype share = qMin(bytesLeft, limits::evidenceBytes / 5);
    Place place{spot.path, spot.line, spot.line, file.origin};
    const auto grow = [&](qint64 &end, int step) {
        const qint64 line = end + step;
        if (line < 1 || line > file.lines.size() || bytes + sizeOf(line) > share
            || place.lastLine - place.firstLine + 1 == limits::passageLines
            || isQuoted(evidence, spot.path, line))
            return 0;
        bytes += sizeOf(line);
        end = line;
        return 1;
    };
    for (int grown = 1; grown > 0;) {
        grown = grow(place.firstLine, -1);
        grown += grow(place.lastLine, 1);
        grown += grow(place.lastLine, 1);
    }
    bytesLeft -= bytes;
    const qsizetype count = place.lastLine - place.firstLine + 1;
    evidence.passages +=
        Passage{place, contentHash, spot.line, file.lines.mid(place.firstLine - 1, count),
                file.maskedLines.mid(place.firstLine - 1, count)};
    for (const auto &[finding, lastLine] : file.findings) {
        if (finding.line <= place.lastLine && lastLine >= place.firstLine)
            evidence.findings += finding;
    }
}

} // namespace

Result<void> Question::check() const
{
    if (text.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("the question is empty")};
    if (text.size() > limits::questionCharacters) {
        return Error{
            ErrorCode::TooLarge,
            Tr::tr("a question has at most %L1 characters").arg(limits::questionCharacters)};
    }
    qsizetype characters = 0;
    for (const Turn &turn : history)
        characters += turn.question.size() + turn.answer.size();
    if (history.size() > limits::historyTurns || characters > limits::historyCharacters)
        return Error{ErrorCode::TooLarge, Tr::tr("the earlier conversation is too long")};
    return {};
}

QString Place::label() const
{
    return QString("%1:L%2-L%3").arg(path, QString::number(firstLine), QString::number(lastLine));
}

QString Place::webAddress() const
{
    static const QRegularExpression forge(
        R"(\A(?:https://|ssh://git@|git@)(github\.com|gitlab\.com)[:/]([\w./-]+?)(?:\.git)?/?\z)");
    const QRegularExpressionMatch match = forge.match(origin.remote);
    if (origin.isNull() || !match.hasMatch())
        return {};
    const QString file = origin.commit + '/' + origin.path;
    // Without "plain", both show Markdown rendered, which has no lines.
    return QString(match.captured(1) == u"github.com" ? "https://%1/%2/blob/%3?plain=1#L%4-L%5"
                                                      : "https://%1/%2/-/blob/%3?plain=1#L%4-%5")
        .arg(match.captured(1), match.captured(2),
             QString::fromLatin1(QUrl::toPercentEncoding(file, "/")), QString::number(firstLine),
             QString::number(lastLine));
}

QJsonObject Place::toJson() const
{
    const QString address = webAddress();
    return {{"path", path},
            {"start_line", firstLine},
            {"end_line", lastLine},
            {"commit", origin.isNull() ? QJsonValue() : QJsonValue(origin.commit)},
            {"url", address.isEmpty() ? QJsonValue() : QJsonValue(address)}};
}

QJsonObject Evidence::toJson() const
{
    QJsonArray list;
    for (const Passage &passage : passages) {
        QJsonObject json = passage.place.toJson();
        json["content_hash"] = passage.contentHash;
        json["best_line"] = passage.bestLine;
        json["lines"] = QJsonArray::fromStringList(passage.lines);
        list += json;
    }
    return {{"revision", revision},
            {"terms", QJsonArray::fromStringList(terms)},
            {"search_complete", !wasCut},
            {"evidence", list}};
}

Result<Evidence> findEvidence(const library::Library &store, const Question &question,
                              const secrets::Allowed &allowed, const Progress &progress)
{
    CAIRN_TRY(question.check());
    CAIRN_ASSIGN(const library::Listing top, store.ls({}, {question.revision, 1, progress}));
    Evidence evidence{.revision = top.revision, .terms = searchTermsOf(question.text)};
    const qsizetype ownTerms = evidence.terms.size();
    if (!question.history.isEmpty()) {
        evidence.terms += searchTermsOf(question.history.last().question);
        evidence.terms.removeDuplicates();
        evidence.terms = evidence.terms.mid(0, limits::questionTerms);
    }
    const QStringList prefixes =
        question.prefixes.isEmpty() ? QStringList{QString()} : question.prefixes;
    CAIRN_ASSIGN(const Hits hits, searchFor(store, prefixes, ownTerms, evidence, progress));

    const QList<Spot> spots = rankedSpots(hits, evidence.terms);
    QHash<QString, ScannedFile> files;
    qsizetype bytesLeft = limits::evidenceBytes;
    for (const Spot &spot : spots) {
        if (evidence.passages.size() == limits::evidencePassages
            || spot.score < spots.first().score / 4 || bytesLeft < limits::evidenceBytes / 25)
            break;
        const bool isNew = !files.contains(spot.path);
        if (isQuoted(evidence, spot.path, spot.line)
            || (isNew && files.size() == 2 * limits::evidencePassages))
            continue;
        const QString hash = hits.files.value(spot.path).contentHash;
        if (isNew) {
            CAIRN_ASSIGN(files[spot.path], readScanned(store, spot.path, hash,
                                                       {evidence.revision, {}, progress}, allowed));
        }
        addPassage(evidence, spot, files[spot.path], hash, bytesLeft);
    }
    return evidence;
}

} // namespace cairn::assistant
