#include "followup.h"

#include "memorychanges.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/select/index.h"

namespace cairn::handoff {

using memory::Memory;

namespace {

QStringList codeChanges(const select::Index &index, const SeenFiles &seen, const Choices &choices)
{
    QStringList phrases;
    for (const auto &[path, file] : seen.asKeyValueRange()) {
        const int at = index.find(path);
        if (choices.covering(path) == Choice::Excluded)
            continue;
        if (at < 0)
            phrases += Tr::tr("%1 was removed").arg(singleLine(path));
        else if (index.files().at(at).blob.hex() != file.blob)
            phrases += Tr::tr("%1 was edited").arg(singleLine(path));
    }
    return phrases;
}

QString followUpIntroduction(QStringList changes)
{
    constexpr qsizetype named = 30;
    if (const int more = int(changes.size() - named); more > 0)
        changes = changes.first(named) << Tr::tr("and %n more change(s)", nullptr, more);
    const QString lead =
        Tr::tr("This follows the chat pack that you already have, and holds only what is new "
               "to you. Where the two differ, this one is right.");
    return lead + '\n'
           + (changes.isEmpty() ? Tr::tr("Nothing that you were shown has changed.")
                                : Tr::tr("Since then: %1.").arg(changes.join("; ")));
}

} // namespace

Memory makeFollowUp(ChatPack &pack, const Memory &memory, const LastPack &last, bool isShort,
                    const secrets::Allowed &allowed)
{
    memory::Files edited;
    for (const QString &path : memory.paths()) {
        if (memory.text(path) != last.memory.text(path)
            && !(isShort && path == memory::glossaryFile))
            edited.insert(path, memory.files.value(path));
    }
    Memory changed = Memory::parse(edited);
    QStringList changes = changesBetween(last.memory, memory);
    if (pack.index)
        changes += codeChanges(*pack.index, last.files, pack.choices);

    const QList<Section> whole = pack.sections;
    pack.sections = composeChatPack(changed, {}, {}, allowed).sections;
    pack.sections.first() = Section::of(
        whole.first().key, whole.first().title,
        {{whole.first().text.section('\n', 0, 0) + '\n' + followUpIntroduction(changes)}}, allowed);
    pack.sections.removeLast();
    for (const Section &section : whole) {
        if (section.key == u"task"
            || (section.key == u"repository" && section.text != last.repository))
            pack.sections += section;
    }
    pack.sections += closingSection(Tr::tr("From now on, write %1 in the handoff.")
                                        .arg("`base_revision: \"" + memory.revision + "\"`"),
                                    allowed);
    pack.seen = last.files;
    pack.isFollowUp = true;
    return changed;
}

} // namespace cairn::handoff
