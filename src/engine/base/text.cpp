#include "text.h"

#include <QStringDecoder>

#include <algorithm>

namespace cairn {

QByteArray toValidUtf8(QString text)
{
    if (!text.isValidUtf16()) {
        const QList<uint> codes = text.toUcs4();
        text.clear();
        for (const uint code : codes)
            text += QStringView(QChar::fromUcs4(code));
    }
    return text.toUtf8();
}

QString fromValidUtf8(QByteArrayView bytes)
{
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom
                                                    | QStringDecoder::Flag::Stateless)(bytes);
}

bool isHiddenCharacter(char32_t code)
{
    if (code < 0x7F)
        return code < 0x20 && code != '\n' && code != '\t';
    // Joiners are part of ordinary words in some scripts, and of emoji.
    if (code == 0x200C || code == 0x200D)
        return false;
    const QChar::Category category = QChar::category(code);
    return category == QChar::Other_Control || category == QChar::Other_Format
           || category == QChar::Separator_Line || category == QChar::Separator_Paragraph;
}

QString visibleText(QStringView text)
{
    constexpr char32_t controlPictures = 0x2400;
    QString shown;
    shown.reserve(text.size());
    const auto isPlain = [](QChar c) {
        return c.unicode() < 0x7F && !isHiddenCharacter(c.unicode());
    };
    for (qsizetype i = 0; i < text.size(); ++i) {
        const qsizetype end =
            std::find_if_not(text.begin() + i, text.end(), isPlain) - text.begin();
        shown += text.sliced(i, end - i);
        i = end;
        if (i == text.size())
            break;

        char32_t code = text[i].unicode();
        const QChar next = i + 1 < text.size() ? text[i + 1] : QChar();
        if (code == '\r' && next == '\n')
            continue;
        if (QChar::isHighSurrogate(code) && next.isLowSurrogate())
            code = QChar::surrogateToUcs4(char16_t(code), text[++i].unicode());

        if (!isHiddenCharacter(code))
            shown += QStringView(QChar::fromUcs4(code));
        else if (code < 0x20)
            shown += QChar(controlPictures + code);
        else
            shown += QString::asprintf("‹U+%04X›", uint(code));
    }
    return shown;
}

QString singleLine(QStringView text, qsizetype maxLength)
{
    // Only the start of a huge text can reach the result.
    const QStringView start = text.trimmed().left(maxLength * 8);
    QString line = visibleText(start).simplified();
    if (line.size() <= maxLength && start.size() == text.trimmed().size())
        return line;
    line.truncate(maxLength - 1);
    if (!line.isEmpty() && line.back().isHighSurrogate())
        line.chop(1);
    return line + u'…';
}

} // namespace cairn
