#pragma once

#include "ui/widgets/taskdialog.h"

#include "engine/provenance/keys.h"

class QTreeWidget;

namespace cairn {

/// The user's own signing key, and the keys that they trust.
class KeysDialog : public TaskDialog
{
    Q_OBJECT

public:
    explicit KeysDialog(QWidget *parent);

private:
    /// Makes a change, if given one, and then reads everything again.
    void load(const std::function<Result<void>()> &change = {});
    void showIdentity(const Result<Signer> &own);
    void offerNewIdentity(QVBoxLayout *column, bool replaces);
    void showTrusted(const QList<Signer> &signers);
    void addFromFile(const QString &path);
    QVBoxLayout *clearIdentity();

    QVBoxLayout *m_identityArea;
    QWidget *m_identity = nullptr;
    QTreeWidget *m_trusted;
};

} // namespace cairn
