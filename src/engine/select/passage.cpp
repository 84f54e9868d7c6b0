#include "passage.h"

#include "engine/base/text.h"
#include "engine/tokens/tokens.h"

namespace cairn::select {
namespace {

QString backticksAround(QStringView text, qsizetype fewest)
{
    qsizetype run = 0;
    for (const QChar character : text) {
        run = character == u'`' ? run + 1 : 0;
        fewest = qMax(fewest, run + 1);
    }
    return {fewest, u'`'};
}

} // namespace

QString fencedPassage(const IndexedFile &file, const QString &headingEnd, const QString &text)
{
    const QString path = singleLine(file.path, 4096);
    const QString quote = backticksAround(path, 1);
    const QString padding = quote.size() > 1 ? " " : "";
    const QString fence = backticksAround(text, 3);
    QStringView body = text;
    while (body.endsWith(u"\n\n"))
        body.chop(1);
    return "### " + quote + padding + path + padding + quote + headingEnd + '\n' + fence
           + file.language + '\n' + body.toString() + fence;
}

qint64 passageCost(const Request &request, const QString &markdown)
{
    return request.costOf ? request.costOf(markdown) : tokens::count(markdown + "\n\n");
}

ContentId contentIdOf(const QString &path, quint64 textHash)
{
    return stableHash(path.toUtf8(), textHash);
}

} // namespace cairn::select
