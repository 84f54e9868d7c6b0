#include "editabletext.h"

#include "engine/base/text.h"

#include <QStringDecoder>

namespace cairn {

EditableText::EditableText(const QByteArray &bytes)
{
    constexpr qsizetype maxEditableBytes = 400'000;
    constexpr qsizetype excerptBytes = 20'000;
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
    QString text = decode(bytes.size() > maxEditableBytes ? bytes.left(excerptBytes) : bytes);
    m_usesCrlf = text.contains('\n') && text.count("\r\n") == text.count('\n');
    if (m_usesCrlf)
        text.replace("\r\n", "\n");
    for (const char32_t code : text.toUcs4()) {
        const auto units = QChar::fromUcs4(code);
        if (!isHiddenCharacter(code)) {
            m_shown += QStringView(units);
            continue;
        }
        const QString symbol = visibleText(units);
        m_hidden.insert(symbol, QStringView(units).toString());
        m_shown += symbol;
    }
    m_isEditable = toBytes(m_shown) == bytes;
    if (!m_isEditable)
        m_shown.truncate(excerptBytes);
}

QByteArray EditableText::toBytes(QString edited) const
{
    if (m_usesCrlf)
        edited.replace('\n', "\r\n");
    for (const auto &[symbol, character] : m_hidden.asKeyValueRange())
        edited.replace(symbol, character);
    return toValidUtf8(edited);
}

} // namespace cairn
