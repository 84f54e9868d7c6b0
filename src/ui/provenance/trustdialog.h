#pragma once

#include "ui/widgets/taskdialog.h"

#include "engine/provenance/keys.h"

namespace cairn {

/// Shows a key's fingerprint, and trusts the key once the user says that they have compared it.
class TrustDialog : public TaskDialog
{
    Q_OBJECT

public:
    TrustDialog(const Signer &signer, QWidget *parent);
};

/// A fingerprint on two lines, to be read aloud or copied.
QWidget *fingerprintLabel(const PublicKey &key);

} // namespace cairn
