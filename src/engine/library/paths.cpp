#include "paths.h"

#include "librarylimits.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QStringTokenizer>

#include <algorithm>

namespace cairn::library {

Result<void> checkPath(const QString &path)
{
    if (path.toUtf8().size() > limits::libraryPathBytes) {
        return Error{ErrorCode::TooLarge,
                     Tr::tr("a path is longer than %1 bytes").arg(limits::libraryPathBytes)};
    }
    const auto refuse = [&path](const QString &sentence) {
        return Error{ErrorCode::Invalid, sentence.arg(singleLine(path))};
    };
    const auto isControl = [](QChar c) { return c.unicode() < 32 || c.unicode() == 127; };
    if (std::ranges::any_of(path, isControl) || !path.isValidUtf16())
        return refuse(Tr::tr("the path \"%1\" holds a control character"));
    const bool namesDrive =
        path.size() > 1 && path[1] == ':' && path[0].unicode() < 128 && path[0].isLetter();
    if (namesDrive || path.startsWith('/') || path.endsWith('/'))
        return refuse(Tr::tr("the path \"%1\" must be relative, with no / at its start or end"));
    for (const QStringView segment : QStringTokenizer(path, u'/')) {
        if (segment.isEmpty() || segment == u"." || segment == u"..")
            return refuse(Tr::tr("the path \"%1\" has a part that is empty, \".\" or \"..\""));
    }
    return {};
}

QByteArray withLineFeeds(QByteArray text)
{
    if (text.contains('\r'))
        text.replace("\r\n", "\n").replace('\r', '\n');
    return text;
}

qint64 countLines(QByteArrayView text)
{
    return text.count('\n') + (text.isEmpty() || text.endsWith('\n') ? 0 : 1);
}

} // namespace cairn::library
