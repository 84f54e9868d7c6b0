#include "section.h"

#include "engine/base/text.h"
#include "engine/tokens/tokens.h"

namespace cairn::handoff {

Section Section::of(const QString &key, const QString &title, const QList<Passage> &passages,
                    const secrets::Allowed &allowed)
{
    Section section{.key = key, .title = title};
    QByteArray text;
    for (const Passage &passage : passages) {
        const QByteArray bytes = toValidUtf8(passage.text) + "\n\n";
        const QList<secrets::Finding> findings = secrets::scan(bytes, allowed);
        for (secrets::Finding finding : findings) {
            finding.line += section.lines;
            section.secrets +=
                {finding, passage.source, passage.source.isEmpty() ? title : passage.source};
            // A mask is one line, however many it hides.
            if (finding.mustNotLeave())
                section.lines -= int(bytes.mid(finding.offset, finding.length).count('\n'));
        }
        section.lines += int(bytes.count('\n'));
        text += secrets::mask(bytes, findings);
    }
    section.text = QString::fromUtf8(text);
    section.tokens = tokens::countUtf8(text);
    return section;
}

qint64 tokensOf(const QList<Section> &sections)
{
    qint64 total = 0;
    for (const Section &section : sections)
        total += section.tokens;
    return total;
}

} // namespace cairn::handoff
