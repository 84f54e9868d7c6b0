#pragma once

#include "model/common/job.h"
#include "model/replay/replayviews.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace cairn {

class BannerStack;
class CodeView;
class DiffView;
class ElidedLabel;
class EmptyState;

/// One file as it stood at one step: its latest change, its text, or a gap in its record.
class MomentFilePane final : public QWidget
{
    Q_OBJECT

public:
    explicit MomentFilePane(QWidget *parent = nullptr);

    /// A `file` of -1 is none.
    void showFile(const SharedReplay &replayed, int file, int step);
    /// The next showFile() goes to the line with this simplified text, if the file has one.
    void seek(const QString &text, int nearLine);
    /// Whether the user wants to stay on this file, rather than follow the steps.
    bool isPinned() const;

private:
    enum Tab { ChangeTab, TextTab, SinceStartTab, GapTab };

    void take(const Result<FileAtStep> &file);
    void revealSought();
    void showTab();
    void showText();
    void showDiff(const TextDiff &diff, const QString &ifEmpty);
    void showNothing(const QString &iconName, const QString &title, const QString &sentence = {});
    void askWhereToSave();

    SharedReplay m_replayed;
    FileAtStep m_file;
    int m_step = -1;
    QString m_sought;
    int m_soughtNear = 0;
    ElidedLabel *m_name;
    QAction *m_pin;
    QAction *m_save;
    QTabBar *m_tabs;
    ElidedLabel *m_note;
    BannerStack *m_banners;
    EmptyState *m_empty;
    DiffView *m_diff;
    CodeView *m_text;
    QStackedWidget *m_stack;
    Job m_loading;
    Job m_saving;
};

} // namespace cairn
