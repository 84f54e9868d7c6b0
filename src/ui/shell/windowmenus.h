#pragma once

#include "ui/widgets/appearance.h"

#include <QObject>

class QAction;
class QMenu;

namespace cairn {

class MainWindow;

/// The window's commands, and the menu bar that holds them, in the language of the moment.
class WindowMenus : public QObject
{
    Q_OBJECT

public:
    explicit WindowMenus(MainWindow &window);
    ~WindowMenus() override;

    /// Catches up with the open project, its current page and its history.
    void refresh();

    QAction *backAction() const { return m_back; }
    QAction *forwardAction() const { return m_forward; }
    QAction *paletteAction() const { return m_palette; }
    QAction *settingsAction() const { return m_settings; }
    QMenu *projectsMenu() const { return m_projects; }
    QMenu *themeMenu() const { return m_theme; }
    QMenu *languageMenu() const { return m_language; }

private:
    QMenu *addMenu(const QString &title);
    void addFileMenu();
    void addViewMenu();
    void addGoMenu();
    void fillProjectsMenu();

    MainWindow &m_window;
    QList<QMenu *> m_menus;
    QAction *m_close = nullptr;
    QAction *m_find = nullptr;
    QAction *m_back = nullptr;
    QAction *m_forward = nullptr;
    QAction *m_palette = nullptr;
    QAction *m_settings = nullptr;
    QMenu *m_projects = nullptr;
    QMenu *m_theme = nullptr;
    QMenu *m_language = nullptr;
    QMenu *m_go = nullptr;
    QMenu *m_page = nullptr;
};

/// The theme that the user chose last.
Appearance preferredAppearance();

} // namespace cairn
