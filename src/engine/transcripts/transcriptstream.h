#pragma once

#include "transcriptinput.h"

#include "engine/runs/content.h"

namespace cairn {

/// Reads one transcript, of whichever format its content shows, a part at a time. It can go on
/// after the file has grown, and gives the same Run however the reading was split.
/// From JSON Lines, texts and the source go to the sink as they are met, so memory does not grow
/// with them; any other layout is held whole. For a file of many runs, see conversations.h.
class TranscriptStream
{
public:
    /// `sink` must outlive the stream.
    static Result<std::unique_ptr<TranscriptStream>> open(const QString &path, ContentSink &sink);
    static Result<std::unique_ptr<TranscriptStream>> open(const TranscriptInput &input,
                                                          ContentSink &sink);
    ~TranscriptStream();
    Q_DISABLE_COPY_MOVE(TranscriptStream)

    /// Reads about a megabyte. False once there is nothing more for now. Fails with Conflict if
    /// the file no longer holds what was read.
    Result<bool> readSome();
    /// How much of the file, as it is on disk, has been read.
    qint64 position() const;

    /// The run as far as it was read. Fails, naming the cause, if the file holds none.
    Result<Run> snapshot();
    /// The same without a copy; the stream is of no use afterwards.
    Result<Run> finish();
    /// Like snapshot(), for showing only: it lists no source chunks, and so keeps none that growth
    /// would make useless.
    Result<Run> preview();

private:
    class Reading;

    explicit TranscriptStream(std::unique_ptr<Reading> reading);

    std::unique_ptr<Reading> m_reading;
};

} // namespace cairn
