#pragma once

#include "engine/store/store.h"
#include "model/common/job.h"

#include <QStackedWidget>

namespace cairn {

class CodeView;
class EmptyState;

/// A pack's manifest, indented, however long it is.
class ManifestTab final : public QStackedWidget
{
    Q_OBJECT

public:
    explicit ManifestTab(QWidget *parent = nullptr);

    /// The null id stands for a run that is not packed yet.
    void showPack(const Store &store, const ObjectId &pack);

private:
    void showState(const QString &iconName, const QString &title, const QString &sentence = {});

    std::optional<ObjectId> m_pack;
    CodeView *m_text;
    EmptyState *m_state;
    Job m_reading;
};

} // namespace cairn
