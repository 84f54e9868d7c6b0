#include "runheader.h"

#include "engine/base/text.h"
#include "engine/transcripts/formats.h"
#include "model/common/formats.h"
#include "ui/extract/contextgauge.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QAction>

namespace cairn {
namespace {

QStringList factsOf(const PackSummary &summary)
{
    const Timestamp start = summary.started.isNull() ? summary.created : summary.started;
    // A fork is created when it is finalized, not when its run ended.
    const qint64 seconds =
        summary.parent.isNull() ? summary.created.unixSeconds() - start.unixSeconds() : 0;
    QStringList facts{
        summary.agent,
        summary.model,
        formats::fullTime(start.toDateTime()),
        seconds > 0 ? formats::duration(1000 * seconds) : QString(),
        summary.branch.isEmpty() ? QString() : RunHeader::tr("branch %1").arg(summary.branch),
        summary.usage
            ? RunHeader::tr("%1 tokens").arg(formats::compactCount(summary.usage->total()))
            : RunHeader::tr("tokens not recorded")};
    facts.removeAll(QString());
    // A line breaks between facts, not inside one.
    for (QString &fact : facts)
        fact = singleLine(fact, 48).replace(' ', QChar::Nbsp);
    return facts;
}

QStringList detailsOf(const PackSummary &summary, const RunDetails &details)
{
    QStringList lines;
    const auto add = [&lines](const QString &name, const QString &value) {
        if (!value.isEmpty())
            lines << RunHeader::tr("%1: %2").arg(name, value);
    };
    add(RunHeader::tr("Agent version"), details.agentVersion);
    add(RunHeader::tr("Folder"), details.cwd);
    add(RunHeader::tr("Commit"), details.commit);
    if (const auto &usage = summary.usage) {
        const QLocale locale;
        add(RunHeader::tr("Input tokens"), locale.toString(usage->input));
        add(RunHeader::tr("Tokens read from the cache"), locale.toString(usage->cacheRead));
        add(RunHeader::tr("Tokens written to the cache"), locale.toString(usage->cacheWrite));
        add(RunHeader::tr("Output tokens"), locale.toString(usage->output));
    }
    return lines;
}

QStringList gapsIn(const Source &source)
{
    QStringList sentences;
    if (const QMap<QString, qint64> &unknown = source.unknownRecords; !unknown.isEmpty()) {
        const qint64 count = std::accumulate(unknown.begin(), unknown.end(), qint64(0));
        sentences << RunHeader::tr("%n record(s) of an unknown kind not shown (%1).", nullptr,
                                   int(count))
                         .arg(singleLine(unknown.keys().join(", "), 80));
    }
    if (source.unreadableLines > 0) {
        sentences << RunHeader::tr("%n line(s) of the transcript could not be read.", nullptr,
                                   int(source.unreadableLines));
    }
    return sentences;
}

} // namespace

RunHeader::RunHeader(QWidget *parent)
    : QWidget(parent),
      m_title(new ElidedLabel),
      m_hash(new HashLabel),
      m_actions(rowLayout(nullptr, 0, spacing::tight)),
      m_facts(new TextLabel({}, Tone::Dim)),
      m_gauge(new ContextGauge),
      m_notes(new TextLabel({}, Tone::Dim)),
      m_relationRow(new QWidget)
{
    m_title->setFont(headingFont(1.2));
    m_facts->setFont(smallFont());
    m_notes->setFont(smallFont());
    m_actions->addWidget(m_title, 1);
    m_actions->addWidget(m_hash);
    rowLayout(m_relationRow, 0, spacing::tight);
    m_relationRow->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_relationRow->hide();

    auto *column = columnLayout(this, 0, spacing::tight / 2);
    column->setContentsMargins(spacing::wide, spacing::normal, spacing::normal, spacing::tight);
    column->addLayout(m_actions);
    column->addWidget(m_facts);
    column->addWidget(m_gauge);
    column->addWidget(m_notes);
    column->addWidget(m_relationRow);
}

void RunHeader::addRunAction(QAction *action)
{
    QToolButton *button = toolButton(action, Qt::ToolButtonTextBesideIcon);
    m_actions->addWidget(button);
    connect(action, &QAction::visibleChanged, button,
            [action, button] { button->setVisible(action->isVisible()); });
}

void RunHeader::setRun(const PackEntry &entry, const Conversation *conversation)
{
    static const RunDetails none;
    const RunDetails &details =
        conversation && conversation->run().details ? *conversation->run().details : none;
    m_title->setText(entry.title());
    m_hash->setId(entry.live ? entry.live->open().pack : entry.summary.pack);
    m_hash->setVisible(!m_hash->id().isNull());
    m_facts->setPlainText(factsOf(entry.summary).join("\u00A0 ·  "));
    m_facts->setToolTip(formats::plainToolTip(detailsOf(entry.summary, details).join('\n')));
    m_facts->setVisible(!entry.isDamaged());
    m_gauge->setRun(conversation ? conversation->open() : OpenRun());
    QStringList notes = entry.explanations() + gapsIn(details.source);
    notes += gapsOfFormat(details.format);
    m_notes->setPlainText(notes.join(' ').trimmed());
    m_notes->setVisible(!entry.isDamaged() && !m_notes->text().isEmpty());
}

void RunHeader::setRelations(const QList<Relation> &relations)
{
    if (relations == m_relations)
        return;
    m_relations = relations;
    auto *row = static_cast<QHBoxLayout *>(m_relationRow->layout());
    while (const std::unique_ptr<QLayoutItem> item{row->takeAt(0)}) {
        if (QWidget *old = item->widget()) {
            old->hide();
            old->deleteLater();
        }
    }
    for (const Relation &relation : relations) {
        if (relation.link.isNull()) {
            auto *label = new ElidedLabel(relation.text, Tone::Dim);
            label->setFont(smallFont());
            row->addWidget(label);
            continue;
        }
        auto *button = new QToolButton;
        button->setAutoRaise(true);
        button->setFont(smallFont());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIcon(themedIcon(relation.iconName, Tone::Accent));
        button->setText(formats::menuText(relation.text));
        button->setCursor(Qt::PointingHandCursor);
        connect(button, &QToolButton::clicked, this,
                [this, link = relation.link] { emit linkActivated(link); });
        row->addWidget(button);
    }
    row->addStretch();
    m_relationRow->setVisible(!relations.isEmpty());
}

} // namespace cairn
