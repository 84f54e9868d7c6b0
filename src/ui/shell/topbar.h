#pragma once

#include <QWidget>

namespace cairn {

class ProjectSession;
class WindowMenus;

/// Back and Forward, the open project, the command palette and the settings.
class TopBar : public QWidget
{
    Q_OBJECT

public:
    /// `session` is null on the welcome page.
    TopBar(const WindowMenus &menus, const ProjectSession *session, QWidget *parent = nullptr);
};

} // namespace cairn
