#include "transcriptstart.h"

#include "conversations.h"
#include "exportzip.h"
#include "formats.h"
#include "jsonobjects.h"
#include "transcriptfile.h"

namespace cairn {

TranscriptStart startOfTranscript(const QString &path, qint64 maxBytes)
{
    constexpr qint64 bytesPerLook = 8 * limits::KiB;
    TranscriptStart start;
    const auto isKnown = [&start] {
        return start.format && (!start.format->cwdOf || !start.cwd.isEmpty());
    };
    JsonObjects objects([&](const QJsonObject &record, const QByteArray &) -> Result<void> {
        if (!start.format)
            start.format = formatOfRecord(record);
        if (start.format && start.format->cwdOf)
            start.cwd = start.format->cwdOf(record);
        start.session = record[u"sessionId"].toString();
        return isKnown() ? Error{ErrorCode::Cancelled, {}} : Result<void>();
    });

    TranscriptFile file({.path = path});
    for (qint64 seen = 0; !isKnown() && seen < maxBytes;) {
        const Result<QByteArray> bytes = file.read(bytesPerLook);
        if (!bytes && bytes.error().code != ErrorCode::NotFound)
            start.fault = bytes.error();
        if (!bytes || bytes->isEmpty())
            break;
        if (seen == 0) {
            if (startsLikeZip(*bytes))
                return {.format = formatOfCollection({.path = path})};
            if (const TranscriptFormat *format = formatOfText(*bytes))
                return {.format = format};
            // A document shows its format only as a whole.
            if (startsLikeJsonDocument(*bytes)
                || (startsLikeJson(*bytes) && !bytes->contains('\n')))
                maxBytes = qMax(maxBytes, limits::transcriptPreambleBytes);
            else if (!startsLikeJson(*bytes) && maxBytes < limits::transcriptPreambleBytes)
                break;
        }
        if (!objects.add(*bytes))
            break;
        seen += bytes->size();
    }
    return start;
}

} // namespace cairn
