#pragma once

#include "memory.h"
#include "reply.h"

#include <QJsonObject>

namespace cairn::memory {

/// A note for the memory that was left in the middle of a chat.
struct Anchor
{
    enum class Type { Decision, Fact, Rejected, Requirement, Task };
    enum class Form {
        Comment,     ///< `<!-- pactx:v1 fact … -->`, from a model.
        Directive,   ///< `/remember …`, from a person.
        CodeComment, ///< `// DECISION: …`
    };

    /// One line of pactx's `anchors.jsonl`, without its time. Nothing if it is not one.
    static std::optional<Anchor> fromJson(const QJsonObject &json);
    QJsonObject toJson() const;

    /// Nothing if the payload is empty or still a placeholder.
    std::optional<Item> toItem() const;

    Type type = Type::Fact;
    QJsonValue payload; ///< A string or an object.
    QString rawText;
    Form form = Form::Comment;
    qsizetype offset = 0; ///< Where rawText starts in the text that was searched.
};

/// "dec", "fact", "rej", "req" or "task".
QString nameOf(Anchor::Type type);
/// Takes those names, and the longer ones of a directive, in any case.
std::optional<Anchor::Type> anchorTypeNamed(const QString &name);

/// The anchors of these forms that give an item, in order. A chat pack's examples are passed over.
QList<Anchor> findAnchors(const QString &text, const QList<Anchor::Form> &forms);

/// `text` with spaces in place of each chat pack in it, so that offsets and lines still hold.
QString withoutChatPacks(QString text);

/// Adds the anchors in `text` to each update that was read from it, unless that says the same. A
/// block keeps its hash. Anchors without any block make an update of their own.
Reply withAnchors(Reply reply, const QString &text);

/// The update that brings the anchors into `memory`. It has no items if they bring nothing new.
Update updateFromAnchors(const QList<Anchor> &anchors, const Memory &memory);

} // namespace cairn::memory
