#include "runchooser.h"

#include "model/common/formats.h"
#include "ui/packs/packlistview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>

namespace cairn {
namespace {

bool canBeReplayed(const PackEntry &entry)
{
    return !entry.isDraft() && !entry.isDamaged() && !entry.summary.pack.isNull();
}

} // namespace

RunChooser::RunChooser(ProjectSession &session, QWidget *parent)
    : QWidget(parent),
      m_session(session),
      m_packs(new PackFilterModel(&session.shared<PackListing>().model(), this)),
      m_field(new SearchField(tr("Search all runs"))),
      m_notice(new TextLabel({}, Tone::Dim)),
      m_list(new PackListView(m_packs))
{
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_notice->hide();
    auto *head = columnLayout(nullptr, spacing::normal, spacing::normal);
    head->addWidget(m_field);
    head->addWidget(m_notice);
    auto *column = columnLayout(this);
    column->addLayout(head);
    column->addWidget(m_list, 1);
    setFocusProxy(m_list);
    connect(m_field, &SearchField::searchChanged, this, &RunChooser::search);
    connect(m_field, &SearchField::downPressed, m_list, qOverload<>(&QWidget::setFocus));
    const auto choose = [this](const QModelIndex &index) {
        if (const PackEntry &entry = m_packs->entryAt(index); isVisible() && canBeReplayed(entry))
            emit chosen(ObjectId(entry.summary.pack));
    };
    connect(m_list, &QAbstractItemView::clicked, this, choose);
    connect(m_list, &QAbstractItemView::activated, this, choose);
}

ObjectId RunChooser::suggestion() const
{
    const PackSummary *best = nullptr;
    const auto rank = [](const PackSummary &summary) {
        return std::pair(summary.filesWritten > 0, summary.created);
    };
    for (int row = 0; row < m_packs->rowCount(); ++row) {
        const PackEntry &entry = m_packs->entryAt(m_packs->index(row, 0));
        if (canBeReplayed(entry) && (!best || rank(*best) < rank(entry.summary)))
            best = &entry.summary;
    }
    return best ? best->pack : ObjectId();
}

void RunChooser::search(const QString &text)
{
    const SearchQuery query(text);
    if (query.isEmpty() || !m_session.store()) {
        m_searching.cancel();
        showHits(std::nullopt);
        return;
    }
    m_searching.start([store = *m_session.store(), query](
                          const Progress &progress) { return searchPacks(store, query, progress); },
                      [this](const Result<SearchHits> &hits) { showHits(hits); });
}

void RunChooser::showHits(const std::optional<Result<SearchHits>> &hits)
{
    m_packs->setHits(hits ? std::optional(hits->valueOr({})) : std::nullopt);
    hits ? m_list->expandAll() : m_list->collapseAll();
    m_notice->setPlainText(hits && !*hits ? formats::sentence(hits->error())
                                          : tr("No run has all of these words."));
    m_notice->setVisible(hits && m_packs->rowCount() == 0);
}

void RunChooser::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit dismissed();
    else
        QWidget::keyPressEvent(event);
}

} // namespace cairn
