// Text that was copied from a chat page, or typed in its likeness.
#include "pasted.h"
#include "runbuilder.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QRegularExpression>

namespace cairn {
namespace {

struct SpeakerLabel
{
    /// From the surest sign of a speaker to the least: "You said:", "User:" and "## User".
    enum class Style { Said, Colon, Heading };

    bool isUser = false;
    Style style = Style::Heading;
    qsizetype indent = 0;
    qsizetype start = 0;
    qsizetype end = 0;
};

/// Every line that opens with a speaker's name, outside code fences.
QList<SpeakerLabel> labelsIn(const QString &text)
{
    static const QRegularExpression line(
        R"((?im)^(?<indent>[ \t\x{A0}]*+)(?:(?<fence>`{3,}+|~{3,}+)(?<info>[^`\n]*+)$|)"
        R"((?<marks>#{0,6}+[ \t\x{A0}]*+(?:\*\*|__)?+\[?+))"
        R"((?:(?<user>user|human|developer|client|me|you|você|usuário|eu)|)"
        R"((?:[oa][ \x{A0}])?(?:assistant|ai|claude|chatgpt|bot|gemini|copilot|cursor|assistente|ia)))"
        R"((?<said>[ \x{A0}](?:said|responded|disse|respondeu))?+\]?+(?:\*\*|__)?+)"
        R"((?:[ \x{A0}]?(?<colon>:)(?:\*\*|__)?+|[ \t\x{A0}]*+$)))");
    using Style = SpeakerLabel::Style;
    QList<SpeakerLabel> labels;
    QList<SpeakerLabel> fenced;
    QString fence;
    for (const QRegularExpressionMatch &match : line.globalMatch(text)) {
        const auto has = [&match](QStringView name) { return match.capturedLength(name) > 0; };
        if (const QString marks = match.captured(u"fence"); !marks.isEmpty()) {
            if (fence.isEmpty()) {
                fence = marks;
            } else if (marks.startsWith(fence) && match.capturedView(u"info").trimmed().isEmpty()) {
                fence.clear();
                fenced.clear();
            }
        } else if (has(u"said") || has(u"colon") || has(u"marks")) {
            const Style style = has(u"said")    ? Style::Said
                                : has(u"colon") ? Style::Colon
                                                : Style::Heading;
            (fence.isEmpty() ? labels : fenced) +=
                {has(u"user"), style, match.capturedLength(u"indent"), match.capturedStart(),
                 match.capturedEnd()};
        }
    }
    // A fence that never closes hides nothing.
    return labels + fenced;
}

bool hasBothSpeakers(const QList<SpeakerLabel> &labels)
{
    return std::ranges::any_of(labels, &SpeakerLabel::isUser)
           && !std::ranges::all_of(labels, &SpeakerLabel::isUser);
}

/// The labels of the surest style that both speakers have, so that neither "user: root" in a
/// copied page's code nor a reply's heading passes for one.
QList<SpeakerLabel> speakersIn(const QString &text)
{
    using Style = SpeakerLabel::Style;
    const QList<SpeakerLabel> all = labelsIn(text);
    for (const Style least : {Style::Said, Style::Colon, Style::Heading}) {
        QList<SpeakerLabel> labels = all;
        labels.removeIf([least](const SpeakerLabel &label) { return label.style > least; });
        labels.removeIf([indent = labels.value(0).indent](const SpeakerLabel &label) {
            return label.indent > indent;
        });
        if (hasBothSpeakers(labels))
            return labels;
    }
    return {};
}

bool isPastedText(const QString &text)
{
    return text.startsWith(QLatin1String(pastedTextHeading));
}

class ChatTextReader final : public TranscriptReader
{
public:
    explicit ChatTextReader(RunBuilder &builder) : m_builder(builder) {}

    void readText(const QString &text) override
    {
        if (isPastedText(text)) {
            addTurn(false, text.sliced(pastedTextHeading.size()).trimmed());
            return;
        }
        const QList<SpeakerLabel> labels = speakersIn(text);
        if (const QString before = text.left(labels.value(0).start).trimmed(); !before.isEmpty())
            m_builder.addMessage(steptype::notice, before);
        for (qsizetype i = 0; i < labels.size(); ++i) {
            const qsizetype end = i + 1 < labels.size() ? labels[i + 1].start : text.size();
            addTurn(labels[i].isUser, text.sliced(labels[i].end, end - labels[i].end).trimmed());
        }
    }

private:
    void addTurn(bool isUser, const QString &text)
    {
        if (text.isEmpty())
            return;
        m_builder.nameByOpening(toValidUtf8(text), !isUser);
        if (isUser)
            m_builder.addPrompt(text);
        else
            m_builder.addMessage(steptype::reply, text);
    }

    RunBuilder &m_builder;
};

} // namespace

const TranscriptFormat &chatTextFormat()
{
    static const TranscriptFormat format{
        .name = "chat-text",
        .agent = "Chat",
        .recognisesText =
            [](const QString &text) { return isPastedText(text) || !speakersIn(text).isEmpty(); },
        .createReader = makeReader<ChatTextReader>,
        .gaps =
            [] {
                return Tr::tr("Copied text records no model, times, tool calls or file changes.");
            }};
    return format;
}

} // namespace cairn
