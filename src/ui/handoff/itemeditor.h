#pragma once

#include "engine/memory/update.h"

#include <QWidget>

namespace cairn {

/// A form for correcting one item. Every change is reported at once, so there is nothing to save.
class ItemEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ItemEditor(const memory::Item &item, QWidget *parent = nullptr);

signals:
    /// A field that was not touched keeps its exact text.
    void corrected(const cairn::memory::Item &item);
    void finished();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    memory::Item m_item;
};

} // namespace cairn
