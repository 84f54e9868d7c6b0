#include "windowcommands.h"

#include "mainwindow.h"
#include "workspace.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/palette/commandpalette.h"
#include "ui/widgets/icons.h"

#include <QMenu>
#include <QMenuBar>
#include <QPointer>

namespace cairn {
namespace {

struct OfferedAction
{
    QPointer<QAction> action;
    QString detail;
    PaletteEntry::Kind kind = PaletteEntry::Kind::Command;
    QAction *showPage = nullptr; ///< To trigger first, if it belongs to a page that is not shown.
};

/// Gathers each action once, under the first heading that it is met with.
class ActionGatherer
{
public:
    void add(const OfferedAction &offered)
    {
        const QAction *action = offered.action;
        if (!action->isSeparator() && !action->text().isEmpty() && !m_seen.contains(action))
            m_offered += offered;
        m_seen += action;
    }

    void addMenu(const QMenu &menu)
    {
        // Such a menu is filled as it opens, and what it lists is offered in another way.
        if (menu.objectName() == u"projects")
            return;
        for (QAction *action : menu.actions()) {
            if (const QMenu *inner = QMenu::menuInAction(action))
                addMenu(*inner);
            else if (action->objectName() != u"palette")
                add({action, menu.menuAction()->iconText()});
        }
    }

    void addPages(const Workspace &workspace)
    {
        const QList<QAction *> showPage = workspace.pageActions();
        for (QAction *action : showPage)
            add({action, {}, PaletteEntry::Kind::Page});
        if (const Page *current = workspace.currentPage())
            addShownActions(*current, current->title());
    }

    /// Only those that ask before they act: the others work on what their page shows, unseen.
    void addHiddenPages(const Workspace &workspace)
    {
        for (qsizetype i = 0; i < workspace.pages().size(); ++i) {
            const Page *page = workspace.pages().at(i);
            for (QAction *action : page->actions()) {
                if (action->text().endsWith(u'…'))
                    add({action, page->title(), PaletteEntry::Kind::Command,
                         workspace.pageActions().at(i)});
            }
        }
    }

    const QList<OfferedAction> &offered() const { return m_offered; }

private:
    void addShownActions(const QWidget &widget, const QString &detail)
    {
        for (QAction *action : widget.actions())
            add({action, detail});
        for (const QWidget *child : widget.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
            if (child->isVisible())
                addShownActions(*child, detail);
        }
    }

    QList<OfferedAction> m_offered;
    QSet<const QAction *> m_seen;
};

QList<OfferedAction> actionsOf(const MainWindow &window)
{
    ActionGatherer gatherer;
    if (window.workspace())
        gatherer.addPages(*window.workspace());
    for (const QAction *action : window.menuBar()->actions())
        gatherer.addMenu(*QMenu::menuInAction(action));
    if (window.workspace())
        gatherer.addHiddenPages(*window.workspace());
    return gatherer.offered();
}

PaletteCommand commandOf(const OfferedAction &offered)
{
    const QAction &action = *offered.action;
    const bool isOn = action.isChecked() && offered.kind != PaletteEntry::Kind::Page;
    return {{.kind = offered.kind,
             .title = singleLine(action.text().replace("&&", "&")),
             .detail = offered.detail,
             .keys = action.shortcut().toString(QKeySequence::NativeText)},
            isOn ? themedIcon("check-lg", Tone::Accent) : action.icon(),
            [offered] {
                if (offered.showPage)
                    offered.showPage->trigger();
                if (offered.action && offered.action->isEnabled())
                    offered.action->trigger();
            }};
}

QList<PaletteCommand> recentProjectCommands(MainWindow &window)
{
    QList<PaletteCommand> commands;
    for (const QString &path : window.recentProjects().paths()) {
        if (window.session() && window.session()->root() == path)
            continue;
        commands += {{.kind = PaletteEntry::Kind::Project,
                      .title = singleLine(path.section('/', -1)),
                      .detail = singleLine(formats::displayPath(path))},
                     themedIcon("folder2", Tone::Accent),
                     [&window, path] { window.openFolder(path); }};
    }
    return commands;
}

} // namespace

void offerCommands(MainWindow &window, CommandPalette &palette)
{
    const QList<OfferedAction> actions = actionsOf(window);
    const auto offer = [&window, &palette, actions] {
        QList<PaletteCommand> commands;
        for (const OfferedAction &offered : actions) {
            if (offered.action && offered.action->isEnabled() && offered.action->isVisible())
                commands += commandOf(offered);
        }
        palette.setCommands(commands + recentProjectCommands(window));
    };
    auto *soon = new QTimer(&palette);
    soon->setSingleShot(true);
    soon->callOnTimeout(offer);
    for (const OfferedAction &offered : actions)
        QObject::connect(offered.action, &QAction::enabledChanged, soon, [soon] { soon->start(); });
    offer();
}

} // namespace cairn
