#pragma once

#include "model/handoff/packmodels.h"
#include "model/handoff/sender.h"

#include <QWidget>

class QSplitter;
class QTreeView;

namespace cairn {

class BannerStack;
class CodeView;
class TextLabel;

/// The chat pack exactly as it will be copied, with its size by section and its likely secrets.
class SendPane : public QWidget
{
    Q_OBJECT

public:
    explicit SendPane(LiveMemory &memory, QWidget *parent = nullptr);

    QAction *copyAction() const { return m_copy; }
    QSplitter *splitter() const { return m_splitter; }

protected:
    bool event(QEvent *event) override;

private:
    QWidget *makeSizePane();
    QWidget *makePreviewPane();
    QTreeView *makeTable(QAbstractItemModel &model, const QString &name);
    void showPack();
    void showSecrets();
    void copy(const QString &text);

    Sender m_sender;
    SectionModel m_sections;
    SecretModel m_secrets;
    QAction *m_copy;
    BannerStack *m_banners;
    QSplitter *m_splitter;
    TextLabel *m_total = nullptr;
    QWidget *m_secretsPane = nullptr;
    TextLabel *m_secretsNote = nullptr;
    QTreeView *m_secretsTable = nullptr;
    CodeView *m_preview = nullptr;
};

} // namespace cairn
