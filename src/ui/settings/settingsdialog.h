#pragma once

#include <QDialog>

class QCheckBox;
class QGridLayout;
class QMenu;
class QPushButton;

namespace cairn {

class LibrarySession;
class ProjectSession;

/// Every setting in one place. A choice holds at once, and larger subjects lead to their own
/// dialogs. It deletes itself when closed.
class SettingsDialog final : public QDialog
{
    Q_OBJECT

public:
    /// What the window already has a control for. The last two are null without a project.
    struct Sources
    {
        QMenu *theme = nullptr;
        QMenu *language = nullptr;
        ProjectSession *session = nullptr;
        QAction *watchClipboard = nullptr;
    };

    /// `parent` must not outlive the sources.
    SettingsDialog(const Sources &sources, QWidget *parent);

private:
    void addUserRows(const Sources &sources);
    void addProjectRows(ProjectSession &session);
    void openEndpoint(LibrarySession &published);

    void addHeading(const QString &text);
    void addRow(const QString &name, const QString &explanation, QWidget *control);
    void addChoice(const QMenu &choices);
    QCheckBox *addSwitch(const QString &name, const QString &explanation, bool isOn);
    QPushButton *addSubject(const QString &name, const QString &explanation,
                            const std::function<void()> &openDialog);

    QGridLayout *m_grid;
};

} // namespace cairn
