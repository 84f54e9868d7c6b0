#pragma once

#include <QWidget>

namespace cairn {

class ProjectSession;
class WindowMenus;

/// Back and Forward, the open project, and the choice of theme and language.
class TopBar : public QWidget
{
    Q_OBJECT

public:
    /// `session` is null on the welcome page.
    TopBar(const WindowMenus &menus, const ProjectSession *session, QWidget *parent = nullptr);
};

} // namespace cairn
