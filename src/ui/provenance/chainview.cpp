#include "chainview.h"

#include "verdictlook.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/spacing.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace cairn {

class ChainNode final : public QAbstractButton
{
public:
    explicit ChainNode(const QString &caption)
    {
        setText(caption);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void setContent(const Glyph &glyph, const QString &value, const QString &details, bool isLink)
    {
        m_glyph = glyph;
        m_value = singleLine(value);
        setToolTip(formats::plainToolTip(details.isEmpty() ? value : details));
        setAccessibleDescription(m_value);
        setEnabled(isLink);
        update();
    }

    QSize sizeHint() const override
    {
        return {0, 2 * fontMetrics().height() + 2 * spacing::normal};
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const Theme theme;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme.color(Tone::Accent), 2) : QPen(theme.divider()));
        painter.setBrush(underMouse() && isEnabled() ? QBrush(theme.surface()) : Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), spacing::radius,
                                spacing::radius);

        QRect line(spacing::normal, spacing::normal - 1, width() - 2 * spacing::normal,
                   fontMetrics().height());
        painter.setPen(theme.color(isEnabled() ? Tone::Accent : Tone::Dim));
        painter.drawText(line.translated(0, line.height() + 2), Qt::AlignVCenter,
                         fontMetrics().elidedText(m_value, Qt::ElideRight, line.width()));
        if (!m_glyph.icon.isEmpty())
            themedIcon(m_glyph.icon, m_glyph.tone)
                .paint(&painter, line.left(), line.center().y() - spacing::icon / 2 + 1,
                       spacing::icon, spacing::icon);
        line.setLeft(line.left() + spacing::icon + spacing::tight);
        painter.setFont(smallFont());
        painter.setPen(theme.dimText());
        painter.drawText(line, Qt::AlignVCenter, text());
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

private:
    Glyph m_glyph;
    QString m_value;
};

ChainView::ChainView(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Chain of provenance"));
    const QStringList captions = {tr("Prompt"), tr("Inputs"), tr("Pack"), tr("File"), tr("Signer")};
    auto *row = rowLayout(this, 0, spacing::section);
    for (int node = 0; node < NodeCount; ++node) {
        m_nodes[node] = new ChainNode(captions[node]);
        row->addWidget(m_nodes[node], node == PromptNode ? 3 : 2);
    }
    const auto onClick = [this](Node node, auto slot) {
        connect(m_nodes[node], &QAbstractButton::clicked, this, slot);
    };
    onClick(PromptNode, [this] {
        emit navigate(Link::toPack(m_origin.pack, Place{Place::Part::Prompt, m_origin.prompt}));
    });
    onClick(InputsNode, &ChainView::offerInputs);
    onClick(PackNode, [this] { emit navigate(Link::toPack(m_origin.pack)); });
    onClick(FileNode, &ChainView::fileChosen);
    onClick(SignerNode, &ChainView::signerChosen);
}

void ChainView::setChain(const Verification &verification, const std::optional<Origin> &origin)
{
    m_origin = origin.value_or(Origin{verification.pack});
    const bool hasPrompt = m_origin.prompt >= 0;
    const int inputs = int(m_origin.inputs.size());
    const QString absent = origin ? tr("none recorded") : tr("unknown");
    m_nodes[PromptNode]->setContent({"chat-left-text"}, hasPrompt ? m_origin.promptText : absent,
                                    {}, hasPrompt);
    m_nodes[InputsNode]->setContent(
        {"files"}, inputs > 0 ? tr("%n file(s)", nullptr, inputs) : absent, {}, inputs > 0);

    const Check *pack = verification.check(Check::Kind::Pack);
    const bool isPackWhole = pack && pack->state == Check::State::Passed;
    const QString about = origin ? QStringList{m_origin.title, m_origin.agent,
                                               formats::fullTime(m_origin.created.toDateTime())}
                                       .join('\n')
                                 : sentenceOf(pack ? pack->text : QString());
    m_nodes[PackNode]->setContent(
        pack && !isPackWhole ? glyphOf(Check::State::Failed) : Glyph{"box-seam"},
        m_origin.pack.isNull() ? absent : m_origin.pack.shortHex(), about, origin.has_value());

    const Finding integrity = integrityFinding(verification);
    m_nodes[FileNode]->setContent(integrity.glyph, verification.path.section('/', -1),
                                  integrity.sentence, true);
    const Finding vouching = vouchingFinding(verification);
    const bool isTrusted = verification.vouching == Vouching::Trusted;
    m_nodes[SignerNode]->setContent(vouching.glyph,
                                    isTrusted ? verification.trustedAs : vouching.title,
                                    vouching.sentence, true);

    m_joined = {false, origin.has_value(), origin.has_value(),
                verification.integrity == FileVerdict::Verified, isTrusted && verification.holds()};
    update();
}

void ChainView::offerInputs()
{
    constexpr qsizetype mostOffered = 40;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const RunInput &input : m_origin.inputs.mid(0, mostOffered)) {
        menu->addAction(
            formats::menuText(singleLine(input.name, 90)), this,
            [this, link = Link::toPack(m_origin.pack, input.place)] { emit navigate(link); });
    }
    if (m_origin.inputs.size() > mostOffered)
        menu->addAction(tr("See All in Packs"), m_nodes[PackNode], &QAbstractButton::click);
    menu->popup(mapToGlobal(m_nodes[InputsNode]->geometry().bottomLeft()));
}

void ChainView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor color = Theme(palette()).dimText();
    for (int node = InputsNode; node < NodeCount; ++node) {
        const QPointF tip(m_nodes[node]->x() - 2, height() / 2.0);
        painter.setPen(QPen(color, 1.5, m_joined[node] ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(QPointF(m_nodes[node - 1]->geometry().right() + 3, tip.y()), tip);
        if (m_joined[node])
            painter.drawPolyline(QPolygonF({tip + QPointF(-4, -4), tip, tip + QPointF(-4, 4)}));
    }
}

} // namespace cairn
