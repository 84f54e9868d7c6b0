#include "packpreview.h"

#include "packtable.h"

#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTabBar>

namespace cairn {

PackPreview::PackPreview(QWidget *parent)
    : QWidget(parent),
      m_secretsPane(new QWidget),
      m_secretsNote(new TextLabel({}, Tone::Warning)),
      m_secretsTable(new PackTable(m_secrets, tr("Likely secrets"))),
      m_parts(new QTabBar),
      m_text(new CodeView)
{
    m_secretsTable->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_secretsTable->header()->setSectionResizeMode(SecretModel::Source, QHeaderView::Stretch);
    auto *secrets = columnLayout(m_secretsPane, spacing::pane, spacing::normal);
    secrets->addWidget(m_secretsNote);
    secrets->addWidget(m_secretsTable);
    m_parts->setAccessibleName(tr("Parts of the chat pack"));
    m_parts->setExpanding(false);
    m_parts->setDocumentMode(true);
    m_text->setAccessibleName(tr("Preview of the chat pack"));
    m_text->setLineWrapMode(QPlainTextEdit::WidgetWidth);

    auto *column = columnLayout(this);
    column->addWidget(m_secretsPane);
    column->addWidget(m_parts);
    column->addWidget(m_text, 1);
    m_secretsPane->hide();
    m_parts->hide();

    connect(&m_secrets, &SecretModel::allowRequested, this, &PackPreview::allowRequested);
    connect(m_secretsTable, &PackTable::lineWanted, this, &PackPreview::goToLine);
    connect(m_parts, &QTabBar::currentChanged, this, [this] {
        showText();
        emit shownPartChanged();
    });
}

void PackPreview::setPack(const handoff::ChatPack &pack)
{
    const int scrolled = m_text->verticalScrollBar()->value();
    const bool hasSameParts = pack.parts == m_pack.parts;
    m_pack = pack;
    if (!hasSameParts)
        showParts();
    showText();
    showSecrets();
    m_text->verticalScrollBar()->setValue(scrolled);
}

void PackPreview::goToLine(int line)
{
    m_parts->setCurrentIndex(0);
    m_text->goToLine(line);
}

int PackPreview::shownPart() const
{
    return std::max(m_parts->currentIndex(), 0) - 1;
}

void PackPreview::markCopied(int part)
{
    m_parts->setTabIcon(part + 1, themedIcon("check2", Tone::Success));
    m_parts->setCurrentIndex((part + 2) % m_parts->count());
}

void PackPreview::showParts()
{
    const QSignalBlocker quiet(m_parts);
    m_parts->hide();
    while (m_parts->count() > 0)
        m_parts->removeTab(m_parts->count() - 1);
    m_parts->addTab(tr("Whole"));
    for (qsizetype number = 1; number <= m_pack.parts.size(); ++number)
        m_parts->addTab(tr("Part %1").arg(number));
    m_parts->setVisible(!m_pack.parts.isEmpty());
}

void PackPreview::showText()
{
    if (const QString text = m_pack.parts.value(shownPart(), m_pack.text()); text != m_text->text())
        m_text->setText(text, Syntax::ofTag("markdown"));
    QList<CodeView::Mark> marks;
    for (const handoff::Secret &secret :
         shownPart() < 0 ? m_pack.secrets() : QList<handoff::Secret>())
        marks += {secret.finding.line, secret.finding.line, Tone::Warning};
    m_text->setMarks(marks);
}

void PackPreview::showSecrets()
{
    constexpr int rowsInView = 4;
    m_secrets.setPack(m_pack);
    QStringList notes;
    if (const int masked = m_secrets.maskedCount())
        notes += tr("%n likely secret(s) will be masked.", nullptr, masked);
    if (const int doubtful = m_secrets.doubtfulCount())
        notes += tr("%n value(s) may be secret and will not be masked: check before you copy.",
                    nullptr, doubtful);
    m_secretsNote->setPlainText(notes.join(' '));
    m_secretsNote->setVisible(!notes.isEmpty());
    m_secretsPane->setVisible(m_secrets.rowCount() > 0);
    m_secretsTable->setFixedHeight(m_secretsTable->header()->sizeHint().height()
                                   + std::min(m_secrets.rowCount(), rowsInView)
                                         * m_secretsTable->sizeHintForRow(0));
}

} // namespace cairn
