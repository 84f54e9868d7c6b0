#include "norunsstate.h"

#include "importbanners.h"

#include "model/common/formats.h"
#include "model/packs/packlisting.h"

namespace cairn {

NoRunsState::NoRunsState(ProjectSession &session) : m_session(session)
{
    const auto &intake = session.shared<TranscriptIntake>();
    connect(&session.shared<PackListing>(), &PackListing::updated, this, &NoRunsState::catchUp);
    connect(&intake, &TranscriptIntake::looked, this, &NoRunsState::catchUp);
    connect(&intake, &TranscriptIntake::importStarted, this, &NoRunsState::catchUp);
    catchUp();
}

bool NoRunsState::change(const QString &iconName, const QString &title, const QString &sentence)
{
    if (std::exchange(m_shown, title + sentence) == title + sentence)
        return false;
    setContent(iconName, title, sentence);
    return true;
}

void NoRunsState::catchUp()
{
    auto &listing = m_session.shared<PackListing>();
    auto &intake = m_session.shared<TranscriptIntake>();
    if (intake.importJob().isRunning()) {
        change("hourglass-split", tr("Importing…"), tr("The runs appear here as they are stored."));
    } else if (const auto &error = listing.error()) {
        if (change("exclamation-octagon", tr("Cannot list the runs"), formats::sentence(*error)))
            addButton(tr("Try Again"), [&listing] { listing.refresh(); });
    } else if (!listing.isLoaded() || !intake.hasLooked()) {
        change("hourglass-split", tr("Looking for runs…"));
    } else if (!intake.waiting().isEmpty()) {
        const QString sentence = describeWaiting(intake.waiting()) + ' '
                                 + tr("Cairn copies transcripts into a private .ctx folder in the "
                                      "project, and follows agents that are running.");
        if (change("box-arrow-in-down", tr("Agents have worked here"), sentence)) {
            addButton(tr("Import and Follow"), [&intake] { intake.acceptWaiting(); });
            addButton(tr("Choose Files…"), [this] { emit filesWanted(); });
        }
    } else if (change("inbox", m_session.store() ? tr("The store is empty") : tr("No runs yet"),
                      tr("No transcript of this project was found. Run an agent here, or drop "
                         "transcripts or a ChatGPT or Claude.ai export on this window."))) {
        addButton(tr("Choose Files…"), [this] { emit filesWanted(); });
        addButton(tr("Choose Folder…"), [this] { emit folderWanted(); });
        addButton(tr("Paste a Chat"), [this] { emit pasteWanted(); });
        addButton(tr("Pull Packs…"), [this] { emit pullWanted(); });
    }
}

} // namespace cairn
