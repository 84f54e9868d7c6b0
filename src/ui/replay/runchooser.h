#pragma once

#include "model/common/projectsession.h"

#include <QWidget>

namespace cairn {

class PackFilterModel;
class PackListing;

/// The project's stored runs, to pick one from.
class RunChooser final : public QWidget
{
    Q_OBJECT

public:
    explicit RunChooser(PackListing &listing, QWidget *parent = nullptr);

    /// The newest run that wrote files, or else the newest; null if there is none.
    ObjectId suggestion() const;

signals:
    void chosen(const cairn::ObjectId &pack);
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    PackFilterModel *m_packs;
};

} // namespace cairn
