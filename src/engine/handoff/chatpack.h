#pragma once

#include "section.h"

#include "engine/git/status.h"
#include "engine/memory/folder.h"

namespace cairn::handoff {

struct PackOptions
{
    bool isShort = false; ///< Without superseded decisions and the glossary.
};

/// Markdown for a chat, in the current language. A plain value.
struct ChatPack
{
    QString revision;        ///< Of the memory that it shows.
    QList<Section> sections; ///< In order; the instructions are last.
    QStringList warnings;    ///< What is missing from it, and why.
    memory::Files memoryFiles; ///< What it was made from.

    QString text() const;
    qint64 tokens() const;
    /// In order, with lines that count in text().
    QList<Secret> secrets() const;
    QJsonObject toJson() const;
};

/// Reads no file. `git` is absent outside git.
ChatPack composeChatPack(const memory::Memory &memory, const std::optional<GitStatus> &git,
                         const PackOptions &options = {}, const secrets::Allowed &allowed = {});

/// The chat pack for `memory`, with the folder's git state and allowed secrets. It writes nothing:
/// call recordSent() once the pack really leaves.
ChatPack chatPackFor(const memory::Folder &folder, const memory::Memory &memory,
                     const PackOptions &options = {});

/// Lets a finding into this project's chat packs unmasked, or takes that back.
Result<void> allowSecret(const memory::Folder &folder, const QString &fingerprint, bool allowed);

/// True for one whole chat pack with nothing around it.
bool isChatPack(QStringView text);

} // namespace cairn::handoff
