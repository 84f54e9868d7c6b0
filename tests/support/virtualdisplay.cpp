#include "virtualdisplay.h"

#include <QStandardPaths>
#include <QTest>

namespace cairn::testing {
namespace {

void runXclip(QProcess &xclip, const QString &display, const QString &direction,
              const QByteArray &input = {})
{
    xclip.setStandardErrorFile(QProcess::nullDevice());
    xclip.start("xclip", {"-display", display, "-selection", "clipboard", direction});
    xclip.write(input);
    xclip.closeWriteChannel();
    QVERIFY(QTest::qWaitFor([&] { return xclip.state() == QProcess::NotRunning; }, 30'000));
}

} // namespace

VirtualDisplay::VirtualDisplay(const QStringList &options)
{
    if (QStandardPaths::findExecutable("xclip").isEmpty())
        return;
    // The server picks a free number, and prints it once it is ready.
    m_server.setStandardErrorFile(QProcess::nullDevice());
    m_server.start("Xvfb", QStringList{"-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen",
                                       "0", "1280x720x24"}
                               + options);
    while (!m_server.canReadLine() && m_server.waitForReadyRead(60'000)) {
    }
    if (m_server.canReadLine())
        m_name = ':' + QString::fromLatin1(m_server.readLine().trimmed());
}

VirtualDisplay::~VirtualDisplay()
{
    m_server.terminate();
    m_server.waitForFinished();
}

void copyElsewhere(const QString &display, const QString &text)
{
    QProcess xclip;
    xclip.setStandardOutputFile(QProcess::nullDevice());
    runXclip(xclip, display, "-in", text.toUtf8());
    QTRY_COMPARE(pasteElsewhere(display), text);
}

QString pasteElsewhere(const QString &display)
{
    QProcess xclip;
    runXclip(xclip, display, "-out");
    return QString::fromUtf8(xclip.readAllStandardOutput());
}

} // namespace cairn::testing
