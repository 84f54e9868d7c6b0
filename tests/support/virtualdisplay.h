#pragma once

#include <QProcess>

namespace cairn::testing {

/// An X server of the test's own, so that no test touches the real clipboard.
class VirtualDisplay
{
public:
    /// `options` are passed on to Xvfb.
    explicit VirtualDisplay(const QStringList &options = {});
    /// Whatever still serves its clipboard ends with it.
    ~VirtualDisplay();
    Q_DISABLE_COPY_MOVE(VirtualDisplay)

    /// The value for DISPLAY; empty if Xvfb or xclip is not installed.
    const QString &name() const { return m_name; }

private:
    QProcess m_server;
    QString m_name;
};

/// Copy and paste as another program would. Events keep flowing, so this process can own the text.
void copyElsewhere(const QString &display, const QString &text);
QString pasteElsewhere(const QString &display);

} // namespace cairn::testing
