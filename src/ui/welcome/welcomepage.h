#pragma once

#include <QWidget>

namespace cairn {

class RecentProjects;

/// What the window shows while no project is open.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(RecentProjects &recent, QWidget *parent = nullptr);

signals:
    void browseRequested();
    void demoRequested();
    void projectChosen(const QString &folder);

private:
    QWidget *makeIntroduction();
    QWidget *makeRecentList(RecentProjects &recent);
};

} // namespace cairn
