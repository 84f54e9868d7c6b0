#include "outgoingview.h"

#include "engine/tokens/tokens.h"
#include "model/common/formats.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QMenu>

namespace cairn {

OutgoingView::OutgoingView(QString projectRoot, QWidget *parent)
    : QWidget(parent),
      m_projectRoot(std::move(projectRoot)),
      m_summary(new TextLabel),
      m_secrets(new TextLabel),
      m_allowMenu(new QMenu(this)),
      m_allow(menuButton(m_allowMenu, themedIcon("shield-lock"), tr("Secrets"))),
      m_text(new CodeView)
{
    m_allow->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_text->setAccessibleName(tr("What will be sent"));
    m_text->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_text->setLineNumbersVisible(false);
    m_text->setSearchWords({"[masked:"});

    auto *words = columnLayout(nullptr, 0, spacing::tight);
    words->addWidget(m_summary);
    words->addWidget(m_secrets);
    auto *row = rowLayout(nullptr, spacing::pane, spacing::normal);
    row->addLayout(words, 1);
    row->addWidget(m_allow, 0, Qt::AlignTop);
    auto *column = columnLayout(this);
    column->addLayout(row);
    column->addWidget(new Divider);
    column->addWidget(m_text, 1);
    clear();
}

void OutgoingView::clear()
{
    m_counting.cancel();
    m_summary->setPlainText({});
    m_secrets->setPlainText({});
    m_allow->hide();
    m_text->setText({});
}

void OutgoingView::setOutgoing(const llm::Target &target, const QList<llm::Outgoing> &requests)
{
    clear();
    showFindings(findingsIn(requests));
    m_counting.start(
        [requests] {
            const QString text = textOf(requests);
            return std::pair(text, tokens::count(text));
        },
        [this, target, count = int(requests.size())](const std::pair<QString, qint64> &counted) {
            m_text->setText(counted.first);
            m_summary->setPlainText(
                tr("This text, about %1 tokens, goes to %2 in %n request(s).", nullptr, count)
                    .arg(formats::compactCount(counted.second), target.description()));
        });
}

void OutgoingView::showFindings(const QList<secrets::Finding> &findings)
{
    constexpr qsizetype longestMenu = 30;
    m_secrets->setPlainText(llm::summaryOf(findings));
    m_secrets->setTone(findings.isEmpty() ? Tone::Dim : Tone::Warning);
    m_allowMenu->clear();
    for (const secrets::Finding &finding : findings.mid(0, longestMenu)) {
        const QString name = formats::menuText(finding.description());
        QAction *action = m_allowMenu->addAction(
            finding.isGuess ? tr("Not masked: %1").arg(name) : tr("Send %1 Unmasked").arg(name));
        action->setEnabled(!finding.isGuess);
        action->setCheckable(!finding.isGuess);
        action->setChecked(finding.isAllowed);
        connect(
            action, &QAction::triggered, this, [this, print = finding.fingerprint](bool allows) {
                m_allowing.start([root = m_projectRoot, print,
                                  allows] { return secrets::Allowed::set(root, print, allows); },
                                 [this](const Result<void> &done) {
                                     if (done)
                                         emit allowedChanged();
                                     else
                                         m_secrets->setPlainText(formats::sentence(done.error()));
                                 });
            });
    }
    m_allow->setVisible(!findings.isEmpty());
}

} // namespace cairn
