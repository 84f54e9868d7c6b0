#pragma once

#include "engine/provenance/verification.h"

namespace cairn {

/// One file of the project, or a folder with the sums of what is below it.
struct FileStanding
{
    QString path;
    /// A folder has the worst of its attested files.
    FileVerdict verdict = FileVerdict::NoProvenance;
    Vouching vouching = Vouching::Unsigned;
    int files = 1;
    int attested = 0;
    int failing = 0;
    int lackingPacks = 0;      ///< They fail because their pack is not here.
    int vouchedFor = 0;        ///< They hold, and a trusted key signed them.
    int signedByStrangers = 0; ///< They hold, and a key that is not trusted signed them.
    qint64 lines = 0;          ///< 0 while they are not counted, and for a binary file.
    qint64 creditedLines = 0;

    double share() const { return lines == 0 ? 0 : double(creditedLines) / double(lines); }
    /// "37%", never rounded to none or all; empty if no line is credited.
    QString shareText() const;
};

struct FileFilter
{
    enum class Show : quint8 { All, Attested, Failing, AgentWritten };

    Show show = Show::All;
    QString words; ///< Each must occur in the path, in any case.

    bool isActive() const { return show != Show::All || !words.trimmed().isEmpty(); }
};

/// The project's files as a tree, folders first. A plain value, made off the UI thread.
struct FileTree
{
    struct Node : FileStanding
    {
        bool isFolder = false;
        int parent = -1;
        int row = 0;
        QList<int> children; ///< Only those that pass the filter; the sums count all.
    };

    /// The first is the project itself.
    QList<Node> nodes = {Node{{.files = 0}, true}};
    QHash<QString, int> shown; ///< The nodes that pass the filter, by path.

    static FileTree of(const QList<FileStanding> &files, const FileFilter &filter = {});
    /// A flat list of the files below a folder that most deserve a look: the failing ones, the
    /// other attested ones, and those with the most credited lines. Its first node is that folder.
    FileTree highlightsOf(const QString &folder, int count) const;
    bool hasShapeOf(const FileTree &other) const;
};

} // namespace cairn
