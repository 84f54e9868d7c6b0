#pragma once

#include "engine/base/secrets.h"

/// What goes to a chat, and what comes back (docs/handoff.md). Functions of this room are safe on
/// any thread, and those that take a Folder wait on the disk.
namespace cairn::handoff {

/// Whole lines of a section that come from one place.
struct Passage
{
    QString text;
    QString source; ///< The file that they are from; empty if there is none.
};

struct Secret
{
    secrets::Finding finding; ///< Its line counts in the text of the section or pack that lists it.
    QString path;             ///< Empty if it is from no one file.
    QString place;            ///< For people: the path, else the title of the section.
};

/// One named part of a chat pack, screened and measured. Texts join as they are, and their token
/// counts add up exactly, so sections can be added or dropped to meet a cap without counting again.
struct Section
{
    /// The first passage starts with neither white space nor "/".
    static Section of(const QString &key, const QString &title, const QList<Passage> &passages,
                      const secrets::Allowed &allowed);

    QString key;   ///< Stable: "state", "decisions". Each piece of code is a section "code".
    QString title; ///< For people.
    QString text;  ///< With secrets masked, and a blank line after each passage.
    qint64 tokens = 0;
    int lines = 0;
    QList<Secret> secrets;
};

qint64 tokensOf(const QList<Section> &sections);

} // namespace cairn::handoff
