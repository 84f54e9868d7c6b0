#pragma once

#include "choices.h"
#include "packedcode.h"
#include "section.h"

#include "engine/git/status.h"
#include "engine/memory/folder.h"

#include <memory>

namespace cairn::select {
class Index;
}

namespace cairn::handoff {

struct PackOptions
{
    bool isShort = false; ///< Without superseded decisions and the glossary.
};

/// A section that did not fit the cap.
struct Cut
{
    QString key;
    QString title;
    bool isShortened = false; ///< Otherwise it is left out.
};

/// What would have been sent with no choosing and no cap.
struct Baseline
{
    static inline const QString wholeMemory = QStringLiteral("memory");
    static inline const QString wholeProject = QStringLiteral("project"); ///< And the memory.

    QString name = wholeMemory;
    qint64 tokens = 0;
};

/// Markdown for a chat, in the current language. A plain value.
struct ChatPack
{
    QString revision;          ///< Of the memory that it shows.
    QList<Section> sections;   ///< In order; the instructions are last.
    QStringList warnings;      ///< What is missing from it, and why.
    memory::Files memoryFiles; ///< What it was made from.
    QString repository;        ///< The text of that section, even if it is left out.
    Baseline baseline;

    // The rest is filled in by makeChatPack().
    QString task;
    qint64 tokenCap = 0; ///< 0 if there is none.
    qint64 codeRoom = 0; ///< What the cap left for code.
    QList<Cut> cuts;
    QStringList parts; ///< Empty if it is in one piece.
    qint64 tokensOfParts = 0;
    QList<PackedFile> files; ///< In the order of the text.
    bool isFollowUp = false;
    SeenFiles seen; ///< By a chat that has had this pack, and those that it follows.
    Choices choices;
    QMap<QString, qint64> projectFiles; ///< The tokens of every file that could be chosen.
    std::shared_ptr<const select::Index> index;
    std::optional<double> cacheHitRate;
    qint64 milliseconds = 0;

    QString text() const;
    qint64 tokens() const { return tokensOf(sections); }
    /// With the headings of the parts, if it has any.
    qint64 tokensInParts() const { return parts.isEmpty() ? tokens() : tokensOfParts; }
    /// Neighbours with one key as one section, which has only its key, title and sizes.
    QList<Section> sectionSizes() const;
    /// In order, with lines that count in text().
    QList<Secret> secrets() const;
    QJsonObject toJson() const;
};

/// Reads no file. `git` is absent outside git.
ChatPack composeChatPack(const memory::Memory &memory, const std::optional<GitStatus> &git,
                         const PackOptions &options = {}, const secrets::Allowed &allowed = {});

/// The end of a pack that lacks the instructions: `note`, if any, and the closing line.
Section closingSection(const QString &note, const secrets::Allowed &allowed);
bool isLeftOutWhenShort(const QString &sectionKey);

/// The chat pack of `memory` alone, with the folder's git state and allowed secrets. It writes
/// nothing: call recordSent() once the pack really leaves.
ChatPack chatPackFor(const memory::Folder &folder, const memory::Memory &memory,
                     const PackOptions &options = {});

secrets::Allowed allowedSecrets(const memory::Folder &folder);
/// Lets a finding into this project's chat packs unmasked, or takes that back.
Result<void> allowSecret(const memory::Folder &folder, const QString &fingerprint, bool allowed);

/// True for one whole chat pack with nothing around it.
bool isChatPack(QStringView text);

} // namespace cairn::handoff
