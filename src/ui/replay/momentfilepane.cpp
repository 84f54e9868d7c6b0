#include "momentfilepane.h"

#include "engine/base/files.h"
#include "model/common/formats.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QFileDialog>
#include <QRegularExpression>
#include <QStackedWidget>
#include <QTabBar>

namespace cairn {

MomentFilePane::MomentFilePane(QWidget *parent)
    : QWidget(parent),
      m_name(new ElidedLabel),
      m_pin(addAction(themedIcon("pin-angle"), tr("Stay on This File"))),
      m_save(addAction(themedIcon("save"), tr("Save the File as It Stood…"), QKeySequence::Save,
                       this, &MomentFilePane::askWhereToSave)),
      m_tabs(new QTabBar),
      m_note(new ElidedLabel({}, Tone::Dim)),
      m_banners(new BannerStack),
      m_empty(new EmptyState),
      m_diff(new DiffView),
      m_text(new CodeView),
      m_stack(new QStackedWidget)
{
    m_name->setFont(headingFont());
    m_name->setElideMode(Qt::ElideMiddle);
    m_pin->setCheckable(true);
    m_save->setEnabled(false);
    m_note->setFont(smallFont());
    m_note->setContentsMargins(spacing::pane, spacing::tight, spacing::pane, spacing::tight);
    m_text->setAccessibleName(tr("Text of the file"));
    m_tabs->setExpanding(false);
    m_tabs->setAccessibleName(tr("Views of the file"));
    for (const QString &title :
         {tr("Last change"), tr("Whole file"), tr("Since the start"), tr("Gap")})
        m_tabs->addTab(title);
    for (QWidget *view : std::initializer_list<QWidget *>{m_empty, m_diff, m_text})
        m_stack->addWidget(view);

    auto *top = rowLayout(nullptr, spacing::tight, spacing::tight / 2);
    top->addSpacing(spacing::normal);
    top->addWidget(m_name, 1);
    top->addWidget(toolButton(m_pin));
    top->addWidget(toolButton(m_save));
    auto *column = columnLayout(this);
    column->addLayout(top);
    column->addWidget(m_tabs);
    column->addWidget(m_note);
    column->addWidget(m_banners);
    column->addWidget(m_stack, 1);
    connect(m_tabs, &QTabBar::currentChanged, this, &MomentFilePane::showTab);
}

void MomentFilePane::showFile(const SharedReplay &replayed, int file, int step)
{
    const bool isShown =
        replayed == m_replayed && file >= 0 && !m_file.name.isEmpty() && file == m_file.moment.file
        && replayed->replay.states->fileAt(file, step).lastStep == m_file.moment.lastStep;
    m_loading.cancel();
    m_step = step;
    if (isShown) {
        revealSought();
        return;
    }
    m_loading.start(
        [states = replayed->replay.states, file, step] {
            return file < 0 ? Result(FileAtStep()) : FileAtStep::read(*states, file, step);
        },
        [this, replayed](const Result<FileAtStep> &read) {
            m_replayed = replayed;
            take(read);
            revealSought();
        });
}

void MomentFilePane::seek(const QString &text, int nearLine)
{
    m_sought = text;
    m_soughtNear = nearLine;
}

void MomentFilePane::revealSought()
{
    const QString sought = std::exchange(m_sought, {});
    if (sought.isEmpty() || !m_file.text)
        return;
    const QStringList lines = m_file.text->split('\n');
    int best = 0;
    for (int line = 1; line <= lines.size(); ++line) {
        const bool isNearer = best == 0 || qAbs(line - m_soughtNear) < qAbs(best - m_soughtNear);
        if (isNearer && lines[line - 1].simplified() == sought)
            best = line;
    }
    if (best == 0)
        return;
    m_tabs->setCurrentIndex(TextTab);
    m_text->setSearchWords({lines[best - 1].trimmed()});
    m_text->goToLine(best);
}

bool MomentFilePane::isPinned() const
{
    return m_pin->isChecked();
}

void MomentFilePane::take(const Result<FileAtStep> &file)
{
    m_file = file.valueOr({});
    m_name->setText(m_file.name);
    m_save->setEnabled(m_file.text.has_value());
    m_tabs->setTabIcon(GapTab, m_file.gapAt >= 0 ? themedIcon("exclamation-circle", Tone::Special)
                                                 : QIcon());
    showTab();
    if (!file)
        showNothing("exclamation-octagon", tr("The file cannot be rebuilt"),
                    formats::sentence(file.error()));
}

void MomentFilePane::showTab()
{
    const int tab = m_tabs->currentIndex();
    const bool followsGap = m_file.gapAt >= 0 && m_file.gapAt == m_file.moment.lastStep;
    m_note->setTone(followsGap || tab == GapTab ? Tone::Special : Tone::Dim);
    m_note->setText({});
    if (m_file.name.isEmpty()) {
        showNothing("files", tr("No file yet"), tr("The run has touched no file up to here."));
    } else if (tab == GapTab) {
        if (m_file.gapAt >= 0)
            m_note->setText(tr("Changed outside the record, before step %L1.").arg(m_file.gapAt));
        showDiff(m_file.gap,
                 m_file.gapAt >= 0 ? tr("What changed is not known") : tr("No gap so far"));
        return;
    } else if (tab == SinceStartTab) {
        m_note->setText(tr("From the text that the run first found, gaps included."));
        showDiff(m_file.sinceStart.value_or(TextDiff()),
                 m_file.sinceStart ? tr("No differences") : tr("The whole text is not known"));
    } else if (tab == ChangeTab && m_file.changedAt >= 0) {
        m_note->setText(tr("Changed by step %L1.").arg(m_file.changedAt));
        showDiff(m_file.change, tr("There is no change to show"));
    } else {
        showText();
    }
    if (followsGap)
        m_note->setText(
            tr("Gap: it had changed outside the record before step %L1.").arg(m_file.gapAt));
}

void MomentFilePane::showText()
{
    if (m_file.moment.text == FileTouch::absent) {
        showNothing("file-earmark-x", tr("The file did not exist at this step"));
        return;
    }
    if (!m_file.text) {
        showNothing("question-circle", tr("The whole text is not known"),
                    tr("Neither the record nor git holds this file as it stood at this step."));
        return;
    }
    m_note->setText(m_file.changedAt < 0
                        ? tr("The run has not changed it so far.")
                        : tr("The lines that step %L1 wrote are marked.").arg(m_file.changedAt));
    m_text->setSearchWords({});
    m_text->setText(*m_file.text, Syntax::ofFile(m_file.name));
    m_stack->setCurrentWidget(m_text);
    if (m_file.gapAt > m_file.changedAt) {
        m_note->setText(tr("Changed outside the record, before step %L1.").arg(m_file.gapAt));
        return;
    }
    QList<CodeView::Mark> marks;
    for (const DiffHunk &hunk : std::as_const(m_file.change)) {
        for (const DiffLine &line : hunk.lines) {
            if (line.kind == DiffLine::Kind::Added && line.newNumber > 0)
                marks += {line.newNumber, line.newNumber, Tone::Added};
        }
    }
    m_text->setMarks(marks);
    if (!marks.isEmpty())
        m_text->goToLine(marks.first().firstLine);
}

void MomentFilePane::showDiff(const TextDiff &diff, const QString &ifEmpty)
{
    m_diff->setDiff(diff, m_file.name);
    if (diff.isEmpty())
        showNothing("file-earmark-diff", ifEmpty);
    else
        m_stack->setCurrentWidget(m_diff);
}

void MomentFilePane::showNothing(const QString &iconName, const QString &title,
                                 const QString &sentence)
{
    m_empty->setContent(iconName, title, sentence);
    m_stack->setCurrentWidget(m_empty);
}

void MomentFilePane::askWhereToSave()
{
    // A recorded name is untrusted, and must not choose the folder.
    const QString name = m_file.name.section(QRegularExpression(R"([/\\:])"), -1);
    auto *dialog = new QFileDialog(this, tr("Save the File as It Stood"),
                                   QDir::home().filePath(QString("step%1-").arg(m_step) + name));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [this, states = m_replayed->replay.states, text = m_file.moment.text](const QString &path) {
            m_saving.start(
                [states, text, path]() -> Result<void> {
                    CAIRN_ASSIGN(const QByteArray bytes, states->text(text));
                    return writeFile(path, bytes);
                },
                [this, path](const Result<void> &saved) {
                    if (saved)
                        m_banners->postSuccess("save",
                                               tr("Saved %1.").arg(formats::displayPath(path)));
                    else
                        m_banners->postError("save", saved.error());
                });
        });
    dialog->open();
}

} // namespace cairn
