#pragma once

#include "engine/care/sharing/shipment.h"
#include "ui/widgets/taskdialog.h"

class QCheckBox;
class QComboBox;

namespace cairn {

class RemoteBox;
class ShipmentView;
class TextLabel;

/// The review of what will leave, from which it is pushed or saved as a bundle. changed() follows a
/// redaction.
class ShareDialog final : public TaskDialog
{
    Q_OBJECT

public:
    ShareDialog(Store store, QList<ObjectId> selected, QWidget *parent);

    void saveBundle(const QString &path);

signals:
    /// With a sentence that says what went where.
    void sent(const QString &outcome);

private:
    enum class Scope : quint8 { Selected, Attested, All };

    void addForm();
    void review();
    void showTotals();
    void redactBlocked();
    void toggleAllowed();
    void pushTicked();

    Store m_store;
    QList<ObjectId> m_selected;
    RemoteBox *m_remote;
    QComboBox *m_scope;
    QCheckBox *m_withSource;
    ShipmentView *m_view;
    TextLabel *m_totals;
    QPushButton *m_allow;
    QPushButton *m_bundle;
    QPushButton *m_push;
};

} // namespace cairn
