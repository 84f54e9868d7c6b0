#pragma once

#include "engine/assistant/evidence.h"

#include <QListWidget>

namespace cairn {

/// The passages that were found for a question, each with its best line.
class EvidenceList final : public QListWidget
{
    Q_OBJECT

public:
    explicit EvidenceList(QWidget *parent = nullptr);

    void setPassages(const QList<assistant::Passage> &passages);

signals:
    void chosen(const cairn::assistant::Passage &passage);

private:
    QList<assistant::Passage> m_passages;
};

} // namespace cairn
