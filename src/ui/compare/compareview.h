#pragma once

#include "engine/runs/content.h"

#include <QWidget>

namespace cairn {

/// Two runs side by side: where they drifted apart, and what changed in each place.
class CompareView : public QWidget
{
    Q_OBJECT

public:
    explicit CompareView(QWidget *parent = nullptr);

    /// Returns at once; the comparison is made in the background.
    void compare(const OpenRun &a, const OpenRun &b);

signals:
    void closeRequested();
    /// The view has swapped its two sides.
    void swapped();
    void placeRequested(const cairn::OpenRun &run, cairn::Place place);
};

} // namespace cairn
