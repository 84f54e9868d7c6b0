#pragma once

#include "engine/store/store.h"

#include <QWidget>

#include <functional>

namespace cairn {

/// Edits a draft, and saves it as the user types.
class DraftEditor : public QWidget
{
    Q_OBJECT

public:
    explicit DraftEditor(QWidget *parent = nullptr);

    /// Returns at once. What is unsaved of the draft that was open is saved first.
    void open(const Store &store, const QString &draftPath);
    QString draftPath() const;
    /// Calls `finished` once all that was typed is on disk. Call it from Page::finishWork().
    void finishWork(const std::function<void(const Result<void> &)> &finished);

signals:
    /// The draft has become this pack, and its file is gone.
    void finalized(const cairn::ObjectId &pack);
    void discarded();
    /// The user left the editor; the draft is saved.
    void closed();
    void packRequested(const cairn::ObjectId &pack);
};

} // namespace cairn
