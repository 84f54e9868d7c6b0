#include "document.h"

#include "prose.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/memory/memory.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace cairn::memory {

Document::Document(const QString &path, const QByteArray &bytes) : m_path(path)
{
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom
                                                     | QStringDecoder::Flag::Stateless);
    m_text = decoder(bytes);
    m_bodyStart = m_text.startsWith(QChar::ByteOrderMark) ? 1 : 0;
    if (path != glossaryFile)
        readFrontmatter();

    const auto refuseAt = [this](QChar character, const QString &cause) {
        const qsizetype line = m_text.first(qMax(0, m_text.indexOf(character))).count('\n');
        m_error = errorAtLine(line, {ErrorCode::Invalid, cause});
    };
    if (decoder.hasError())
        refuseAt(QChar::ReplacementCharacter, Tr::tr("this is not UTF-8; save it as UTF-8"));
    else if (bytes.contains('\0'))
        refuseAt(QChar::Null, Tr::tr("it holds a NUL character"));
    else if (bytes.contains('\r') && bytes.count('\r') > 2 * bytes.count('\n'))
        refuseAt('\r', Tr::tr("its lines end in CR alone; save it with LF or CRLF"));
}

void Document::readFrontmatter()
{
    const auto opening = qsizetype(std::ranges::find_if_not(m_text, isBlank) - m_text.begin());
    if (trim(QStringView(m_text).first(lineEnd(opening))) != u"---")
        return;
    const qsizetype closing = m_text.indexOf("\n---", opening);
    const qsizetype firstLine = m_text.first(opening).count('\n');
    if (closing < 0) {
        m_error = errorAtLine(
            firstLine, {ErrorCode::Invalid, Tr::tr("the frontmatter has no closing “---” line")});
        return;
    }
    m_hasFrontmatter = true;
    m_fieldsStart = m_text.indexOf('\n', opening) + 1;
    const qsizetype closingEnd = m_text.indexOf('\n', closing + 1);
    m_bodyStart = closingEnd < 0 ? m_text.size() : closingEnd + 1;

    yaml::Parsed parsed = yaml::parse(QStringView(m_text).first(closing + 1).sliced(m_fieldsStart));
    if (parsed.error)
        m_error = errorAtLine(firstLine + 1 + parsed.errorLine, *parsed.error);
    else if (!parsed.root.isMap() && !parsed.root.isNull())
        m_error =
            errorAt(parsed.root, Tr::tr("the frontmatter is not a list of “key: value” lines"));
    else
        m_fields = std::move(parsed.root);
}

Error Document::errorAtLine(qsizetype line, const Error &cause) const
{
    return {cause.code,
            Tr::tr("%1, line %2: %3").arg(m_path, QString::number(line + 1), cause.message)};
}

Error Document::errorAt(const yaml::Node &node, const QString &cause) const
{
    return errorAtLine(QStringView(m_text).first(m_fieldsStart).count('\n') + node.line,
                       {ErrorCode::Invalid, cause});
}

Document Document::withFrontmatter() const
{
    if (m_error || m_fields.isMap())
        return *this;
    Document started = *this;
    const QString version = "spec_version: \"1.0\"\n";
    if (m_hasFrontmatter)
        started.replace(m_fieldsStart, m_fieldsStart, version);
    else
        started.replace(m_bodyStart, m_bodyStart, "---\n" + version + "---\n");
    return {m_path, started.edited()};
}

qsizetype Document::lineStart(qsizetype position) const
{
    return QStringView(m_text).first(position).lastIndexOf('\n') + 1;
}

qsizetype Document::lineEnd(qsizetype position) const
{
    const qsizetype feed = m_text.indexOf('\n', position);
    if (feed < 0)
        return m_text.size();
    return feed > 0 && m_text[feed - 1] == '\r' ? feed - 1 : feed;
}

QString Document::indentAt(qsizetype position) const
{
    return QString(position - lineStart(position), ' ');
}

void Document::replace(qsizetype start, qsizetype end, const QString &text)
{
    m_edits.append({start, end, text});
}

void Document::insertAfterLine(qsizetype position, const QString &lines)
{
    const qsizetype end = lineEnd(position);
    replace(end, end, '\n' + lines);
}

void Document::appendLines(const QString &lines)
{
    insertAfterLine(m_text.size() - (m_text.endsWith('\n') ? 1 : 0), lines);
}

void Document::replaceNode(const yaml::Node &node, const QString &value)
{
    // An absent value has its place right after the colon.
    replace(m_fieldsStart + node.start, m_fieldsStart + node.end,
            node.start == node.end ? ' ' + value : value);
}

void Document::setField(const yaml::Node &map, const QString &key, const QString &value)
{
    const QString pair = key + ": " + value;
    if (const yaml::Node *present = map.find(key)) {
        replaceNode(*present, value);
    } else if (map.isFlow) {
        const qsizetype at = m_fieldsStart + map.start + 1;
        replace(at, at, pair + ", ");
    } else {
        insertAfterLine(m_fieldsStart + map.end,
                        indentAt(m_fieldsStart + map.keys.front().start) + pair);
    }
}

