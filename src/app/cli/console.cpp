#include "console.h"

#include "engine/base/files.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/platform.h"
#include "engine/base/text.h"

namespace cairn::cli {
namespace {

/// The same JSON with the characters that it may hold raw, but a terminal obeys, as escapes.
QByteArray withHiddenEscaped(const QByteArray &json)
{
    QString text;
    for (const uint code : QString::fromUtf8(json).toUcs4()) {
        for (const char16_t unit : QChar::fromUcs4(code))
            text += isHiddenCharacter(code) ? QString::asprintf("\\u%04x", unit) : QChar(unit);
    }
    return text.toUtf8();
}

} // namespace

void Console::line(const QString &text)
{
    write(stdout, visibleText(text).toUtf8() + '\n');
}

void Console::json(QByteArrayView compact)
{
    const QByteArray text = indentJson(compact) + '\n';
    write(stdout, platform::isTerminal(stdout) ? withHiddenEscaped(text) : text);
}

void Console::json(const QJsonObject &object)
{
    json(canonicalJson(object));
}

void Console::bytes(QByteArrayView content)
{
    if (!platform::isTerminal(stdout))
        return write(stdout, content);
    line(QString::fromUtf8(content.chopped(content.endsWith('\n') ? 1 : 0)));
}

void Console::notice(const QString &text)
{
    std::fflush(stdout);
    write(stderr, visibleText(m_program + ": " + text).toUtf8() + '\n');
}

void Console::detail(const QString &text)
{
    if (m_verbose)
        notice(text);
}

std::optional<QString> Console::ask(const QString &question)
{
    std::fflush(stdout);
    write(stderr, visibleText(question).toUtf8() + ' ');
    QByteArray answer;
    int byte = 0;
    while ((byte = std::getchar()) != EOF && byte != '\n')
        answer += char(byte);
    if (byte == EOF || !platform::isTerminal(stdin))
        write(stderr, "\n");
    if (byte == EOF && answer.isEmpty())
        return std::nullopt;
    return QString::fromUtf8(answer).trimmed();
}

Progress Console::progress(const QString &label)
{
    if (!platform::isTerminal(stderr))
        return {};
    m_sinceProgress.start();
    return {.onAdvance = [this, label](qint64 done, qint64 total) {
        constexpr qint64 intervalMs = 200;
        const QMutexLocker locker(&m_mutex);
        if (total <= 0 || !m_sinceProgress.hasExpired(intervalMs))
            return;
        m_sinceProgress.restart();
        const QString text = QString("%1 %2%").arg(label, QString::number(done * 100 / total));
        m_progressWidth = qMax(m_progressWidth, text.size());
        std::fputs(('\r' + text).toUtf8().constData(), stderr);
    }};
}

Result<void> Console::finish()
{
    write(stdout, {});
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        return writeError("stdout", qt_error_string());
    return {};
}

void Console::write(std::FILE *stream, QByteArrayView text)
{
    const QMutexLocker locker(&m_mutex);
    clearProgress();
    if (!text.isEmpty())
        std::fwrite(text.data(), 1, size_t(text.size()), stream);
}

void Console::clearProgress()
{
    if (const qsizetype width = std::exchange(m_progressWidth, 0))
        std::fputs(('\r' + QByteArray(width, ' ') + '\r').constData(), stderr);
}

} // namespace cairn::cli
