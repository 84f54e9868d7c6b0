#include "textfield.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/documents.h"
#include "ui/widgets/labels.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace cairn {

TextField::TextField(QWidget *parent)
    : QWidget(parent),
      m_label(new TextLabel({}, Tone::Dim)),
      m_editor(new QPlainTextEdit),
      m_problem(new TextLabel({}, Tone::Error)),
      m_replace(new QPushButton(tr("Replace the Text")))
{
    m_label->setBuddy(m_editor);
    m_editor->setTabChangesFocus(true);
    m_editor->document()->setDocumentMargin(spacing::normal);
    setFocusProxy(m_editor);

    auto *footer = rowLayout(nullptr, 0, spacing::normal);
    footer->addWidget(m_problem, 1);
    footer->addWidget(m_replace);
    auto *column = columnLayout(this, 0, spacing::tight);
    column->addWidget(m_label);
    column->addWidget(m_editor, 1);
    column->addLayout(footer);

    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        // Colouring counts as a change too.
        if (m_editor->isReadOnly() || typedText() == m_typed)
            return;
        m_typed = typedText();
        emit edited(m_text.toBytes(m_typed));
        colourText();
    });
    connect(m_replace, &QPushButton::clicked, this, [this] {
        setBytes({}, m_syntax, false);
        m_editor->setFocus();
        emit edited({});
    });
    lock();
}

void TextField::setLabel(const QString &label)
{
    m_label->setPlainText(label);
    m_editor->setAccessibleName(label);
}

void TextField::lock()
{
    m_colouring.cancel();
    m_typed.clear();
    m_editor->setReadOnly(true);
    m_editor->clear();
    m_replace->hide();
    setProblem({});
}

void TextField::setBytes(const QByteArray &bytes, const Syntax &syntax, bool isProse)
{
    lock();
    m_text = EditableText(bytes);
    m_syntax = syntax;
    m_editor->setFont(isProse ? QGuiApplication::font() : monospaceFont());
    m_editor->setTabStopDistance(4 * m_editor->fontMetrics().horizontalAdvance(' '));
    m_editor->setPlainText(m_text.shown());
    m_typed = typedText();
    m_editor->setReadOnly(!m_text.isEditable());
    if (!m_text.isEditable()) {
        setProblem(tr("This cannot be edited here: it is very large, or is not plain text."));
        m_replace->show();
    }
    colourText();
}

void TextField::setProblem(const QString &problem)
{
    m_problem->setPlainText(problem);
    m_problem->setVisible(!problem.isEmpty());
}

void TextField::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        colourText();
}

QString TextField::typedText() const
{
    // toPlainText() would turn no-break spaces into spaces.
    return m_editor->document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void TextField::colourText()
{
    constexpr qsizetype longestColoured = 30'000; // all of it is laid out again at each key
    if (m_syntax.isPlain() || m_typed.isEmpty() || m_typed.size() > longestColoured) {
        m_colouring.cancel();
        return;
    }
    CodeRegion region{.syntax = m_syntax};
    for (QTextBlock block = m_editor->document()->begin(); block.isValid(); block = block.next())
        region.add(block.blockNumber(), block.text());
    m_colouring.start([region] { return highlight({region}); },
                      [this, blocks = region.blocks](Highlights found) {
                          for (const int block : blocks)
                              found.insert(block, found.value(block)); // or old colours would stay
                          applyHighlights(*m_editor->document(), found);
                      });
}

} // namespace cairn
