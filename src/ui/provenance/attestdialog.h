#pragma once

#include "ui/widgets/taskdialog.h"

#include "engine/provenance/attester.h"
#include "model/provenance/inspection.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace cairn {

class ElidedLabel;

/// What is to be attested: one file, or every file of a folder that a run left as it is.
struct AttestTarget
{
    QString path;            ///< In the project.
    QList<Origin> producers; ///< Empty for a folder.
    std::optional<SidecarFile> sidecar;
    bool hasSidecar = false; ///< Even one that cannot be read.
};

class AttestDialog : public TaskDialog
{
    Q_OBJECT

public:
    AttestDialog(Store store, AttestTarget target, QWidget *parent);

signals:
    void attested(const cairn::AttestReport &report);

private:
    void findIdentity();
    void attest();

    Store m_store;
    AttestTarget m_target;
    QComboBox *m_run;
    QLineEdit *m_confidence;
    QLineEdit *m_notes;
    QCheckBox *m_sign;
    ElidedLabel *m_signer;
    QPushButton *m_createKey;
    Job m_lookup;
};

} // namespace cairn
