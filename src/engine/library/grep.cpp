#include "linepattern.h"
#include "view.h"

#include "engine/base/text.h"

#include <QDeadlineTimer>
#include <QJsonArray>

#include <algorithm>

namespace cairn::library {
namespace {

/// What a match adds to a reply besides its path and line.
constexpr qint64 matchRecordBytes = 180;
/// The clock is read after about this much text.
constexpr qsizetype searchedAtOnce = 64 * limits::KiB;

/// Where a search goes on. It names its revision, so later submissions cannot make it stale.
struct GrepCursor
{
    qint64 revision = 0;
    qint64 line = 1;
    QByteArray path;

    static QByteArray sealOf(const QJsonObject &arguments)
    {
        const QString search =
            arguments["prefix"].toString() + '\n' + arguments["pattern"].toString();
        return ObjectId::of(search.toUtf8()).shortHex().toLatin1();
    }

    QString toText(const QJsonObject &arguments) const
    {
        const QByteArrayList fields{sealOf(arguments), QByteArray::number(revision),
                                    QByteArray::number(line), path};
        return QString::fromLatin1(fields.join('\n').toBase64(QByteArray::Base64UrlEncoding
                                                              | QByteArray::OmitTrailingEquals));
    }

    static Result<GrepCursor> of(const QJsonObject &arguments)
    {
        const QByteArrayList fields =
            QByteArray::fromBase64(arguments["cursor"].toString().toLatin1(),
                                   QByteArray::Base64UrlEncoding)
                .split('\n');
        if (fields.size() == 4 && fields[0] == sealOf(arguments)) {
            const GrepCursor cursor{fields[1].toLongLong(), fields[2].toLongLong(), fields[3]};
            if (arguments["revision"].toInteger(cursor.revision) == cursor.revision)
                return cursor;
        }
        return Error{ErrorCode::Invalid, Tr::tr("the cursor belongs to another search")};
    }
};

qint64 codePointsIn(const char *begin, const char *end)
{
    return std::count_if(begin, end, [](char byte) { return (byte & 0xc0) != 0x80; });
}

struct Search
{
    LinePattern pattern;
    qint64 limit = 0;
    qint64 bytesLeft = 0;
    QDeadlineTimer deadline;

    QJsonArray items;
    const char *stoppedBy = nullptr;
    GrepCursor next;

    /// Each of these returns false once the search must stop.
    bool searchFile(const StoredFile &file, QByteArrayView text, qint64 firstLine);
    bool record(const StoredFile &file, qint64 number, QByteArrayView line, QByteArrayView match);
    bool stop(const char *reason, const StoredFile &file, qint64 line)
    {
        stoppedBy = reason;
        next.path = file.path;
        next.line = line;
        return false;
    }
};

bool Search::searchFile(const StoredFile &file, QByteArrayView text, qint64 firstLine)
{
    const auto afterLineAt = [text](qsizetype at) {
        const qsizetype feed = text.indexOf('\n', at);
        return feed < 0 ? text.size() : feed + 1;
    };
    // As in ripgrep, ^ matches after a byte order mark.
    qsizetype at = text.startsWith("\xef\xbb\xbf") ? 3 : 0;
    qint64 number = 1;
    for (; number < firstLine && at < text.size(); ++number)
        at = afterLineAt(at);

    bool isVerified = false;
    while (at < text.size()) {
        const qsizetype end = afterLineAt(at + searchedAtOnce);
        while (const auto hit = pattern.firstIn(text.sliced(at, end - at))) {
            if (!std::exchange(isVerified, true) && ObjectId::of(text) != file.hash)
                return stop("catalog_mismatch", file, file.lines + 1);
            number += std::count(text.begin() + at, hit->line.begin(), '\n');
            const QByteArrayView line(number == 1 ? text.begin() : hit->line.begin(),
                                      hit->line.end());
            if (!record(file, number++, line, hit->match))
                return false;
            at = std::min<qsizetype>(line.end() - text.begin() + 1, end);
        }
        if (end < text.size()) {
            number += std::count(text.begin() + at, text.begin() + end, '\n');
            if (deadline.hasExpired())
                return stop("timeout", file, number);
        }
        at = end;
    }
    return true;
}

bool Search::record(const StoredFile &file, qint64 number, QByteArrayView line,
                    QByteArrayView match)
{
    if (items.size() == limit)
        return stop("limit", file, number);
    const qint64 bytes = file.path.size() + line.size() + matchRecordBytes;
    if (bytes > limits::grepMatchBytes || bytes > bytesLeft) // A cursor passes what can never fit.
        return stop("max_bytes", file, items.isEmpty() ? number + 1 : number);
    bytesLeft -= bytes;
    const qint64 start = codePointsIn(line.begin(), match.begin());
    items += QJsonObject{{"path", fromValidUtf8(file.path)},
                         {"line_number", number},
                         {"line", fromValidUtf8(line)},
                         {"match_start", start},
                         {"match_end", start + codePointsIn(match.begin(), match.end())},
                         {"content_hash", file.hash.ref()}};
    return true;
}

} // namespace

Result<QJsonObject> runGrep(View &view, const QJsonObject &arguments)
{
    GrepCursor from;
    if (!arguments["cursor"].toString().isEmpty()) {
        CAIRN_ASSIGN(from, GrepCursor::of(arguments));
        CAIRN_TRY(view.pin(from.revision));
    }
    CAIRN_ASSIGN(const LinePattern pattern, LinePattern::compile(arguments["pattern"].toString()));
    Search search{.pattern = pattern,
                  .limit = arguments["limit"].toInteger(),
                  .bytesLeft = view.options().replyBytes,
                  .deadline =
                      QDeadlineTimer(qint64(arguments["timeout_seconds"].toDouble() * 1000)),
                  .next = {.revision = view.revision()}};

    bool isFirst = true; // Every call gets somewhere, however short its time.
    CAIRN_TRY(view.scanCandidates(
        arguments["prefix"].toString(), from.path,
        [&pattern](QByteArrayView filter) { return pattern.mayMatch(filter); },
        [&](const StoredFile &file) -> Result<View::Next> {
            const bool resumes = file.path == from.path;
            if (!std::exchange(isFirst, false) && search.deadline.hasExpired())
                return View::Next{.stop = !search.stop("timeout", file, 1)};
            if (resumes && from.line > file.lines)
                return View::Next();
            CAIRN_ASSIGN(const QByteArray text, view.bodyOf(file));
            if (text.size() != file.size)
                return View::Next{.stop = !search.stop("catalog_mismatch", file, file.lines + 1)};
            return View::Next{.stop = !search.searchFile(file, text, resumes ? from.line : 1)};
        }));

    QJsonObject result = withEnding({{"items", search.items}}, search.stoppedBy);
    if (view.options().withCursors) {
        const bool goesOn = search.stoppedBy != nullptr;
        result["next_cursor"] = goesOn ? QJsonValue(search.next.toText(arguments)) : QJsonValue();
        result["continuation_required"] = goesOn;
        result["continuation_hint"] =
            goesOn ? QJsonValue("Repeat the request with next_cursor as cursor.") : QJsonValue();
    }
    return result;
}

} // namespace cairn::library
