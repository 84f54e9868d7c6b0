#include "detailpane.h"

#include "runpane.h"

#include "engine/runs/drafts.h"
#include "engine/runs/pack.h"
#include "model/common/formats.h"
#include "ui/compare/compareview.h"
#include "ui/draft/drafteditor.h"
#include "ui/extract/extractpane.h"
#include "ui/widgets/emptystate.h"

namespace cairn {
namespace {

Result<OpenRun> openEntry(const Store &store, const PackEntry &entry)
{
    if (entry.isDraft())
        return openDraft(store, entry.draftPath);
    return entry.live ? entry.live->open() : openPack(store, entry.summary.pack);
}

} // namespace

DetailPane::DetailPane(ProjectSession &session)
    : m_session(session), m_run(new RunPane(session)), m_state(new EmptyState)
{
    addWidget(m_state);
    addWidget(m_run);
    connect(m_run, &RunPane::navigate, this, &DetailPane::navigate);
}

void DetailPane::showEntry(const PackEntry &entry, const Link &at, int matchDirection)
{
    m_opening.cancel();
    const bool wasShown = m_entries.size() == 1 && m_entries.first().key() == entry.key();
    m_entries = {entry};
    if (entry.isDraft()) {
        if (!wasShown)
            draftEditor().open(*m_session.store(), entry.draftPath);
        setCurrentWidget(m_draft);
    } else if (at.view == packsview::extract) {
        m_entries.first().summary.pack = at.pack; // a followed run may have grown since
        extractPane().open(at.pack);
        setCurrentWidget(m_extract);
    } else {
        setCurrentWidget(m_run);
        m_run->showEntry(entry, at, matchDirection);
    }
}

void DetailPane::compare(const PackEntry &first, const PackEntry &second)
{
    showState("hourglass-split", tr("Opening the two runs…"));
    m_entries = {first, second};
    using Both = std::pair<OpenRun, OpenRun>;
    m_opening.start(
        [store = *m_session.store(), first, second]() -> Result<Both> {
            CAIRN_ASSIGN(const OpenRun a, openEntry(store, first));
            CAIRN_ASSIGN(const OpenRun b, openEntry(store, second));
            return Both{a, b};
        },
        [this](const Result<Both> &runs) {
            if (!runs) {
                m_state->setContent("exclamation-octagon", tr("Cannot compare these runs"),
                                    formats::sentence(runs.error()));
                return;
            }
            compareView().compare(runs->first, runs->second);
            setCurrentWidget(m_compare);
        });
}

void DetailPane::showState(const QString &iconName, const QString &title, const QString &sentence)
{
    m_opening.cancel();
    m_entries.clear();
    m_state->setContent(iconName, title, sentence);
    setCurrentWidget(m_state);
}

bool DetailPane::showsRun() const
{
    return currentWidget() == m_run;
}

Link DetailPane::currentLink() const
{
    if (showsRun())
        return m_run->currentLink();
    if (m_entries.isEmpty())
        return {.page = pageid::packs};
    if (currentWidget() == m_extract)
        return {.page = pageid::packs,
                .view = packsview::extract,
                .pack = m_entries.first().summary.pack};
    if (m_entries.size() == 1)
        return m_entries.first().link();
    return {.page = pageid::packs,
            .pack = m_entries.first().summary.pack,
            .otherPack = m_entries.last().summary.pack};
}

void DetailPane::finishWork(const std::function<void(const Result<void> &)> &finished)
{
    if (m_draft)
        m_draft->finishWork(finished);
    else
        finished({});
}

CompareView &DetailPane::compareView()
{
    if (m_compare)
        return *m_compare;
    m_compare = new CompareView;
    addWidget(m_compare);
    connect(m_compare, &CompareView::swapped, this, [this] { std::ranges::reverse(m_entries); });
    connect(m_compare, &CompareView::closeRequested, this,
            [this] { emit navigate(m_entries.first().link()); });
    connect(m_compare, &CompareView::placeRequested, this, [this](const OpenRun &run, Place place) {
        const bool isFirst = run.pack.isNull() ? m_entries.first().link().pack.isNull()
                                               : m_entries.first().link().pack == run.pack;
        Link link = (isFirst ? m_entries.first() : m_entries.last()).link();
        link.place = place;
        emit navigate(link);
    });
    return *m_compare;
}

ExtractPane &DetailPane::extractPane()
{
    if (!m_extract) {
        m_extract = new ExtractPane(m_session);
        addWidget(m_extract);
        connect(m_extract, &ExtractPane::navigate, this, &DetailPane::navigate);
    }
    return *m_extract;
}

DraftEditor &DetailPane::draftEditor()
{
    if (m_draft)
        return *m_draft;
    m_draft = new DraftEditor;
    addWidget(m_draft);
    const auto showPack = [this](const ObjectId &pack) { emit navigate(Link::toPack(pack)); };
    const auto leave = [this, showPack] {
        if (currentWidget() == m_draft)
            showPack(m_entries.first().summary.pack);
    };
    connect(m_draft, &DraftEditor::finalized, &m_session, &ProjectSession::packsChanged);
    connect(m_draft, &DraftEditor::discarded, &m_session, &ProjectSession::packsChanged);
    connect(m_draft, &DraftEditor::finalized, this, showPack);
    connect(m_draft, &DraftEditor::packRequested, this, showPack);
    connect(m_draft, &DraftEditor::discarded, this, leave);
    connect(m_draft, &DraftEditor::closed, this, leave);
    return *m_draft;
}

} // namespace cairn
