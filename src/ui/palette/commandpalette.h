#pragma once

#include "model/palette/palettemodel.h"

#include <QIcon>
#include <QWidget>

class QLineEdit;
class QListView;

namespace cairn {

class ProjectEntries;
class ProjectSession;
class TextLabel;

struct PaletteCommand
{
    PaletteEntry entry;
    QIcon icon;
    std::function<void()> run;
};

/// A field over the window that finds a command, or anything in the project, by a few letters of
/// its name. It deletes itself when it closes.
class CommandPalette final : public QWidget
{
    Q_OBJECT

public:
    /// `session` is null if no project is open. `parent` must not outlive it.
    CommandPalette(ProjectSession *session, QWidget *parent);

    void setCommands(const QList<PaletteCommand> &commands);
    /// Shows it at the top of its parent.
    void popUp();

signals:
    void navigate(const cairn::Link &link);
    /// A whole ctx:// link was entered that no run of this project answers to.
    void urlEntered(const QString &url);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void showRows();
    void chooseCurrent();
    void choose(int row);
    bool expectsMore() const;
    QIcon iconOf(const PaletteEntry &entry) const;

    PaletteModel *m_model;
    ProjectEntries *m_project;
    QList<PaletteCommand> m_commands;
    QLineEdit *m_field;
    QListView *m_list;
    TextLabel *m_nothing;
    /// Where the arrow keys were left, so that entries that come late do not move the choice.
    std::optional<PaletteEntry> m_picked;
    bool m_choosesWhenSettled = false;
};

} // namespace cairn
