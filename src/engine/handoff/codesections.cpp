#include "codesections.h"

#include "splitkeys.h"

#include "engine/base/text.h"
#include "engine/select/digest.h"
#include "engine/select/passage.h"
#include "engine/select/selection.h"

namespace cairn::handoff {
namespace {

using Extent = PackedFile::Extent;

QString firstFew(const QStringList &paths)
{
    constexpr qsizetype named = 5;
    return singleLine(paths.mid(0, named).join(", ")) + (paths.size() > named ? "…" : "");
}

QList<quint64> blockIdsOf(const select::IndexedFile &file)
{
    QList<quint64> ids;
    for (const select::Block &block : file.digest->blocks)
        ids += select::contentIdOf(file.path, block.hash);
    return ids;
}

class CodeAdder
{
public:
    CodeAdder(ChatPack &pack, const secrets::Allowed &allowed)
        : m_pack(pack), m_index(*pack.index), m_allowed(allowed)
    {
        m_place = pack.sections.size() - (pack.task.isEmpty() ? 1 : 2);
        for (const Section &section : pack.sections.first(m_place))
            m_line += section.lines;
    }

    Result<void> run(const PackRequest &request, bool isRepeat, const Progress &progress)
    {
        const Section codeHeading = Section::of(
            "code", Tr::tr("Code"),
            {{"### 7. CODE\n"
              + Tr::tr(
                  "This is not all of the code. Ask for any that you need; do not guess it.")}},
            m_allowed);
        const Section outlineHeading =
            Section::of("outline", Tr::tr("Outline"),
                        {{"### 8. OUTLINE OF NEARBY CODE (SIGNATURES ONLY)"}}, m_allowed);
        findEdits();
        select::Request asked{
            .task = m_pack.task,
            .tokenCap = std::max<qint64>(0, m_pack.codeRoom - codeHeading.tokens
                                                - (request.hasOutline ? outlineHeading.tokens : 0)),
            .includesTests = request.includesTests,
            .hasOutline = request.hasOutline,
            .pinned = m_pack.choices.paths(Choice::Pinned),
            .excluded = m_pack.choices.paths(Choice::Excluded),
            .wantedBlocks = m_edits,
            .costOf = [this](const QString &markdown) {
                return Section::of({}, {}, {{markdown}}, m_allowed).tokens;
            }};
        for (const auto &[path, file] : std::as_const(m_pack.seen).asKeyValueRange()) {
            asked.alreadySent += file.contentIds;
            // An edit lifts its whole file in the ranking, which is no reason to send more of it.
            if (isRepeat && m_pack.choices.covering(path) != Choice::Pinned)
                asked.alreadySent += file.passedOver;
        }
        CAIRN_ASSIGN(select::Selection selection, select::choose(m_index, asked, progress));
        if (const QStringList paths = dropSplitKeys(selection.items, m_index, m_allowed);
            !paths.isEmpty())
            m_pack.warnings += Tr::tr("lines that hold part of a private key are left out: %1")
                                   .arg(firstFew(paths));
        if (isRepeat || (m_pack.isFollowUp && m_pack.task.isEmpty()))
            selection.outlines.clear();

        if (!selection.items.isEmpty())
            insert(codeHeading);
        for (const select::Item &item : std::as_const(selection.items))
            addItem(item, codeHeading);
        if (!selection.outlines.isEmpty())
            insert(outlineHeading);
        for (const select::Outline &outline : std::as_const(selection.outlines)) {
            add({.path = outline.path,
                 .extent = Extent::Outline,
                 .reason = Tr::tr("Signatures near the chosen code")},
                outline.markdown, outline.contentIds, outlineHeading);
        }
        listKnownFiles();
        notePassedOver();
        warnAbout(selection);
        return {};
    }

private:
    /// Of an edited file the chat still knows the blocks that are the same. The new ones are sent
    /// whether or not they bear on the task.
    void findEdits()
    {
        m_pack.seen.removeIf(
            [this](const SeenFiles::iterator &seen) { return m_index.find(seen.key()) < 0; });
        for (auto seen = m_pack.seen.begin(); seen != m_pack.seen.end(); ++seen) {
            const select::IndexedFile &file = fileAt(seen.key());
            if (file.blob.hex() == seen->blob
                || m_pack.choices.covering(file.path) == Choice::Excluded)
                continue;
            const QList<quint64> ids = blockIdsOf(file);
            for (int block = 0; block < ids.size(); ++block) {
                if (!seen->contentIds.contains(ids[block])
                    && !seen->passedOver.contains(ids[block]))
                    m_edits[file.path] += block;
            }
            seen->contentIds &= QSet(ids.begin(), ids.end());
            seen->blob = file.blob.hex();
        }
    }

