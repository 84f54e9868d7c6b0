#pragma once

#include <QStringList>
#include <QVector>

// This header is also compiled against Qt 5.
namespace cairn {

/// How to tell the language of a text. The default is plain text.
struct Syntax
{
    QString fileName;
    QString tag; ///< As after a Markdown fence: "json", "sh", "c++".

    static Syntax ofFile(const QString &path) { return {path, {}}; }
    static Syntax ofTag(const QString &name) { return {{}, name}; }
    bool isPlain() const { return fileName.isEmpty() && tag.isEmpty(); }
};

enum class TokenKind : quint8 {
    Plain,
    Keyword,
    Function,
    Type,
    String,
    Constant,
    Variable,
    Comment,
};

/// Part of a line, in UTF-16 units.
struct Span
{
    qint32 offset = 0;
    qint32 length = 0;
    TokenKind kind = TokenKind::Plain;
};

using LineSpans = QVector<Span>;

} // namespace cairn
