#include "pasted.h"

#include "formats.h"
#include "jsonobjects.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"

namespace cairn {
namespace {

bool isPlainText(const QByteArray &bytes)
{
    if (startsLikeJson(bytes) || bytes.contains('\0') || !bytes.isValidUtf8())
        return false;
    bool hasRecord = false;
    JsonObjects objects([&hasRecord](const QJsonObject &record, const QByteArray &) {
        hasRecord = hasRecord || formatOfRecord(record);
        return Result<void>();
    });
    return objects.add(bytes) && !hasRecord;
}

} // namespace

QByteArray asChatText(const QByteArray &text)
{
    return formatOfText(text) ? text : pastedTextHeading.toByteArray() + text;
}

Result<std::shared_ptr<QTemporaryFile>> spoolPasted(QIODevice &device)
{
    const auto file = std::make_shared<QTemporaryFile>();
    if (!file->open())
        return writeError(file->fileTemplate(), file->errorString());
    QByteArray part;
    for (qsizetype before = -1;
         before < part.size() && part.size() < limits::transcriptPreambleBytes;) {
        before = part.size();
        part += device.read(limits::MiB);
    }
    if (part.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("there is no text to import")};
    if (part.size() < limits::transcriptPreambleBytes && isPlainText(part))
        part = asChatText(part);
    for (; !part.isEmpty(); part = device.read(limits::MiB)) {
        if (!writeAll(*file, part) || !file->flush())
            return writeError(file->fileName(), file->errorString());
    }
    return file;
}

} // namespace cairn
