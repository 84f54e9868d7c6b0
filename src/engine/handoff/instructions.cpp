#include "instructions.h"

#include "engine/base/tr.h"
#include "engine/memory/memory.h"

namespace cairn::handoff {
namespace {

/// Two words or more, so that a review recognises one that was left unfilled.
QString blank(const QString &what)
{
    return "\"<" + what + ">\"";
}

QString oneOf(const QStringList &choices)
{
    return '"' + choices.join(" | ") + '"';
}

QString updateTemplate(const QString &revision)
{
    return QStringList{
        "```pactx-update",
        "version: \"1.1\"",
        "base_revision: \"" + revision + '"',
        "source:",
        "  model: " + blank(Tr::tr("your model name")),
        "  session_topic: " + blank(Tr::tr("this chat in a few words")),
        "state:",
        "  active_task: " + blank(Tr::tr("the task in hand")),
        "  status: " + oneOf(memory::stateStatuses),
        "  recommended_model: " + oneOf(memory::modelLevels),
        "  completed_items:",
        "    - " + blank(Tr::tr("something that was finished")),
        "  new_facts:",
        "    - " + blank(Tr::tr("something that was found out")),
        "  rejected_hypotheses:",
        "    - " + blank(Tr::tr("what was tried, and why it failed")),
        "  next_action: " + blank(Tr::tr("the very next step")),
        "new_requirements:",
        "  - id: \"auto\"",
        "    type: " + oneOf(memory::requirementTypes),
        "    title: " + blank(Tr::tr("a short title")),
        "    statement: " + blank(Tr::tr("what must hold")),
        "new_decisions:",
        "  - id: \"auto\"",
        "    title: " + blank(Tr::tr("a short title")),
        "    decision: " + blank(Tr::tr("what was decided")),
        "    reason: " + blank(Tr::tr("the reason for it")),
        "    satisfies: [" + blank(Tr::tr("id of a requirement above")) + ']',
        "superseded_decisions:",
        "  - id: " + blank(Tr::tr("id of a decision above")),
        "    by: \"auto\"",
        "    reason: " + blank(Tr::tr("why it no longer holds")),
        "new_glossary_terms:",
        "  - term: " + blank(Tr::tr("the term")),
        "    definition: " + blank(Tr::tr("what it means here")),
        "```",
    }
        .join('\n');
}

} // namespace

QString introductionText()
{
    return Tr::tr("You are the technical lead of the project described below.\n"
                  "Read all of it before you answer: keep to its rules and active decisions, and "
                  "do not retry what it rejects.");
}

QString anchorInstructions()
{
    const auto anchor = [](const QString &type, const QString &payload) {
        return "<!-- pactx:v1 " + type + ' ' + payload + " -->";
    };
    const QString titled = "{\"title\": " + blank(Tr::tr("a short title"));
    return QStringList{
        Tr::tr("When something worth keeping comes up, end that answer with one line for it:"),
        anchor("fact", '<' + Tr::tr("something that was found out") + '>'),
        anchor("rej", '<' + Tr::tr("what was tried, and why it failed") + '>'),
        anchor("task", '<' + Tr::tr("the task in hand") + '>'),
        anchor("dec", titled + ", \"decision\": " + blank(Tr::tr("what was decided"))
                          + ", \"reason\": " + blank(Tr::tr("the reason for it")) + '}'),
        anchor("req", titled + ", \"statement\": " + blank(Tr::tr("what must hold")) + '}'),
        Tr::tr("If I start a line with `/remember`, `/pin` or `@pactx`, confirm it briefly and "
               "include it in the handoff."),
    }
        .join('\n');
}

QString handoffInstructions(const QString &revision)
{
    return QStringList{
        Tr::tr("When I write `/handoff`, or the task ends, reply with exactly one code block in "
               "the shape below."),
        "- "
            + Tr::tr("Record only what is new and really happened in this chat. Invent nothing, "
                     "and leave out every field and list that you have nothing for."),
        "- "
            + Tr::tr("Copy the keys, `version` and `base_revision` as they are. Replace each <…>, "
                     "and keep one of the values that | separates, untranslated."),
        "- "
            + Tr::tr("Put each text on one line, in straight double quotes; inside it write "
                     "\\\" for a quote and \\\\ for a backslash."),
        "- "
            + Tr::tr("Leave each new `id` as \"auto\". `by: \"auto\"` means the block's only new "
                     "decision; to point at one of several, or at a new requirement, give it the "
                     "next free id (DEC-nnn, REQ-nnn) and use that."),
        QString(),
        updateTemplate(revision),
    }
        .join('\n');
}

} // namespace cairn::handoff
