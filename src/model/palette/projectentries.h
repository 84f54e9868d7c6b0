#pragma once

#include "model/common/projectsession.h"

namespace cairn {

class PaletteModel;

/// Offers a project's runs, decisions, requirements and files to a palette, each as soon as it is
/// known. It belongs to that palette.
class ProjectEntries final : public QObject
{
    Q_OBJECT

public:
    ProjectEntries(ProjectSession &session, PaletteModel &palette);

    bool isListingFiles() const { return m_listingFiles.isRunning(); }
    bool isReadingMemory() const;

private:
    void offerRuns();
    void offerMemory();

    ProjectSession &m_session;
    PaletteModel &m_palette;
    Job m_listingFiles;
};

} // namespace cairn
