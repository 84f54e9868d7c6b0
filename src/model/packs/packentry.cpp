#include "packentry.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

#include <QFileInfo>

namespace cairn {

bool PackEntry::isCurrent() const
{
    return !isDraft() && !summary.run.isEmpty() && !summary.edited && !summary.superseded
           && summary.parent.isNull();
}

QString PackEntry::key() const
{
    if (isDraft())
        return "draft " + draftPath;
    return isCurrent() ? "run " + summary.run : "pack " + summary.pack.hex();
}

Link PackEntry::link() const
{
    if (isDraft())
        return {.page = pageid::packs, .view = packsview::draft, .path = draftPath};
    return live ? Link{.page = pageid::packs, .run = summary.run} : Link::toPack(summary.pack);
}

QString PackEntry::title() const
{
    if (!summary.title.isEmpty())
        return singleLine(summary.title);
    if (isDraft() && summary.pack.isNull())
        return singleLine(QFileInfo(draftPath).fileName());
    return summary.pack.isNull() ? Tr::tr("Untitled run")
                                 : Tr::tr("Pack %1").arg(summary.pack.shortHex());
}

QDate PackEntry::firstDay() const
{
    if (isDraft() || summary.edited || summary.started.unixSeconds() <= 0)
        return day();
    return std::min(day(), summary.started.toDateTime().toLocalTime().date());
}

QString PackEntry::origin() const
{
    QStringList parts{singleLine(summary.agent), singleLine(summary.model)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString PackEntry::extent() const
{
    QStringList parts{Tr::tr("%Ln step(s)", nullptr, summary.steps)};
    if (summary.filesWritten > 0)
        parts << Tr::tr("%Ln file(s)", nullptr, summary.filesWritten);
    if (summary.usage)
        parts << Tr::tr("%1 tokens").arg(formats::compactCount(summary.usage->total()));
    return parts.join(" · ");
}

QString PackEntry::mark() const
{
    if (isDraft())
        return Tr::tr("Draft");
    if (isDamaged())
        return Tr::tr("Damaged");
    if (live)
        return Tr::tr("Live");
    if (summary.edited || !summary.parent.isNull())
        return Tr::tr("Forked");
    return summary.superseded ? Tr::tr("Older") : QString();
}

QStringList PackEntry::explanations() const
{
    if (isDraft())
        return {Tr::tr("An editable copy. Finalize it to make it a pack.")};
    if (isDamaged())
        return {singleLine(summary.damage, 500)};

    QStringList sentences;
    if (live)
        sentences << Tr::tr("Followed as the agent writes it.");
    if (summary.edited || !summary.parent.isNull())
        sentences << Tr::tr("Made from a draft, so it is not a record of what happened.");
    if (summary.superseded)
        sentences << Tr::tr("The run went on after this pack was made.");
    if (summary.copiedCalls > 0) {
        sentences << Tr::tr("%n tool call(s) repeat the history of an earlier run, whose tokens "
                            "are counted there.",
                            nullptr, summary.copiedCalls);
    }
    return sentences;
}

} // namespace cairn
