#include "blocks.h"

#include "schema.h"

#include "engine/base/tr.h"
#include "engine/memory/format/prose.h"
#include "engine/memory/format/yamltree.h"

#include <QRegularExpression>

#include <algorithm>

namespace cairn::memory {
namespace {

bool isBlankLine(const QString &line)
{
    return marginOf(line) == line.size();
}

/// The key of a "key:" line that starts at `margin`.
QString keyAt(const QString &line, qsizetype margin)
{
    static const QRegularExpression key(R"(^["']?([a-z][a-z0-9_]*+)["']?:(?:\h|$))");
    return marginOf(line) == margin ? key.match(line.sliced(margin)).captured(1) : QString();
}

Block blockOf(const QStringList &lines, qsizetype from, qsizetype to)
{
    while (from < to && isBlankLine(lines[from]))
        ++from;
    Block block{.firstLine = int(from + 1)};
    const qsizetype margin = from < to ? marginOf(lines[from]) : 0;
    for (qsizetype i = from; i < to; ++i)
        block.lines += lines[i].sliced(qMin(margin, marginOf(lines[i])));
    return block;
}

bool looksLikeUpdate(const Block &block)
{
    QStringList keys;
    for (const QString &line : block.lines)
        keys += keyAt(line, 0);
    if (block.lines.value(0).startsWith('{')) {
        for (const yaml::Node &key : yaml::parse(block.lines.join('\n')).root.keys)
            keys += key.text;
    }
    return keys.removeAll("version") > 0 && std::ranges::any_of(keys, [](const QString &key) {
               return schema::topLevel.contains(key);
           });
}

struct Fence
{
    QString marker;
    QString tag;
    qsizetype column = 0;

    bool isForUpdate() const { return tag == u"pactx-update" || tag == u"yaml:pactx-update"; }
    bool mayHoldUpdate() const { return tag.isEmpty() || tag == u"yaml" || tag == u"yml"; }
};

std::optional<Fence> fenceOpenedBy(const QString &line)
{
    // Like pactx, take the update's own tag even after other text.
    static const QRegularExpression tagged(
        R"((?<![`~])(`{3,}+|~{3,}+)\h*+((?:yaml:)?pactx-update)\h*+$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression other(R"(^\h*+(`{3,}+|~{3,}+)\h*+([^\h`]*+)[^`]*+$)");
    QRegularExpressionMatch match = tagged.match(line);
    if (!match.hasMatch())
        match = other.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    return Fence{match.captured(1), match.captured(2).toLower(), marginOf(line)};
}

/// Where the fence's content ends, and whether a closing fence is what ends it.
std::pair<qsizetype, bool> endOfFence(const QStringList &lines, qsizetype opening,
                                      const Fence &fence)
{
    qsizetype margin = -1;
    for (qsizetype i = opening + 1; i < lines.size(); ++i) {
        const qsizetype indent = marginOf(lines[i]);
        if (margin < 0 && !isBlankLine(lines[i]))
            margin = qMax(indent, fence.column);
        // A fence that is indented further is part of a block scalar.
        if (indent > margin + 1)
            continue;
        if (const std::optional<Fence> next = fenceOpenedBy(lines[i]); next && next->isForUpdate())
            return {i, false};
        if (QStringView(lines[i]).sliced(indent).startsWith(fence.marker))
            return {i, true};
    }
    return {lines.size(), false};
}

QList<Block> fencedBlocks(const QStringList &lines)
{
    QList<Block> blocks;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const std::optional<Fence> fence = fenceOpenedBy(lines[i]);
        if (!fence)
            continue;
        const auto [end, isClosed] = endOfFence(lines, i, *fence);
        Block block = blockOf(lines, i + 1, end);
        block.isCutOff = !isClosed;
        if (!fence->isForUpdate())
            block.notices.append({.line = int(i + 1),
                                  .message = Tr::tr("The code block is not tagged pactx-update")});
        else if (fence->column > 0)
            block.notices.append(
                {.line = int(i + 1), .message = Tr::tr("The code block is indented")});
        if (fence->isForUpdate() || (fence->mayHoldUpdate() && looksLikeUpdate(block)))
            blocks += block;
        i = isClosed ? end : end - 1;
    }
    return blocks;
}

/// Where the run of fields that starts at `start` gives way to prose, or to another block.
qsizetype endOfFields(const QStringList &lines, qsizetype start)
{
    const qsizetype margin = marginOf(lines[start]);
    bool takesItems = false;
    bool hasVersion = false;
    qsizetype end = start;
    for (qsizetype i = start; i < lines.size(); ++i) {
        const QStringView content = trim(lines[i]);
        if (content.isEmpty() || content.startsWith('#'))
            continue;
        const qsizetype indent = marginOf(lines[i]);
        if (const QString key = keyAt(lines[i], margin); !key.isEmpty()) {
            if (key == u"version" && std::exchange(hasVersion, true))
                break;
            takesItems = content.endsWith(':') && schema::entryLists.contains(key);
        } else if (indent <= margin && !(takesItems && content.startsWith(u"- "))) {
            break;
        }
        end = i + 1;
    }
    return end;
}

QList<Block> unfencedBlocks(const QStringList &lines)
{
    QList<Block> blocks;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (!schema::topLevel.contains(keyAt(lines[i], marginOf(lines[i]))))
            continue;
        const qsizetype end = endOfFields(lines, i);
        Block block = blockOf(lines, i, end);
        block.notices.append(
            {.line = block.firstLine,
             .message = Tr::tr("The block has no code fence; the text around it was skipped")});
        // Fields that prose has parted from their version must be refused, not dropped.
        const bool hasContent = std::ranges::any_of(block.lines, [](const QString &line) {
            const QString key = keyAt(line, 0);
            return line.endsWith(':') && (key == u"state" || schema::entryLists.contains(key));
        });
        if (looksLikeUpdate(block) || (hasContent && block.lines.size() > 1))
            blocks += block;
        i = end - 1;
    }
    return blocks;
}

} // namespace

qsizetype marginOf(QStringView line)
{
    return std::ranges::find_if_not(line, isBlank) - line.begin();
}

QList<Block> findBlocks(const QStringList &lines)
{
    if (const QList<Block> fenced = fencedBlocks(lines); !fenced.isEmpty())
        return fenced;
    const Block whole = blockOf(lines, 0, lines.size());
    if (!yaml::parse(whole.lines.join('\n')).root[u"version"].toText().isEmpty())
        return {whole};
    return unfencedBlocks(lines);
}

} // namespace cairn::memory