    void notePassedOver()
    {
        for (auto seen = m_pack.seen.begin(); seen != m_pack.seen.end(); ++seen) {
            const select::IndexedFile &file = fileAt(seen.key());
            if (file.blob.hex() != seen->blob)
                continue;
            const QList<quint64> ids = blockIdsOf(file);
            seen->passedOver = QSet(ids.begin(), ids.end()) - seen->contentIds;
            if (std::ranges::any_of(m_edits.value(file.path), [&](int block) {
                    return seen->passedOver.contains(ids[block]);
                }))
                m_cutEdits += file.path;
        }
    }

    const select::IndexedFile &fileAt(const QString &path) const
    {
        return m_index.files().at(m_index.find(path));
    }

    void insert(const Section &section)
    {
        m_pack.sections.insert(m_place++, section);
        m_line += section.lines;
    }

    PackedFile &add(PackedFile file, const QString &markdown, const QList<quint64> &contentIds,
                    const Section &heading)
    {
        if (!m_listed.contains(file.path)) {
            m_listed.insert(file.path, m_pack.files.size());
            file.line = m_line;
            m_pack.files += file;
        }
        const Section section =
            Section::of(heading.key, heading.title, {{markdown, file.path}}, m_allowed);
        insert(section);
        SeenFile &seen = m_pack.seen[file.path];
        seen.blob = fileAt(file.path).blob.hex();
        seen.contentIds += QSet(contentIds.begin(), contentIds.end());
        PackedFile &listed = m_pack.files[m_listed.value(file.path)];
        listed.tokens += section.tokens;
        return listed;
    }

    void addItem(const select::Item &item, const Section &heading)
    {
        add({.path = item.path,
             .extent = item.isWholeFile ? Extent::Whole : Extent::Part,
             .reason = m_edits.contains(item.path) ? Tr::tr("Changed since the last chat pack")
                                                   : item.explanation},
            item.markdown, item.contentIds, heading)
            .ranges.append({item.firstLine, item.lastLine});
    }

    void listKnownFiles()
    {
        for (auto seen = m_pack.seen.cbegin(); seen != m_pack.seen.cend(); ++seen) {
            if (!m_listed.contains(seen.key())
                && m_pack.choices.covering(seen.key()) != Choice::Excluded)
                m_pack.files +=
                    {.path = seen.key(), .extent = Extent::Known, .reason = Tr::tr("Already sent")};
        }
    }

    void warnAbout(const select::Selection &selection)
    {
        const auto warn = [this](const QString &sentence, const QStringList &paths) {
            if (!paths.isEmpty())
                m_pack.warnings += sentence.arg(firstFew(paths));
        };
        warn(Tr::tr("the budget has no room for all of %1"), selection.cutPins);
        warn(Tr::tr("the budget has no room for all the changes to %1"), m_cutEdits);
        warn(Tr::tr("pinned, but missing, ignored or not text: %1"), selection.unknownPins);
        warn(Tr::tr("changed while the chat pack was made, and left out: %1"),
             selection.stalePaths);
        constexpr qint64 usefulRoom = 500;
        if (!m_pack.task.isEmpty() && m_pack.files.isEmpty()
            && (!m_pack.cuts.isEmpty() || m_pack.codeRoom < usefulRoom))
            m_pack.warnings += Tr::tr("the memory leaves no room for code");
    }

    ChatPack &m_pack;
    const select::Index &m_index;
    const secrets::Allowed &m_allowed;
    qsizetype m_place = 0; ///< Before the task and the instructions.
    int m_line = 1;
    QHash<QString, QList<int>> m_edits; ///< By path, the blocks that are new since the last pack.
    QStringList m_cutEdits;
    QHash<QString, qsizetype> m_listed;
};

} // namespace

Result<void> addCode(ChatPack &pack, const PackRequest &request, bool isRepeat,
                     const secrets::Allowed &allowed, const Progress &progress)
{
    return CodeAdder(pack, allowed).run(request, isRepeat, progress);
}

} // namespace cairn::handoff
