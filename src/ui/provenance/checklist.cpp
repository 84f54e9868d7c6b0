#include "checklist.h"

#include "verdictlook.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QGridLayout>
#include <QPainter>

namespace cairn {
namespace {

class GlyphBox final : public QWidget
{
public:
    explicit GlyphBox(const Glyph &glyph) : m_icon(themedIcon(glyph.icon, glyph.tone))
    {
        setFixedSize(spacing::icon, qMax(spacing::icon, fontMetrics().height()));
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

QString titleOfCheck(Check::Kind kind)
{
    return QStringList{CheckList::tr("Sidecar"), CheckList::tr("Pack"), CheckList::tr("Record"),
                       CheckList::tr("Claims"),  CheckList::tr("File"), CheckList::tr("Signature"),
                       CheckList::tr("Trust")}
        .value(int(kind));
}

} // namespace

CheckList::CheckList(QWidget *parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setBackgroundRole(QPalette::Base);
    setAccessibleName(tr("Checks"));
}

void CheckList::setVerification(const Verification &verification)
{
    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setContentsMargins(QMargins() + spacing::wide);
    grid->setSpacing(spacing::pane);
    grid->setColumnStretch(2, 1);
    const auto addRow = [grid](const Glyph &glyph, const QString &title, const QString &text) {
        auto *name = new TextLabel(title);
        name->setFont(headingFont());
        name->setWordWrap(false);
        auto *words = new TextLabel(text);
        words->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto *box = new GlyphBox(glyph);
        const int row = grid->count() / 3;
        grid->addWidget(box, row, 0, Qt::AlignTop);
        grid->addWidget(name, row, 1, Qt::AlignTop);
        grid->addWidget(words, row, 2);
        return box;
    };

    const QStringList states = {tr("Passed"), tr("Failed"), tr("Not established")};
    for (const Check &check : verification.checks) {
        GlyphBox *box =
            addRow(glyphOf(check.state), titleOfCheck(check.kind), sentenceOf(check.text));
        box->setAccessibleName(states.value(int(check.state)));
        box->setToolTip(box->accessibleName());
    }
    const Sidecar sidecar = verification.sidecar.value_or(SidecarFile());
    constexpr qsizetype longestQuote = 2000;
    const QString quote = tr("The sidecar's author says: \"%1\"");
    if (!sidecar.confidence.isEmpty())
        addRow({"chat-left-quote"}, tr("Confidence"),
               quote.arg(sidecar.confidence.left(longestQuote)));
    if (!sidecar.notes.isEmpty())
        addRow({"chat-left-quote"}, tr("Notes"), quote.arg(sidecar.notes.left(longestQuote)));
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(content);
}

} // namespace cairn
