#pragma once

#include "model/common/projectsession.h"

namespace cairn {

class BannerStack;

/// What a page needs to offer pushing and pulling. It reports in that page's banners, and belongs
/// to them.
class Sharing final : public QObject
{
    Q_OBJECT

public:
    enum class Wanted : quint8 { All, NamedBySidecars };

    Sharing(ProjectSession &session, BannerStack &banners);

    /// Opens the review, on these packs if there are any. The project must have a store.
    void share(const QList<ObjectId> &selected);
    /// Asks from where, then pulls.
    void offerPull(Wanted wanted);
    /// From remotes, addresses or bundles, in turn. The `forgotten` packs may come back.
    void pull(const QStringList &origins, Wanted wanted = Wanted::All,
              const QList<ObjectId> &forgotten = {});

private:
    ProjectSession &m_session;
    BannerStack &m_banners;
    Job m_pulling;
};

/// Whether these dropped paths are all bundles, by their names.
bool areBundles(const QStringList &paths);

/// Unpacks a bundle in a folder of its own, for someone who has no project open.
Result<Project> projectOfBundle(const QString &path);

} // namespace cairn
