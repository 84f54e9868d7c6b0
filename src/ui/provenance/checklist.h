#pragma once

#include "engine/provenance/verification.h"

#include <QScrollArea>

namespace cairn {

/// Every check that was made on a file, and then what its sidecar's author says.
class CheckList : public QScrollArea
{
    Q_OBJECT

public:
    explicit CheckList(QWidget *parent = nullptr);

    void setVerification(const Verification &verification);
};

} // namespace cairn
