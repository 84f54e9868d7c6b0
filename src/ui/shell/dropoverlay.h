#pragma once

#include "ui/widgets/page.h"

namespace cairn {

/// Takes what is dragged onto its parent and, while it hovers, covers the parent with a hint.
class DropOverlay : public QWidget
{
    Q_OBJECT

public:
    /// An empty hint refuses the drop.
    using Hinter = std::function<QString(const Dropped &)>;

    DropOverlay(Hinter hintFor, QWidget *parent);

signals:
    void dropped(const cairn::Dropped &dropped);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Hinter m_hintFor;
    QString m_hint;
};

} // namespace cairn
