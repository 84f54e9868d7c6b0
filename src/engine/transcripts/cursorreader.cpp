#include "messagetext.h"
#include "plainmessages.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/tr.h"

#include <QJsonArray>
#include <QLocale>
#include <QRegularExpression>

namespace cairn {
namespace {

/// "Monday, Aug 24, 2026, 3:01 PM (UTC-5)". Null in any other wording.
Timestamp timeOfCursorPrompt(const QString &text)
{
    static const QRegularExpression wording(
        R"((\w{3} \d\d?, \d{4}, \d\d?:\d\d [AP]M) \(UTC(?:([+-])(\d\d?)(?::(\d\d))?)?\))");
    const QRegularExpressionMatch match = wording.match(text.simplified());
    const QString written = match.captured(1);
    const QDate date = QLocale::c().toDate(written.section(", ", 0, 1), "MMM d, yyyy");
    const QTime time = QLocale::c().toTime(written.section(", ", 2), "h:mm AP");
    if (!date.isValid() || !time.isValid())
        return {};
    const int offset = 3600 * match.captured(3).toInt() + 60 * match.captured(4).toInt();
    return Timestamp::fromUnix(QDateTime(date, time, Qt::UTC).toSecsSinceEpoch()
                               - (match.captured(2) == u"-" ? -offset : offset));
}

/// Cursor ends a reply with a mark where it hid the model's reasoning.
QJsonValue withoutRedactionMark(const QJsonValue &block)
{
    constexpr QStringView mark = u"[REDACTED]";
    const QString text = block[u"text"].toString(block.toString()).trimmed();
    return text.endsWith(mark) ? text.chopped(mark.size()).trimmed() : block;
}

class CursorReader final : public TranscriptReader
{
public:
    explicit CursorReader(RunBuilder &builder) : m_builder(builder), m_messages(builder) {}

    void read(const QJsonObject &record) override
    {
        const QString role = record[u"role"].toString();
        const QJsonValue content = record[u"message"][u"content"];
        if (!role.isEmpty() && !m_builder.hasOpened())
            m_builder.nameByOpening(canonicalJson(content), role == u"assistant");
        if (record.contains(u"timestamp"))
            m_builder.setTime(record[u"timestamp"]);
        if (const QJsonValue model = record[u"message"][u"model"]; model.isString())
            m_builder.run().model = model.toString();

        if (role == u"user") {
            readUser(content);
        } else if (role == u"assistant") {
            for (const QJsonValue block : content.toArray({content}))
                m_messages.readAssistant(withoutRedactionMark(block));
        } else if (record[u"type"] != "turn_ended") {
            m_builder.countUnknown(record[u"type"].toString(role));
        }
    }

    void complete(Run &run) const override
    {
        for (Step &step : run.steps) {
            if (step.outcome == Outcome::Unanswered)
                step.outcome = Outcome::NotRecorded;
        }
    }

private:
    void readUser(const QJsonValue &content)
    {
        const QString text = textOfContent(content);
        if (const Timestamp time = timeOfCursorPrompt(textInTag(text, u"timestamp"));
            !time.isNull())
            m_builder.setTime(time);
        if (const QString query = textInTag(text, u"user_query"); !query.isEmpty())
            m_builder.addPrompt(query);
        else
            m_messages.readUser(content);
    }

    RunBuilder &m_builder;
    PlainMessages m_messages;
};

} // namespace

const TranscriptFormat &cursorFormat()
{
    static const TranscriptFormat format{
        .name = "cursor",
        .agent = "Cursor",
        .recognises =
            [](const QJsonObject &record) {
                return record[u"role"].isString()
                       && record[u"message"].toObject().contains(u"content");
            },
        .createReader = makeReader<CursorReader>,
        .gaps =
            [] {
                return Tr::tr(
                    "Cursor records no tool results, model or folder, so each edit is only "
                    "what was asked for.");
            }};
    return format;
}

} // namespace cairn
