#pragma once

#include "engine/base/secrets.h"
#include "engine/library/library.h"

/// Answers from the library, with citations that are checked (docs/ask.md):
///
///     CAIRN_ASSIGN(const Inquiry inquiry, inquire(library, question, allowed)); // show it, then
///     CAIRN_ASSIGN(const Answer answer, answerTo(inquiry, library, target));
///
/// Functions of this room are safe on any thread, and may wait on the disk or the network.
namespace cairn::assistant {

struct Turn
{
    QString question;
    QString answer;
};

struct Question
{
    QString text;
    QList<Turn> history;            ///< Oldest first.
    QStringList prefixes;           ///< Where to look; with none, everywhere.
    std::optional<qint64> revision; ///< The newest, unless pinned.

    /// Fails with Invalid if it is empty, and with TooLarge.
    Result<void> check() const;
};

/// Some lines of one file. They count from 1.
struct Place
{
    QString path;
    qint64 firstLine = 0;
    qint64 lastLine = 0;
    library::Origin origin;

    /// "docs/setup.md:L3-L8"
    QString label() const;
    /// These lines at their commit, on GitHub or GitLab. Empty for any other origin.
    QString webAddress() const;
    QJsonObject toJson() const;
};

struct Passage
{
    Place place;
    QString contentHash; ///< Of the whole file.
    qint64 bestLine = 0;
    QStringList lines;
    QStringList maskedLines; ///< The same lines, as they may leave.
};

struct Evidence
{
    qint64 revision = 0;
    QStringList terms;
    QList<Passage> passages;          ///< The best first. None overlap.
    bool wasCut = false;              ///< A search stopped before the library's end.
    QList<secrets::Finding> findings; ///< Within the passages.

    QJsonObject toJson() const;
};

/// Searches one revision for the question's words. No model has a part in it. Fails as the library
/// does, and with Damaged if a text does not match its hash.
Result<Evidence> findEvidence(const library::Library &store, const Question &question,
                              const secrets::Allowed &allowed = {}, const Progress &progress = {});

} // namespace cairn::assistant
