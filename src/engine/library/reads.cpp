#include "view.h"

#include "engine/base/text.h"

#include <QJsonArray>

#include <algorithm>

namespace cairn::library {
namespace {

/// What a line adds to a reply besides its text.
constexpr qint64 readLineBytes = 4;

struct OpenedFile
{
    QJsonObject description;
    QByteArray text;
};

Result<OpenedFile> openFile(View &view, const QString &path)
{
    CAIRN_ASSIGN(const StoredFile file, view.find(path));
    CAIRN_ASSIGN(const QJsonObject entry, view.entryOf(file));
    OpenedFile opened;
    CAIRN_ASSIGN(opened.text, view.bodyOf(file));
    if (ObjectId::of(opened.text) != file.hash) {
        return Error{ErrorCode::Damaged,
                     Tr::tr("\"%1\" no longer matches its hash; publish it again").arg(path)};
    }
    for (const char *key : {"path", "content_hash", "size_bytes", "line_count", "origin"})
        opened.description[key] = entry[key];
    return opened;
}

} // namespace

Result<QJsonObject> runStat(View &view, const QJsonObject &arguments)
{
    CAIRN_ASSIGN(const StoredFile file, view.find(arguments["path"].toString()));
    return view.entryOf(file);
}

Result<QJsonObject> runRead(View &view, const QJsonObject &arguments)
{
    CAIRN_ASSIGN(OpenedFile file, openFile(view, arguments["path"].toString()));
    const QByteArrayView text = file.text;
    qint64 size = std::min(
        {arguments["max_bytes"].toInteger(), view.options().replyBytes, qint64(text.size())});
    while (size < text.size() && (text[size] & 0xc0) == 0x80)
        --size;
    file.description["text"] = fromValidUtf8(text.first(size));
    return withEnding(file.description, size < text.size() ? "max_bytes" : nullptr);
}

Result<QJsonObject> runReadLines(View &view, const QJsonObject &arguments)
{
    const qint64 first = arguments["start_line"].toInteger();
    const qint64 last = arguments["end_line"].toInteger();
    if (last < first)
        return Error{ErrorCode::Invalid, Tr::tr("the last line comes before the first")};
    CAIRN_ASSIGN(OpenedFile file, openFile(view, arguments["path"].toString()));
    const QByteArrayView text = file.text;

    QJsonArray lines;
    qint64 number = 0;
    qint64 bytes = 0;
    const char *stoppedBy = nullptr;
    for (qsizetype start = 0; number < last; ++number) {
        if (start >= text.size()) {
            stoppedBy = "eof";
            break;
        }
        const qsizetype feed = text.indexOf('\n', start);
        const QByteArrayView line = text.sliced(start, (feed < 0 ? text.size() : feed) - start);
        start += line.size() + 1;
        if (number + 1 < first)
            continue;
        if (bytes += line.size() + readLineBytes; bytes > view.options().replyBytes) {
            stoppedBy = "max_bytes";
            break;
        }
        lines += fromValidUtf8(line);
    }
    file.description["start_line"] = first;
    file.description["end_line"] = number;
    file.description["lines"] = lines;
    return withEnding(file.description, stoppedBy);
}

} // namespace cairn::library
