#pragma once

#include "model/draft/draft.h"

#include <QWidget>

class QHBoxLayout;

namespace cairn {

class ElidedLabel;

/// A draft's title, the packs that it descends from, and the buttons that end the editing.
class DraftHeader : public QWidget
{
    Q_OBJECT

public:
    explicit DraftHeader(QWidget *parent = nullptr);

    void setLineage(const QList<Ancestor> &lineage);
    void setCanFinalize(bool can);

signals:
    void finalizeRequested();
    void discardRequested();
    void closeRequested();
    void packRequested(const cairn::ObjectId &pack);

private:
    ElidedLabel *m_title;
    QHBoxLayout *m_lineage;
    QWidget *m_finalize;
};

} // namespace cairn
