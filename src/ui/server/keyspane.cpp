#include "keyspane.h"

#include "newkeydialog.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QClipboard>
#include <QFileInfo>
#include <QHeaderView>
#include <QStackedWidget>
#include <QTreeWidget>

namespace cairn {
namespace {

QStringList cellsOfKey(const library::AccessKey &key)
{
    QStringList scopes;
    for (const library::Scope scope : key.grant.scopes)
        scopes += library::scopeName(scope);
    const QString standing =
        key.revoked.isValid()   ? KeysPane::tr("Revoked on %1").arg(formats::fullTime(key.revoked))
        : key.hasExpired()      ? KeysPane::tr("Expired on %1").arg(formats::fullTime(key.expires))
        : key.expires.isValid() ? KeysPane::tr("Valid until %1").arg(formats::fullTime(key.expires))
                                : KeysPane::tr("Valid until it is revoked");
    const bool reachesAll =
        key.grant.prefixes.isEmpty() && (scopes.contains("read") || scopes.contains("submit"));
    return {singleLine(key.grant.name), scopes.join(", "),
            reachesAll ? KeysPane::tr("All of it") : singleLine(key.grant.prefixes.join(", ")),
            standing, key.id};
}

} // namespace

KeysPane::KeysPane(QString libraryRoot, QWidget *parent)
    : QWidget(parent),
      m_root(std::move(libraryRoot)),
      m_rotate(
          addAction(themedIcon("arrow-repeat"), tr("Rotate…"), this, &KeysPane::confirmRotation)),
      m_revoke(
          addAction(themedIcon("slash-circle"), tr("Revoke…"), this, &KeysPane::confirmRevocation)),
      m_banners(new BannerStack),
      m_stack(new QStackedWidget),
      m_table(new QTreeWidget)
{
    QAction *create =
        addAction(themedIcon("plus-lg"), tr("New Key…"), this, [this] { offerNewKey(); });
    auto *empty = new EmptyState;
    empty->setContent(
        "key", tr("No keys yet"),
        tr("Every request over HTTP needs one. A client that starts Cairn by itself needs none."));
    empty->addButton(create->text(), [this] { offerNewKey(); });
    m_table->setAccessibleName(tr("Keys"));
    m_table->setHeaderLabels(
        {tr("Name"), tr("Scopes"), tr("Part of the library"), tr("Validity"), tr("Id")});
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->setRootIsDecorated(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addActions({m_rotate, m_revoke});
    auto *tools = rowLayout(nullptr, spacing::tight, spacing::tight);
    for (QAction *action : {create, m_rotate, m_revoke})
        tools->addWidget(toolButton(action, Qt::ToolButtonTextBesideIcon));
    tools->addStretch();
    auto *filled = new QWidget;
    auto *filledColumn = columnLayout(filled);
    filledColumn->addLayout(tools);
    filledColumn->addWidget(m_table, 1);
    m_stack->addWidget(empty);
    m_stack->addWidget(filled);
    auto *column = columnLayout(this);
    column->addWidget(m_banners);
    column->addWidget(m_stack, 1);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &KeysPane::updateActions);
}

void KeysPane::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void KeysPane::refresh()
{
    using Keys = QList<library::AccessKey>;
    m_listing.start(
        [root = m_root] {
            return QFileInfo::exists(root) ? library::KeyRing(root).list() : Keys();
        },
        [this](const Result<Keys> &keys) { showKeys(keys); });
}

void KeysPane::showKeys(const Result<QList<library::AccessKey>> &keys)
{
    if (!keys)
        m_banners->postError("outcome", keys.error());
    const QString chosen = chosenKey().value_or(library::AccessKey()).id;
    m_table->clear();
    m_keys = keys.valueOr({});
    for (const library::AccessKey &key : std::as_const(m_keys)) {
        auto *row = new QTreeWidgetItem(m_table, cellsOfKey(key));
        row->setIcon(0, key.isActive() ? themedIcon("key", Tone::Success)
                                       : themedIcon("slash-circle", Tone::Dim));
        for (int column = 0; column < row->columnCount(); ++column)
            row->setSizeHint(
                column, {fontMetrics().horizontalAdvance(row->text(column)) + 2 * spacing::section,
                         fontMetrics().height() + spacing::normal});
        if (key.id == chosen || !m_table->currentItem())
            m_table->setCurrentItem(row);
    }
    m_stack->setCurrentIndex(m_keys.isEmpty() ? 0 : 1);
    updateActions();
    emit listed(std::ranges::any_of(m_keys, &library::AccessKey::isActive));
}

std::optional<library::AccessKey> KeysPane::chosenKey() const
{
    const int row = m_table->currentIndex().row();
    return row >= 0 && row < m_keys.size() ? std::optional(m_keys[row]) : std::nullopt;
}

void KeysPane::updateActions()
{
    const std::optional<library::AccessKey> key = chosenKey();
    m_rotate->setEnabled(key && key->isActive());
    m_revoke->setEnabled(key && !key->revoked.isValid());
}

void KeysPane::offerNewKey(const QList<library::Scope> &alsoTicked)
{
    auto *dialog = new NewKeyDialog(m_root, alsoTicked, this);
    connect(dialog, &NewKeyDialog::issued, this,
            [this](const library::IssuedKey &key) { showToken(key); });
    dialog->open();
}

void KeysPane::showToken(const Result<library::IssuedKey> &issued)
{
    refresh();
    if (!issued) {
        m_banners->postError("outcome", issued.error());
        return;
    }
    m_banners->dismiss("outcome");
    // Each has a banner of its own, so that no token is lost before it is copied.
    Banner *banner = m_banners->post(issued->key.id, Tone::Success,
                                     tr("Copy the key of “%1” now; it is not shown again.")
                                         .arg(singleLine(issued->key.grant.name)));
    banner->addValue(issued->token);
    banner->addButton(tr("Copy"),
                      [token = issued->token] { QGuiApplication::clipboard()->setText(token); });
}

void KeysPane::confirmRotation()
{
    const library::AccessKey key = *chosenKey();
    m_banners
        ->post("outcome", Tone::Warning,
               tr("“%1” gets a new secret, and the present one stops working at once.")
                   .arg(singleLine(key.grant.name)))
        ->addButton(tr("Rotate"), [this, id = key.id] {
            if (!m_changing.isRunning())
                m_changing.start(
                    [root = m_root, id] { return library::KeyRing(root).rotate(id); },
                    [this](const Result<library::IssuedKey> &issued) { showToken(issued); });
        });
}

void KeysPane::confirmRevocation()
{
    const library::AccessKey key = *chosenKey();
    m_banners
        ->post("outcome", Tone::Warning,
               tr("“%1” stops working at once, and for good.").arg(singleLine(key.grant.name)))
        ->addButton(tr("Revoke"), [this, id = key.id] {
            if (m_changing.isRunning())
                return;
            m_changing.start([root = m_root, id] { return library::KeyRing(root).revoke(id); },
                             [this, id](const Result<library::AccessKey> &revoked) {
                                 m_banners->dismiss(id);
                                 if (revoked)
                                     m_banners->dismiss("outcome");
                                 else
                                     m_banners->postError("outcome", revoked.error());
                                 refresh();
                             });
        });
}

} // namespace cairn
