#pragma once

#include "engine/care/upkeep/cleanup.h"
#include "engine/care/upkeep/health.h"
#include "ui/widgets/taskdialog.h"

class QComboBox;
class QLabel;
class QTabBar;
class QTreeWidget;

namespace cairn {

class TextLabel;

/// The store's size, and its care. Each task first shows what it finds, and only then can be done.
class StoreDialog final : public TaskDialog
{
    Q_OBJECT

public:
    enum Task { Check, CleanUp, Forget };

    /// `chosen` is the pack whose run is offered for forgetting, if any.
    StoreDialog(Store store, Task task, const ObjectId &chosen, QWidget *parent);

private:
    struct Choices;

    void load(const ObjectId &chosen);
    void preview();
    void act();
    void finish(const QString &news);

    void showHealth(const StoreHealth &health);
    void showCleanup(const Cleanup &cleanup);
    void previewForget();
    void addRow(const QIcon &icon, const QString &fate, const QString &hash, const QString &what);
    void addPackRow(bool goes, const StoredPack &pack, const QString &note = {});
    void showSummary(const QStringList &sentences, bool canAct);

    Store m_store;
    Cleanup m_cleanup; ///< As it was previewed.
    TextLabel *m_size;
    QTabBar *m_tasks;
    TextLabel *m_purpose;
    QLabel *m_choiceLabel;
    QComboBox *m_remotes;
    QComboBox *m_runs;
    QTreeWidget *m_rows;
    TextLabel *m_summary;
    QPushButton *m_act;
};

} // namespace cairn
