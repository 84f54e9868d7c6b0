#pragma once

#include <QHash>
#include <QString>

namespace cairn {

/// Stored bytes as text for an editor, and back. Hidden characters show as visibleText() has them,
/// and line ends as line feeds; both return as they were.
class EditableText
{
public:
    explicit EditableText(const QByteArray &bytes = {});

    /// False if the bytes are too many for an editor, or would not come back unchanged.
    bool isEditable() const { return m_isEditable; }
    /// If it is not editable, only the start.
    const QString &shown() const { return m_shown; }
    QByteArray toBytes(QString edited) const;

private:
    QString m_shown;
    QHash<QString, QString> m_hidden; ///< By the symbol that stands for each.
    bool m_usesCrlf = false;
    bool m_isEditable = false;
};

} // namespace cairn
