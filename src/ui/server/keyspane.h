#pragma once

#include "engine/library/keyring.h"
#include "model/common/job.h"

#include <QWidget>

class QStackedWidget;
class QTreeWidget;

namespace cairn {

class BannerStack;

/// The keys to the server, and making, rotating and revoking them.
class KeysPane final : public QWidget
{
    Q_OBJECT

public:
    explicit KeysPane(QString libraryRoot, QWidget *parent = nullptr);

    void refresh();
    /// `alsoTicked` are scopes beyond reading the library.
    void offerNewKey(const QList<library::Scope> &alsoTicked = {});

signals:
    void listed(bool hasActiveKey);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showKeys(const Result<QList<library::AccessKey>> &keys);
    std::optional<library::AccessKey> chosenKey() const;
    void updateActions();
    void showToken(const Result<library::IssuedKey> &issued);
    void confirmRotation();
    void confirmRevocation();

    QString m_root;
    QList<library::AccessKey> m_keys;
    QAction *m_rotate;
    QAction *m_revoke;
    BannerStack *m_banners;
    QStackedWidget *m_stack;
    QTreeWidget *m_table;
    Job m_listing;
    Job m_changing;
};

} // namespace cairn
