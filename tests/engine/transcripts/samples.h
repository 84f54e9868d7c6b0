#pragma once

#include "engine/runs/filechange.h"

#include <QJsonArray>
#include <QJsonObject>

/// Small transcripts for tests, and ways to read them.
namespace cairn::samples {

/// JSON in which backticks stand for double quotes.
QJsonObject json(QByteArray text);
QByteArray jsonLine(const QJsonObject &record);
QByteArray zstdOf(const QByteArray &bytes);

/// Writes Claude Code lines, each the child of the one before unless `parent` is changed.
struct ClaudeLines
{
    QByteArray text;
    QString parent;
    /// Goes into every line.
    QJsonObject common = {{"sessionId", "s1"}, {"cwd", "/home/dev/app"}, {"version", "2.1.0"}};
    int count = 0;

    /// Returns the line's uuid.
    QString add(const QJsonObject &fields);
    QString user(const QJsonValue &content, const QJsonObject &fields = {});
    QString assistant(const QJsonObject &block, const QString &id = {}, int outputTokens = 5);
    QString reply(const QString &markdown);
    QString call(const QString &id, const QString &tool, const QByteArray &input);
    QString result(const QString &id, const QString &output, const QByteArray &detail = {});
    QString failure(const QString &id, const QString &output);
};

/// Writes Codex lines, a millisecond apart.
struct CodexLines
{
    QByteArray text;
    qint64 now = 1'780'000'000'000;

    /// A version 7 UUID of this moment.
    QString newId();
    void add(const QString &type, const QJsonObject &payload);
    /// Returns the session's id.
    QString header(const QJsonObject &fields = {});
    void event(const QByteArray &payload) { add("event_msg", json(payload)); }
    void message(const QString &role, const QString &content);
    /// A whole start of a turn.
    void prompt(const QString &typed);
    void call(const QString &id, const QString &tool, const QJsonObject &arguments);
    void freeformCall(const QString &id, const QString &tool, const QString &input);
    void output(const QString &id, const QString &content);
    void command(const QString &id, const QString &line, const QString &printed, int exitCode = 0);
    void usage(int totalInput, int lastInput);
    /// Appends another session's lines under the present time, as a fork does.
    void copy(const QByteArray &lines);
};

/// Sessions that use most of what their format has.
QByteArray richClaudeSession();
QByteArray richCodexSession();

struct Imported : Run
{
    std::shared_ptr<MemoryContent> content = std::make_shared<MemoryContent>();

    QByteArray textOf(const ObjectId &id) const { return content->read(id).valueOr("missing"); }
    FileChange changeOf(int step, int effect = 0) const;
    /// The prompts and steps in order: "user: hello", "Bash: ls", "reply: done".
    QStringList outline() const;
};

Result<Imported> readTranscriptAt(const QString &path);
Result<Imported> readTranscript(const QByteArray &bytes);
/// The hash of the run's pack, in a store that is thrown away.
ObjectId packHashOf(const Run &run, const ContentSource &content);

} // namespace cairn::samples

/// Declares `const Imported name`, or fails the test.
#define READ_TRANSCRIPT(name, bytes)                                                               \
    const auto name##Result = cairn::samples::readTranscript(bytes);                               \
    QVERIFY_OK(name##Result);                                                                      \
    const cairn::samples::Imported &name = *name##Result // NOLINT(bugprone-macro-parentheses)
