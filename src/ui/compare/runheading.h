#pragma once

#include "model/compare/comparedruns.h"

#include <QWidget>

namespace cairn {

class ElidedLabel;
class HashLabel;

/// Says which run a side of the comparison shows.
class RunHeading : public QWidget
{
    Q_OBJECT

public:
    explicit RunHeading(Side side, QWidget *parent = nullptr);

    void describe(const ComparedRuns &compared);

private:
    Side m_side;
    ElidedLabel *m_title;
    ElidedLabel *m_facts;
    HashLabel *m_hash;
};

} // namespace cairn