void Document::setText(const yaml::Node &map, const QString &key, const QString &text)
{
    static const QRegularExpression word(R"(\A[A-Za-z][\w-]*\z)");
    const yaml::Node &present = map[key];
    const bool staysPlain = present.isPlain && present.isString() && word.match(text).hasMatch()
                            && yaml::Node{.text = text}.isString();
    setField(map, key, staysPlain ? text : yaml::quoted(text));
}

void Document::appendItem(const yaml::Node &list, const QStringList &lines)
{
    if (list.isFlow) {
        const qsizetype at = m_fieldsStart + list.values.back().end;
        replace(at, at, lines.size() == 1 ? ", " + lines.first() : ", {" + lines.join(", ") + '}');
        return;
    }
    const qsizetype dash = m_text.lastIndexOf('-', m_fieldsStart + list.values.front().start - 1);
    const QString indent = indentAt(dash);
    insertAfterLine(m_fieldsStart + list.end, indent + "- " + lines.join('\n' + indent + "  "));
}

void Document::removeItem(const yaml::Node &list, size_t index, bool followsKeptItem)
{
    const qsizetype start = m_fieldsStart + list.values[index].start;
    const qsizetype end = m_fieldsStart + list.values[index].end;
    if (!list.isFlow)
        replace(lineEnd(lineStart(start) - 1), lineEnd(end), {});
    else if (followsKeptItem)
        replace(m_fieldsStart + list.values[index - 1].end, end, {});
    else if (index + 1 < list.values.size())
        replace(start, m_fieldsStart + list.values[index + 1].start, {});
}

void Document::editIds(const yaml::Node &map, const QString &key, QStringList added,
                       const QStringList &removed)
{
    const yaml::Node &list = map[key];
    QStringList ids = idsIn(list);
    if (!list.isList() || list.isAlias || ids.isEmpty()
        || size_t(ids.size()) != list.values.size()) {
        ids.removeIf([&removed](const QString &id) { return removed.contains(id); });
        setField(map, key, yaml::flowList(ids + added));
        return;
    }
    const auto spelt = [&list](const QString &id) {
        return list.values.front().isPlain ? id : yaml::quoted(id);
    };
    bool keptOne = false;
    for (size_t i = 0; i < list.values.size(); ++i) {
        const bool goes = removed.contains(ids.at(qsizetype(i)));
        if (goes && added.isEmpty()) {
            removeItem(list, i, keptOne);
            continue;
        }
        if (goes)
            replaceNode(list.values[i], spelt(added.takeFirst()));
        keptOne = true;
    }
    for (const QString &id : std::as_const(added))
        appendItem(list, {spelt(id)});
}

void Document::appendEntries(const QString &key, const QList<QStringList> &entries)
{
    const yaml::Node *list = m_fields.find(key);
    if (list && !list->values.empty()) {
        for (const QStringList &entry : entries)
            appendItem(*list, entry);
        return;
    }
    const QString indent = indentAt(m_fieldsStart + m_fields.keys.front().start);
    QStringList items;
    for (const QStringList &entry : entries) {
        items += m_fields.isFlow ? '{' + entry.join(", ") + '}'
                                 : indent + "  - " + entry.join('\n' + indent + "    ");
    }
    if (m_fields.isFlow) {
        setField(m_fields, key, '[' + items.join(", ") + ']');
    } else if (!list) {
        insertAfterLine(m_fieldsStart + m_fields.end, indent + key + ":\n" + items.join('\n'));
    } else {
        const qsizetype colon = m_text.lastIndexOf(':', m_fieldsStart + list->start - 1);
        replace(colon + 1, m_fieldsStart + list->end, {});
        insertAfterLine(m_fieldsStart + list->end, items.join('\n'));
    }
}

QByteArray Document::edited() const
{
    QList<Edit> edits = m_edits;
    std::ranges::stable_sort(edits, {},
                             [](const Edit &edit) { return std::pair(edit.start, edit.end); });
    const QString ending = lineEndingOf(m_text.left(m_text.indexOf('\n') + 1).toUtf8());
    QString result;
    qsizetype copied = 0;
    for (Edit &edit : edits) {
        result += QStringView(m_text).sliced(copied, qMax(0, edit.start - copied));
        result += edit.text.replace('\n', ending);
        copied = qMax(copied, edit.end);
    }
    return toValidUtf8(result + m_text.sliced(copied));
}

QByteArray lineEndingOf(QByteArrayView bytes)
{
    const qsizetype feed = bytes.indexOf('\n');
    return feed > 0 && bytes[feed - 1] == '\r' ? "\r\n" : "\n";
}

QStringList idsIn(const yaml::Node &node)
{
    QStringList ids;
    const auto add = [&ids](const yaml::Node &value) {
        for (const QString &id : value.toText().toUpper().split(',', Qt::SkipEmptyParts))
            ids += id.trimmed();
    };
    if (node.isList())
        std::ranges::for_each(node.values, add);
    else
        add(node);
    return ids;
}

} // namespace cairn::memory
