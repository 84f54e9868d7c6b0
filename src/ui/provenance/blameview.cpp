#include "blameview.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace cairn {
namespace {

const Credit *creditOfLine(const FileBlame &blame, int line)
{
    const int credit = blame.lines.value(line - 1, FileBlame::unknown);
    return credit == FileBlame::unknown ? nullptr : &blame.credits.at(credit);
}

QString creditHeading(const Credit &credit)
{
    QStringList parts = {
        credit.agent.isEmpty() ? credit.model : credit.agent,
        formats::fullTime(credit.time.toDateTime()),
        BlameView::tr("step %1 of pack %2").arg(credit.step).arg(credit.pack.shortHex())};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString caveatOf(const FileBlame &blame)
{
    if (!blame.gitProblem.isEmpty())
        return BlameView::tr(
            "The git history cannot be read, so lines that are older than a run may be credited to it.");
    if (blame.unreadablePacks > 0)
        return BlameView::tr("%n damaged pack(s) could earn no credit.", nullptr,
                             blame.unreadablePacks);
    return BlameView::tr("Choose a line to see the prompt behind it.");
}

class BlameGutter final : public Gutter
{
public:
    explicit BlameGutter(std::shared_ptr<const FileBlame> blame) : m_blame(std::move(blame)) {}

    int width(const QFontMetrics &metrics) const override
    {
        return 24 * metrics.averageCharWidth();
    }

    /// Lines that answer one prompt form a block, which is named at its first line in view.
    void paint(QPainter &painter, const QRect &rect, int line) const override
    {
        if (line > m_blame->lines.size())
            return;
        const Theme theme;
        const Credit *credit = creditOfLine(*m_blame, line);
        const Credit *above = creditOfLine(*m_blame, line - 1);
        const bool continues = credit && above
                                   ? credit->pack == above->pack && credit->prompt == above->prompt
                                   : credit == above && line > 1;
        if (credit) {
            const QRect block = rect.adjusted(0, continues ? 0 : 1, 0, 0);
            painter.fillRect(block, theme.background(Tone::Accent));
            painter.fillRect(block.adjusted(block.width() - 3, 0, 0, 0), theme.color(Tone::Accent));
        }
        if (continues && rect.top() >= rect.height() / 2)
            return;
        const QRect words = rect.adjusted(spacing::pane, 0, -spacing::normal, 0);
        const QString label = !credit                        ? BlameView::tr("unknown")
                              : credit->promptText.isEmpty() ? credit->pack.shortHex()
                                                             : singleLine(credit->promptText, 80);
        painter.setFont(smallFont());
        painter.setPen(theme.color(credit ? Tone::Plain : Tone::Dim));
        painter.drawText(words, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(label, Qt::ElideRight, words.width()));
    }

    QString toolTip(int line) const override
    {
        const Credit *credit = creditOfLine(*m_blame, line);
        return credit ? creditHeading(*credit) + '\n' + credit->promptText
                      : BlameView::tr("unknown");
    }

private:
    std::shared_ptr<const FileBlame> m_blame;
};

} // namespace

BlameView::BlameView(QWidget *parent)
    : QWidget(parent),
      m_code(new CodeView),
      m_find(new SearchField(tr("Find in this file"))),
      m_heading(new ElidedLabel({}, Tone::Dim)),
      m_prompt(new TextLabel),
      m_openReplay(new QPushButton(tr("Open in Replay"))),
      m_openPacks(new QPushButton(tr("Open in Packs")))
{
    m_code->setAccessibleName(tr("Source, with the origin of each line"));
    m_code->installEventFilter(this);
    m_code->viewport()->installEventFilter(this);
    setFocusProxy(m_code);
    m_heading->setFont(smallFont());
    m_prompt->setAlignment(Qt::AlignTop);
    // A fixed height, so that the code does not move under the pointer from one line to the next.
    m_prompt->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_openReplay->setToolTip(tr("Enter, or a double click on the line"));

    auto *words = columnLayout(nullptr, 0, 2);
    words->addWidget(m_heading);
    words->addWidget(m_prompt);
    auto *strip = rowLayout(nullptr, 0, spacing::normal);
    strip->setContentsMargins(spacing::pane, spacing::normal, spacing::pane, spacing::normal);
    strip->addLayout(words, 1);
    strip->addWidget(m_openReplay);
    strip->addWidget(m_openPacks);
    auto *column = columnLayout(this);
    column->addWidget(m_find);
    column->addWidget(m_code, 1);
    column->addWidget(new Divider);
    column->addLayout(strip);

    m_find->hide();
    m_find->installEventFilter(this);
    connect(m_find, &SearchField::searchChanged, this, [this](const QString &text) {
        m_code->setSearchWords(text.isEmpty() ? QStringList() : QStringList{text});
        m_code->moveCursor(QTextCursor::StartOfBlock);
        find();
    });
    connect(m_find, &SearchField::returnPressed, this, [this] { find(); });
    connect(m_code, &CodeView::lineClicked, this, &BlameView::goToClickedLine);
    connect(m_code, &CodeView::cursorPositionChanged, this, [this] {
        if (!m_isFilling)
            chooseLine(m_code->currentLine());
    });
    connect(m_openReplay, &QPushButton::clicked, this, [this] { openStep(pageid::replay); });
    connect(m_openPacks, &QPushButton::clicked, this, [this] { openStep(pageid::packs); });
}

void BlameView::setSource(const QString &path, const QString &text)
{
    if (path == m_path && text == m_code->text())
        return;
    const QScopedValueRollback guard(m_isFilling, true);
    const int keptScroll = path == m_path ? m_code->verticalScrollBar()->value() : 0;
    m_path = path;
    m_blame.reset();
    m_line = 0;
    m_opensOnceBlamed = false;
    m_code->setGutter(nullptr);
    m_code->setText(text, Syntax::ofFile(path));
    m_code->verticalScrollBar()->setValue(keptScroll);
    describeLine();
}

void BlameView::setBlame(const FileBlame &blame)
{
    setSource(m_path, QString::fromUtf8(blame.text));
    m_blame = std::make_shared<const FileBlame>(blame);
    m_code->setGutter(std::make_shared<BlameGutter>(m_blame));
    describeLine();
    if (std::exchange(m_opensOnceBlamed, false) && m_code->hasFocus())
        openStep(pageid::replay);
}

void BlameView::setNotice(const QString &notice)
{
    m_notice = notice;
    describeLine();
}

void BlameView::goToLine(int line)
{
    m_code->goToLine(line);
    chooseLine(line);
}

void BlameView::startFinding()
{
    m_code->showAll();
    m_find->show();
    m_find->setFocus();
    m_find->selectAll();
}

void BlameView::find(QTextDocument::FindFlags direction)
{
    const QTextDocument &source = *m_code->document();
    QTextCursor found = source.find(m_find->text(), m_code->textCursor(), direction);
    if (found.isNull())
        found = source.find(m_find->text(), direction ? source.characterCount() - 1 : 0, direction);
    if (found.isNull())
        return;
    m_code->setTextCursor(found);
    m_code->centerCursor();
}

void BlameView::goToClickedLine(int line)
{
    // A click in the gutter moves no cursor by itself, and must not scroll the line away.
    const int scroll = m_code->verticalScrollBar()->value();
    if (line != m_code->currentLine())
        m_code->goToLine(line);
    m_code->verticalScrollBar()->setValue(scroll);
    m_code->setFocus();
    chooseLine(line);
}

void BlameView::chooseLine(int line)
{
    if (std::exchange(m_line, line) == line)
        return;
    m_opensOnceBlamed = false;
    m_code->setMarks({{line, line}});
    describeLine();
}

const Credit *BlameView::chosenCredit() const
{
    return m_blame ? creditOfLine(*m_blame, m_line) : nullptr;
}

void BlameView::describeLine()
{
    const Credit *credit = chosenCredit();
    m_openReplay->setVisible(credit);
    m_openPacks->setVisible(credit);
    m_prompt->setToolTip(credit ? formats::plainToolTip(credit->promptText) : QString());
    if (credit) {
        const QString line = m_blame->reformatted.contains(m_line - 1)
                                 ? tr("Line %1, since reformatted")
                                 : tr("Line %1");
        m_heading->setText(line.arg(m_line) + " · " + creditHeading(*credit));
        m_prompt->setPlainText(credit->promptText.isEmpty()
                                   ? tr("The run records no prompt before this step.")
                                   : credit->promptText);
    } else if (!m_blame) {
        m_heading->setText({});
        m_prompt->setPlainText(m_notice);
    } else if (m_line > 0) {
        m_heading->setText(tr("Line %1").arg(m_line) + " · " + tr("unknown"));
        m_prompt->setPlainText(tr(
            "No recorded step is known to have introduced this line. A run may only have moved or copied it; or a person, a shell command or a run that was never imported wrote it."));
    } else {
        m_heading->setText(tr("Lines credited to agents: %L1 of %L2")
                               .arg(m_blame->creditedLines())
                               .arg(m_blame->lines.size()));
        m_prompt->setPlainText(caveatOf(*m_blame));
    }
}

void BlameView::openStep(const QString &page)
{
    const Credit *credit = chosenCredit();
    if (!credit)
        return;
    Link link{.page = page, .pack = credit->pack, .place = Place{Place::Part::Step, credit->step}};
    if (page == pageid::replay) {
        link.path = m_path;
        link.line = m_line;
        link.item = m_code->text().section('\n', m_line - 1, m_line - 1).simplified();
    }
    emit navigate(link);
}

bool BlameView::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_F3) {
        const bool backwards = static_cast<QKeyEvent *>(event)->modifiers() & Qt::ShiftModifier;
        find(backwards ? QTextDocument::FindBackward : QTextDocument::FindFlags());
        return true;
    }
    if (watched == m_find) {
        if (key == Qt::Key_Escape) {
            m_code->setFocus();
            m_find->clear();
            m_find->hide();
        }
        return key == Qt::Key_Escape;
    }
    const bool opens =
        key == Qt::Key_Return || key == Qt::Key_Enter
        || (event->type() == QEvent::MouseButtonDblClick && watched == m_code->viewport());
    if (!opens)
        return false;
    chooseLine(m_code->currentLine());
    m_opensOnceBlamed = !m_blame;
    openStep(pageid::replay);
    return chosenCredit() != nullptr;
}

} // namespace cairn
