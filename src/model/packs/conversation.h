#pragma once

#include "engine/runs/catalog.h"

namespace cairn {

/// What one line of a conversation shows before any text is read. All of it is safe to show.
struct Turn
{
    enum class Kind : quint8 { Prompt, Reply, ToolCall, Reasoning, Notice, Compaction, Document };

    Place place;
    Kind kind = Kind::Document;
    Action action = Action::Other;
    QString label; ///< The tool, or what kind of text it is.
    QString subject;
    QString failure; ///< A word or two if it failed, or got no answer.
    bool failed = false;
    Standing standing;
    Timestamp time;
    QString childRun;

    /// Prompts and replies are read in full; the rest can be folded to a line.
    bool isMessage() const { return kind == Kind::Prompt || kind == Kind::Reply; }
    /// "Abandoned", "Copied" or "Sub-agent 2"; empty on the run's own path.
    QString standingName() const;
    QString standingExplanation() const;
};

/// A run in reading order, with all that takes a pass over its steps worked out once.
/// Make it off the UI thread, and share it as const.
class Conversation
{
public:
    explicit Conversation(OpenRun run);
    /// Only the steps that touched one of the run's files.
    Conversation(OpenRun run, const TouchedFile &file);
    /// Leaves the run to another thread, since freeing a long one takes long enough to be felt.
    ~Conversation();
    Q_DISABLE_COPY_MOVE(Conversation)

    const OpenRun &open() const { return m_open; }
    const Run &run() const { return *m_open.run; }
    const PackSummary &summary() const { return m_summary; }
    const QList<Place> &places() const { return m_places; }
    /// The recorded path that it is limited to, if any.
    const QString &onlyFile() const { return m_onlyFile; }
    /// The changed ones first.
    const QList<TouchedFile> &files() const { return m_files; }
    /// Ascending.
    const QList<int> &failedRows() const { return m_failedRows; }
    const QList<int> &promptRows() const { return m_rows.at(size_t(Place::Part::Prompt)); }

    /// -1 if the run has no such place.
    int rowOf(Place place) const;
    /// The row of the step that started a sub-agent, or -1.
    int rowOfChild(const QString &runId) const { return m_childRows.value(runId, -1); }
    Turn turnAt(int row) const;
    Turn::Kind kindAt(int row) const;
    /// Whether its step changed a file, or tried to.
    bool changesAt(int row) const;
    /// Changes when what lies under a row does, as when a running call gets its answer.
    size_t revisionAt(int row) const;

private:
    void indexRows();
    void describe(const Step &step, Turn &turn) const;

    OpenRun m_open;
    QString m_onlyFile;
    PackSummary m_summary;
    QList<Place> m_places;
    QList<TouchedFile> m_files;
    QList<int> m_failedRows;
    std::array<QList<int>, size_t(Place::Part::Output) + 1> m_rows;
    QHash<QString, int> m_childRows;
};

/// Of ascending `rows`, the nearest after `row` or, for a negative `direction`, before it; or -1.
int rowBeside(const QList<int> &rows, int row, int direction);

using SharedConversation = std::shared_ptr<const Conversation>;

} // namespace cairn
