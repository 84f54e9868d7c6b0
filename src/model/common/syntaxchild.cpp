#include "syntaxchild.h"

#include "syntaxwire.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace cairn {

SyntaxChild::~SyntaxChild()
{
    stop();
}

QVector<LineSpans> SyntaxChild::spansOf(const QStringList &lines, const Syntax &syntax)
{
    QVector<LineSpans> spans;
    if (!ensureRunning())
        return spans;
    m_process.write(syntaxwire::encode(syntax.fileName, syntax.tag, lines));
    if (waitForBytes(syntaxwire::headerSize)) {
        const int size = syntaxwire::bodySize(m_process.read(syntaxwire::headerSize));
        if (waitForBytes(size))
            syntaxwire::decode(m_process.read(size), spans);
    }
    return spans;
}

bool SyntaxChild::ensureRunning()
{
    m_process.waitForFinished(0); // notices a death since the last request
    if (m_process.state() == QProcess::Running)
        return true;
    const QString folder = QCoreApplication::applicationDirPath();
    const QString program =
        QStandardPaths::findExecutable("cairn-highlighter", {folder, folder + "/../libexec/cairn"});
    if (program.isEmpty())
        return false;
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start(program, {});
    return m_process.waitForStarted();
}

bool SyntaxChild::waitForBytes(qint64 count)
{
    constexpr int patienceMs = 10'000;
    while (m_process.bytesAvailable() < count) {
        if (!m_process.waitForReadyRead(patienceMs)) {
            stop();
            return false;
        }
    }
    return true;
}

void SyntaxChild::stop()
{
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace cairn
