#include "topbar.h"

#include "windowmenus.h"

#include "model/common/formats.h"
#include "model/common/projectsession.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QMenu>

namespace cairn {

TopBar::TopBar(const WindowMenus &menus, const ProjectSession *session, QWidget *parent)
    : QWidget(parent)
{
    auto *row = rowLayout(this, spacing::tight, spacing::tight);
    row->setContentsMargins(spacing::normal, spacing::tight, spacing::normal, spacing::tight);
    if (session) {
        QToolButton *project = menuButton(menus.projectsMenu(), themedIcon("folder2", Tone::Accent),
                                          formats::menuText(session->name()));
        project->setFont(headingFont());
        auto *path = new ElidedLabel(formats::displayPath(session->root()), Tone::Dim);
        path->setElideMode(Qt::ElideMiddle);
        row->addWidget(toolButton(menus.backAction()));
        row->addWidget(toolButton(menus.forwardAction()));
        row->addSpacing(spacing::normal);
        row->addWidget(project);
        row->addWidget(path);
    }
    row->addStretch();
    row->addWidget(toolButton(menus.paletteAction(), Qt::ToolButtonTextBesideIcon));
    for (QMenu *menu : {menus.themeMenu(), menus.languageMenu()}) {
        QToolButton *button = menuButton(menu, menu->icon(), menu->title());
        if (session)
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        row->addWidget(button);
    }
    row->addWidget(toolButton(menus.settingsAction()));
}

} // namespace cairn
