#include "entries.h"

#include "engine/base/jsonreader.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/tr.h"

#include <QRegularExpression>

namespace cairn::serve {
namespace {

/// Offsets in the whole text.
struct JsonSpan
{
    qsizetype start = 0;
    qsizetype end = 0;
};

/// Qt would sort the keys of the whole file and round its large numbers, so the text is spliced.
class JsonSplicer
{
public:
    explicit JsonSplicer(const QByteArray &text)
        : m_text(text), m_lineEnd(text.contains("\r\n") ? "\r\n" : "\n")
    {
        static const QRegularExpression firstIndent("\n([ \t]+)\"");
        const QString indent = firstIndent.match(QString::fromLatin1(text.left(4096))).captured(1);
        m_indent = indent.isEmpty() ? QByteArray("  ") : indent.toLatin1();
    }

    Result<QByteArray> edit(const ServerEntry &entry) const
    {
        JsonReader whole(m_text);
        const JsonSpan top = spanOf(whole.readRaw());
        if (!whole.hasFailed() && !whole.atEnd())
            whole.fail(Tr::tr("more text follows the settings"));
        CAIRN_TRY(whole.status());
        CAIRN_ASSIGN(const Members settings, membersOf(top));
        const qsizetype servers = settings.keys.lastIndexOf(entry.topKey.toUtf8());
        if (servers < 0)
            return entry.value ? added(top, settings, 1, entry.topKey,
                                       QJsonObject{{entry.name, *entry.value}})
                               : m_text;

        const JsonSpan list = settings.values[servers];
        CAIRN_ASSIGN(const Members entries, membersOf(list));
        const qsizetype ours = entries.keys.lastIndexOf(entry.name.toUtf8());
        if (ours < 0)
            return entry.value ? added(list, entries, 2, entry.name, *entry.value) : m_text;
        if (!entry.value)
            return removed(list, entries, ours);
        const bool isSame =
            JsonReader(textOf(entries.values[ours])).readCanonical() == canonicalJson(*entry.value);
        return isSame ? m_text : spliced(entries.values[ours], laidOut(*entry.value, 2));
    }

private:
    struct Members
    {
        QByteArrayList keys;
        QList<JsonSpan> values;
    };

    QByteArrayView textOf(JsonSpan span) const
    {
        return QByteArrayView(m_text).sliced(span.start, span.end - span.start);
    }

    JsonSpan spanOf(QByteArrayView part) const
    {
        const qsizetype start = part.isEmpty() ? 0 : part.data() - m_text.constData();
        return {start, start + part.size()};
    }

    Result<Members> membersOf(JsonSpan object) const
    {
        JsonReader json(textOf(object));
        if (json.peek() != '{')
            return Error{ErrorCode::Invalid, Tr::tr("its servers are not listed in a JSON object")};
        Members members;
        json.enterObject();
        for (QByteArray key; json.nextMember(key);) {
            members.keys += key;
            members.values += spanOf(json.readRaw());
        }
        return members;
    }

    QByteArray newLine(int depth) const { return m_lineEnd + m_indent.repeated(depth); }

    QByteArray laidOut(const QJsonObject &value, int depth) const
    {
        QByteArray text;
        for (const QByteArray &line : indentJson(canonicalJson(value)).split('\n')) {
            const QByteArray bare = line.trimmed();
            text += (text.isEmpty() ? QByteArray()
                                    : newLine(depth + int(line.size() - bare.size()) / 2))
                    + bare;
        }
        return text;
    }

    QByteArray spliced(JsonSpan span, const QByteArray &replacement) const
    {
        return QByteArray(m_text).replace(span.start, span.end - span.start, replacement);
    }

    QByteArray added(JsonSpan object, const Members &members, int depth, const QString &key,
                     const QJsonObject &value) const
    {
        const QByteArray member =
            newLine(depth) + canonicalJson(key) + ": " + laidOut(value, depth);
        if (members.values.isEmpty())
            return spliced(object, '{' + member + newLine(depth - 1) + '}');
        return spliced({members.values.last().end, members.values.last().end}, ',' + member);
    }

    QByteArray removed(JsonSpan object, const Members &members, qsizetype position) const
    {
        const qsizetype end = members.values[position].end;
        if (members.values.size() == 1)
            return spliced(object, "{}");
        return position > 0 ? spliced({members.values[position - 1].end, end}, {})
                            : spliced({object.start + 1, m_text.indexOf(',', end) + 1}, {});
    }

    QByteArray m_text;
    QByteArray m_lineEnd;
    QByteArray m_indent;
};

} // namespace

Result<QByteArray> withJsonEntry(const QByteArray &text, const ServerEntry &entry)
{
    if (JsonReader(text).atEnd())
        return entry.value ? JsonSplicer("{}\n").edit(entry) : text;
    return JsonSplicer(text).edit(entry);
}

} // namespace cairn::serve
