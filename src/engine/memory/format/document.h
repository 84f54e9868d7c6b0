#pragma once

#include "yamltree.h"

#include <QByteArray>

namespace cairn::memory {

/// One memory file, and the edits to be made in it. Positions are those of the text as it was read,
/// so edits do not disturb each other, and bytes that none of them covers stay as they are.
/// Text given to an edit has LF endings and takes the file's own.
class Document
{
public:
    Document(const QString &path, const QByteArray &bytes);

    /// Why it cannot be edited: it is not UTF-8, or its frontmatter does not parse.
    const std::optional<Error> &error() const { return m_error; }
    const QString &text() const { return m_text; }
    bool hasFrontmatter() const { return m_hasFrontmatter; }
    const yaml::Node &fields() const { return m_fields; }
    qsizetype bodyStart() const { return m_bodyStart; }
    /// An error at the line of a value in the frontmatter.
    Error errorAt(const yaml::Node &node, const QString &cause) const;

    /// The same file, given frontmatter if it has none.
    Document withFrontmatter() const;

    void replace(qsizetype start, qsizetype end, const QString &text);
    /// Adds lines after the one that holds `position`.
    void insertAfterLine(qsizetype position, const QString &lines);
    void appendLines(const QString &lines);

    /// `value` is YAML on one line. The key is added if `map` lacks it.
    void setField(const yaml::Node &map, const QString &key, const QString &value);
    /// Keeps a plain value plain where that is safe.
    void setText(const yaml::Node &map, const QString &key, const QString &text);
    /// Edits a list of ids, in the style that it has. At least one id must remain.
    void editIds(const yaml::Node &map, const QString &key, QStringList added,
                 const QStringList &removed);
    /// Adds maps, each given as "key: value" lines, to a list in the frontmatter.
    void appendEntries(const QString &key, const QList<QStringList> &entries);

    QByteArray edited() const;

private:
    struct Edit
    {
        qsizetype start;
        qsizetype end;
        QString text;
    };

    void readFrontmatter();
    Error errorAtLine(qsizetype line, const Error &cause) const;
    qsizetype lineStart(qsizetype position) const;
    qsizetype lineEnd(qsizetype position) const;
    QString indentAt(qsizetype position) const;
    void replaceNode(const yaml::Node &node, const QString &value);
    void appendItem(const yaml::Node &list, const QStringList &lines);
    void removeItem(const yaml::Node &list, size_t index, bool followsKeptItem);

    QString m_path;
    QString m_text;
    std::optional<Error> m_error;
    bool m_hasFrontmatter = false;
    yaml::Node m_fields;
    qsizetype m_fieldsStart = 0; ///< The positions in m_fields count from here.
    qsizetype m_bodyStart = 0;
    QList<Edit> m_edits;
};

/// The line ending that a file uses.
QByteArray lineEndingOf(QByteArrayView bytes);

/// A list of ids in upper case. One value may hold several, with commas between them.
QStringList idsIn(const yaml::Node &node);

} // namespace cairn::memory
