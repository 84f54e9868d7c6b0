#include "readerpane.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QScrollBar>
#include <QStackedWidget>

namespace cairn {
namespace {

QString factsOf(const library::Document &document)
{
    QStringList facts = {
        ReaderPane::tr("%Ln line(s)", nullptr, int(document.file.lineCount)),
        QLocale().formattedDataSize(document.file.sizeBytes, 1, QLocale::DataSizeSIFormat),
        ReaderPane::tr("read at revision %1").arg(document.revision)};
    if (!document.origin.isNull())
        facts += ReaderPane::tr("from commit %1 of %2")
                     .arg(singleLine(document.origin.commit.left(12)),
                          singleLine(document.origin.remote));
    return facts.join(" · ");
}

} // namespace

ReaderPane::ReaderPane(LibrarySession &library, QWidget *parent)
    : QWidget(parent),
      m_library(library),
      m_title(new ElidedLabel),
      m_facts(new ElidedLabel({}, Tone::Dim)),
      m_hash(new HashLabel),
      m_revisions(new QComboBox),
      m_body(new QStackedWidget),
      m_empty(new EmptyState),
      m_code(new CodeView)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_title->setFont(headingFont(1.1));
    m_title->setElideMode(Qt::ElideMiddle);
    m_hash->setAccessibleName(tr("SHA-256 of the text"));
    m_revisions->setAccessibleName(tr("Revision"));
    m_revisions->setToolTip(tr("Pin a revision to see every file as it stood then"));
    m_revisions->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_code->setAccessibleName(tr("Published text"));
    m_code->setLineWrapMode(CodeView::WidgetWidth);
    m_body->addWidget(m_empty);
    m_body->addWidget(m_code);

    auto *about = rowLayout(nullptr, 0, spacing::tight);
    about->addWidget(m_hash);
    about->addWidget(m_facts, 1);
    auto *words = columnLayout();
    words->addWidget(m_title);
    words->addLayout(about);
    auto *head = rowLayout(nullptr, 0, spacing::normal);
    head->setContentsMargins(spacing::pane, spacing::normal, spacing::pane, spacing::tight);
    head->addLayout(words, 1);
    head->addWidget(m_revisions);
    auto *column = columnLayout(this);
    column->addLayout(head);
    column->addWidget(new Divider);
    column->addWidget(m_body, 1);

    connect(&library, &LibrarySession::updated, this, &ReaderPane::showRevisions);
    connect(&library.files(), &QAbstractItemModel::modelReset, this, &ReaderPane::load);
    connect(m_revisions, &QComboBox::activated, this, [this](int row) {
        m_library.pin(row == 0 ? std::nullopt
                               : std::optional(m_revisions->itemData(row).toLongLong()));
    });
    showRevisions();
    load();
}

void ReaderPane::open(const QString &path, const CodeView::Mark &mark)
{
    m_path = path;
    m_mark = mark;
    m_goesToMark = true;
    load();
}

void ReaderPane::load()
{
    const LibraryTree &tree = m_library.files().tree();
    if (m_path.isEmpty() || !m_library.state().library) {
        m_loading.cancel();
        m_title->setText(tr("Library"));
        showNotice("book", tr("Agents can read %Ln file(s)", nullptr, tree.files),
                   tr("Choose one to see it exactly as they get it, or search them all."));
        return;
    }
    m_loading.start(
        [library = m_library.state().library, path = m_path,
         revision = m_library.pinned().value_or(tree.revision)](const Progress &progress) {
            return library->read(path, {.revision = revision, .progress = progress});
        },
        [this](const Result<library::Document> &document) { showDocument(document); });
}

void ReaderPane::showNotice(const QString &icon, const QString &title, const QString &sentence)
{
    m_shownPath.clear();
    m_hash->hide();
    m_facts->setText({});
    m_empty->setContent(icon, title, sentence);
    m_body->setCurrentWidget(m_empty);
}

void ReaderPane::showDocument(const Result<library::Document> &document)
{
    m_title->setText(singleLine(m_path, limits::libraryPathBytes));
    if (!document) {
        const bool isAbsent = document.error().code == ErrorCode::NotFound;
        showNotice(isAbsent ? "file-earmark-x" : "exclamation-triangle",
                   isAbsent ? tr("Revision %1 has no such file").arg(m_library.shownRevision())
                            : tr("This file cannot be read"),
                   isAbsent ? QString() : formats::sentence(document.error()));
        return;
    }
    const ObjectId hash =
        ObjectId::fromRef(document->file.contentHash.toLatin1()).value_or(ObjectId());
    if (m_shownPath != m_path || m_code->text() != document->text) {
        const int keptScroll = m_shownPath == m_path ? m_code->verticalScrollBar()->value() : 0;
        m_code->setText(document->text, Syntax::ofFile(m_path));
        m_code->verticalScrollBar()->setValue(keptScroll);
    }
    m_shownPath = m_path;
    m_hash->setId(hash);
    m_hash->show();
    m_facts->setText(factsOf(*document));
    m_body->setCurrentWidget(m_code);
    if (std::exchange(m_goesToMark, false))
        showMark();
}

void ReaderPane::showMark()
{
    if (m_mark.firstLine <= 0) {
        m_code->setMarks({});
        return;
    }
    QList<CodeView::Mark> marks = {{m_mark.firstLine, m_mark.lastLine}};
    if (m_mark.length > 0)
        marks += m_mark;
    m_code->setMarks(marks);
    m_code->goToLine(m_mark.firstLine);
}

void ReaderPane::showRevisions()
{
    if (m_revisions->view()->isVisible())
        return;
    constexpr qint64 mostOffered = 30;
    const LibrarySession::State &state = m_library.state();
    const qint64 oldest = std::max({qint64(1), state.oldest, state.newest - mostOffered + 1});
    const std::optional<qint64> pinned = m_library.pinned();
    m_revisions->clear();
    m_revisions->addItem(tr("Newest revision (%1)").arg(state.newest));
    const auto offer = [this](qint64 revision) {
        m_revisions->addItem(tr("Pinned at revision %1").arg(revision), revision);
    };
    for (qint64 revision = state.newest; revision >= oldest; --revision)
        offer(revision);
    if (pinned && *pinned < oldest)
        offer(*pinned);
    m_revisions->setCurrentIndex(pinned ? m_revisions->findData(*pinned) : 0);
}

} // namespace cairn
