#include "fulltextdialog.h"

#include "model/common/formats.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diffview.h"

#include <QTabWidget>

namespace cairn {
namespace {

struct FullSection
{
    BodySection section;
    QStringList matchedWords;
    int firstMatchLine = 0;
};

FullSection withMatches(const BodySection &section, const SearchQuery &query)
{
    constexpr qsizetype enoughMatches = 200;
    FullSection full{section};
    const QList<SearchQuery::Span> spans = query.spansIn(section.text).mid(0, enoughMatches);
    for (const SearchQuery::Span &span : spans)
        full.matchedWords << section.text.mid(span.start, span.length).toLower();
    full.matchedWords.removeDuplicates();
    if (!spans.isEmpty())
        full.firstMatchLine = 1 + int(QStringView(section.text).first(spans[0].start).count('\n'));
    return full;
}

QWidget *viewOf(const FullSection &full)
{
    const BodySection &section = full.section;
    if (section.kind == BodySection::Kind::Diff) {
        auto *diff = new DiffView;
        diff->setDiff(section.diff, section.fileName);
        return diff;
    }
    auto *code = new CodeView;
    if (section.kind != BodySection::Kind::Code)
        code->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    code->setText(section.text, section.kind == BodySection::Kind::Markdown
                                    ? Syntax::ofTag("markdown")
                                    : Syntax::ofFile(section.fileName));
    code->setSearchWords(full.matchedWords);
    if (full.firstMatchLine > 0)
        code->goToLine(full.firstMatchLine);
    return code;
}

} // namespace

FullTextDialog::FullTextDialog(const SharedConversation &conversation, int row, int section,
                               const SearchQuery &query, QWidget *parent)
    : QDialog(parent)
{
    const Turn turn = conversation->turnAt(row);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle((turn.label + ' ' + turn.subject).trimmed());
    resize(parent->window()->size() * 0.8);
    auto *tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->setTabBarAutoHide(true);
    columnLayout(this)->addWidget(tabs);

    m_reading.start(
        [conversation, row, query] {
            const TurnBody body = readTurnBody(*conversation, row);
            QList<FullSection> sections;
            for (const BodySection &each : body.sections) {
                if (each.kind != BodySection::Kind::Note || body.sections.size() == 1)
                    sections << withMatches(each, query);
            }
            return sections;
        },
        [tabs, section, label = turn.label](const QList<FullSection> &sections) {
            // A patch can have thousands of files, so a view is made when its tab is chosen.
            const auto fill = [tabs, sections](int tab) {
                if (QWidget *page = tabs->widget(tab); page && !page->layout())
                    columnLayout(page)->addWidget(viewOf(sections.at(tab)));
            };
            for (const FullSection &full : sections) {
                const QString &heading = full.section.heading;
                tabs->addTab(new QWidget, formats::menuText(heading.isEmpty() ? label : heading));
            }
            tabs->setCurrentIndex(section < 0 ? tabs->count() - 1 : section);
            fill(tabs->currentIndex());
            connect(tabs, &QTabWidget::currentChanged, tabs, fill);
        });
}

} // namespace cairn
