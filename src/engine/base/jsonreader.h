#pragma once

#include "engine/base/result.h"

#include <QByteArray>

namespace cairn {

/// A cursor over JSON whose bytes decide a pack's hash: logs, manifests and drafts.
///
/// Everything else is read with QJsonDocument. That cannot reproduce ctx's hashes, because it
/// loses -0, refuses 1e-400, stops at 1,024 levels and repairs bad text differently.
///
/// The first fault sticks: later calls return empty values, and status() names its line and column.
class JsonReader
{
public:
    /// `text` must outlive the reader. A leading byte order mark is ignored.
    explicit JsonReader(QByteArrayView text);

    /// `for (QByteArray key; json.nextMember(key);)` after enterObject(); each value must be read.
    void enterObject() { enter('{'); }
    bool nextMember(QByteArray &key);
    void enterArray() { enter('['); }
    bool nextElement() { return next(']'); }

    /// Consumes the next value if, and only if, it is null.
    bool takeNull() { return takeWord("null"); }
    /// The first character of the next value, which tells its type.
    char peek();
    /// Valid UTF-8: each stray byte and unpaired surrogate becomes U+FFFD.
    QByteArray readUtf8();
    QString readString();
    bool readBool();
    qint64 readInteger();
    /// Any value, in canonical form: keys sorted by their bytes, the last of equal keys kept.
    QByteArray readCanonical();
    /// Any value, as it stands in the text.
    QByteArrayView readRaw();

    /// Records a fault at the current place, unless there is one already.
    void fail(const QString &cause, ErrorCode code = ErrorCode::Invalid);
    bool hasFailed() const { return m_error.has_value(); }
    Result<void> status() const;

    bool atEnd();
    qsizetype line() const { return m_text.first(m_at).count('\n') + 1; }
    /// What reading has changed so far.
    int repairedCharacters() const { return m_repairedCharacters; }
    int roundedIntegers() const { return m_roundedIntegers; }

private:
    void enter(char bracket);
    bool next(char closingBracket);
    bool takeWord(QByteArrayView word);
    void expected(const QString &what);
    QByteArrayView numberToken();
    QByteArray canonicalScalar();
    void appendEscape(QByteArray &text);
    int hexUnitAt(qsizetype at) const;

    QByteArrayView m_text;
    qsizetype m_at = 0;
    int m_depth = 0;
    bool m_justEntered = false;
    int m_repairedCharacters = 0;
    int m_roundedIntegers = 0;
    std::optional<Error> m_error;
};

} // namespace cairn
