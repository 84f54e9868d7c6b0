#pragma once

#include "verdict.h"

#include "engine/git/textdiff.h"
#include "engine/runs/content.h"

#include <span>

namespace cairn {

class TextChain;

/// A file that a run touched.
struct RunFile
{
    QString recordedPath;
    QString projectPath; ///< Empty if it lies outside the project.
    /// For display, and unique in the run: the project path, or else the recorded one.
    QString name;
    int firstStep = 0;
};

/// What one step did to one file, as it was re-executed.
struct FileTouch
{
    /// Values of `before` and `after` that name no text.
    static constexpr int unknown = -1;
    static constexpr int absent = -2;

    int step = 0;
    int effect = 0; ///< Its position among the step's effects.
    int file = 0;   ///< Its position in FileStates::files(). A move first deletes, then edits.
    FileEffect::Kind kind = FileEffect::Kind::Read;
    Reason reason = Reason::NoContent;
    Base base;
    /// The file had changed, outside the record, since the run last touched it.
    bool followsGap = false;
    /// Texts, for FileStates::text(): as the run last left the file, as this step found it, and as
    /// this step left it.
    int previous = unknown;
    int before = unknown;
    int after = unknown;
};

/// A file as it stood once a step was done.
struct FileMoment
{
    enum class Change : quint8 { Untouched, Read, Created, Modified, Deleted };

    int file = 0;
    Change change = Change::Untouched; ///< By all the steps so far, taken together.
    int lastStep = -1;                 ///< The latest step so far that touched it.
    int text = FileTouch::unknown;     ///< For FileStates::text().
    /// No part of the text was taken from git, the working tree or another run.
    bool fromRecordAlone = false;

    bool hasText() const { return text >= 0; }
};

/// The files of one run, step by step: the one reconstruction that replay, blame and sidecars
/// share. Immutable, and safe on any thread. Steps are positions in Run::steps.
///
/// Texts are held as differences, so memory follows the size of the edits. Only the functions that
/// return a Result may read the disk; the others take logarithmic time for each file.
class FileStates
{
public:
    explicit FileStates(OpenRun run);
    ~FileStates();

    const OpenRun &run() const { return m_run; }
    /// In order of first touch.
    const QList<RunFile> &files() const { return m_files; }
    /// By name, project path or recorded path; -1 if the run never touched it.
    int find(const QString &path) const;

    /// In order of step. Steps that failed when they were recorded have none.
    const QList<FileTouch> &touches() const { return m_touches; }
    std::span<const FileTouch> touchesOf(int step) const;

    /// Before its first step, a file is Untouched and has the text that that step found.
    FileMoment fileAt(int file, int step) const;
    /// Every file touched up to and including `step`, in order of first touch.
    QList<FileMoment> filesAt(int step) const;

    /// Fails with NotFound for `unknown` and `absent`, and with Damaged.
    Result<QByteArray> text(int text) const;
    /// What a step changed: between whole texts where both are known, otherwise as it was recorded.
    Result<TextDiff> diffOf(const FileTouch &touch) const;
    /// What changed outside the record just before a step; empty if that is not known.
    Result<TextDiff> gapBefore(const FileTouch &touch) const;

private:
    friend class StatesBuilder;

    Result<TextDiff> diffBetween(int before, int after) const;

    OpenRun m_run;
    QList<RunFile> m_files;
    QList<FileTouch> m_touches;
    QList<QList<FileMoment>> m_moments; ///< For each file: the untouched one, then one a touch.
    std::unique_ptr<TextChain> m_texts;
};

} // namespace cairn
