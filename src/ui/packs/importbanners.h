#pragma once

#include "model/packs/transcriptintake.h"
#include "ui/widgets/banner.h"

namespace cairn {

/// Says what has been found, how an import is going, and what came of it.
class ImportBanners final : public BannerStack
{
    Q_OBJECT

public:
    explicit ImportBanners(ProjectSession &session);

    /// The offer is left to the page while that has nothing else to show.
    void setOffering(bool offering);

private:
    void updateOffer();
    void showUnreadable();
    void askForPick(const ExportListing &listing);
    void showProgress();
    void showReport(const ImportReport &report);
    void showSkipped(const QString &key, const QList<SkippedSource> &skipped);
    void warnOfGitClean();

    TranscriptIntake &m_intake;
    bool m_offering = false;
    QSet<QString> m_declined;
    QSet<QString> m_unreadable;
};

/// "96 transcripts (94 MB) of this project are not imported yet."
QString describeWaiting(const QList<FoundTranscript> &waiting);

} // namespace cairn
