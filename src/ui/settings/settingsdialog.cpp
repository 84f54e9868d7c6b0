#include "settingsdialog.h"

#include "engine/base/text.h"
#include "model/packs/transcriptintake.h"
#include "ui/library/endpointdialog.h"
#include "ui/llm/providersdialog.h"
#include "ui/provenance/keysdialog.h"
#include "ui/provenance/pathsdialog.h"
#include "ui/server/serversettingsdialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QMenu>

namespace cairn {

SettingsDialog::SettingsDialog(const Sources &sources, QWidget *parent)
    : QDialog(parent), m_grid(new QGridLayout)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Settings"));
    auto *column = columnLayout(this, spacing::wide, spacing::pane);
    column->addLayout(m_grid);
    column->addStretch();
    m_grid->setHorizontalSpacing(spacing::section);
    m_grid->setVerticalSpacing(spacing::normal);
    m_grid->setColumnStretch(0, 1);
    addUserRows(sources);
    if (sources.session)
        addProjectRows(*sources.session);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    column->addWidget(buttons);
    const int comfortable = 100 * fontMetrics().averageCharWidth();
    resize(comfortable, heightForWidth(comfortable));
}

void SettingsDialog::addUserRows(const Sources &sources)
{
    addHeading(tr("Everywhere"));
    addChoice(*sources.theme);
    addChoice(*sources.language);
    addSubject(tr("Model providers"), tr("The models that you can ask, and their API keys."),
               [this] { (new ProvidersDialog(llm::allProviders.front(), this))->open(); });
    addSubject(tr("Keys and trust"), tr("Your signing key, and whose signatures you trust."),
               [this, session = sources.session] {
                   auto *dialog = new KeysDialog(this);
                   if (session)
                       connect(dialog, &TaskDialog::changed, session,
                               &ProjectSession::packsChanged);
                   dialog->open();
               });
    if (QAction *watch = sources.watchClipboard) {
        connect(addSwitch(tr("Watch the clipboard"),
                          tr("Handoff opens a chat's reply as soon as you copy it."),
                          watch->isChecked()),
                &QCheckBox::toggled, watch, &QAction::setChecked);
    }
}

void SettingsDialog::addProjectRows(ProjectSession &session)
{
    addHeading(tr("In %1").arg(singleLine(session.name(), 60)));
    auto &intake = session.shared<TranscriptIntake>();
    connect(addSwitch(tr("Follow running agents"),
                      tr("Their transcripts are shown and stored as they are written."),
                      intake.isFollowing()),
            &QCheckBox::toggled, &intake, &TranscriptIntake::setFollowing);
    addSubject(tr("Path mapping"), tr("Which recorded folders count as this project."),
               [this, &session] {
                   auto *dialog = new PathsDialog(*session.store(), this);
                   connect(dialog, &TaskDialog::changed, &session, &ProjectSession::packsChanged);
                   dialog->open();
               })
        ->setEnabled(session.store().has_value());

    addSubject(tr("Library"), tr("Whether it is kept on this computer or on a server."),
               [this, &session] { openEndpoint(session.shared<LibrarySession>()); });
    addSubject(tr("Server"), tr("Its port, when it starts, and who can reach it."),
               [this, &session] {
                   (new ServerSettingsDialog(session.shared<ServerSession>(), this))->open();
               });
}

void SettingsDialog::openEndpoint(LibrarySession &published)
{
    if (findChild<EndpointDialog *>())
        return;
    // The dialog starts from what the session knows, which is nothing until it has looked.
    if (!published.isLoaded()) {
        connect(
            &published, &LibrarySession::updated, this,
            [this, &published] { openEndpoint(published); }, Qt::SingleShotConnection);
        published.refresh();
        return;
    }
    auto *dialog = new EndpointDialog(published, this);
    connect(dialog, &TaskDialog::changed, &published, &LibrarySession::refresh);
    dialog->open();
}

void SettingsDialog::addHeading(const QString &text)
{
    auto *heading = new TextLabel(text);
    heading->setFont(headingFont(1.1));
    heading->setContentsMargins(0, m_grid->isEmpty() ? 0 : spacing::normal, 0, 0);
    m_grid->addWidget(heading, m_grid->rowCount(), 0, 1, 2);
    m_grid->addWidget(new Divider, m_grid->rowCount(), 0, 1, 2);
}

void SettingsDialog::addRow(const QString &name, const QString &explanation, QWidget *control)
{
    auto *label = new TextLabel(name);
    label->setBuddy(control);
    control->setAccessibleName(name);
    control->setAccessibleDescription(explanation);
    auto *words = columnLayout();
    words->addWidget(label);
    if (!explanation.isEmpty()) {
        auto *note = new TextLabel(explanation, Tone::Dim);
        note->setFont(smallFont());
        words->addWidget(note);
    }
    const int row = m_grid->rowCount();
    m_grid->addLayout(words, row, 0);
    m_grid->addWidget(control, row, 1);
}

void SettingsDialog::addChoice(const QMenu &choices)
{
    const QList<QAction *> actions = choices.actions();
    auto *box = new QComboBox;
    for (const QAction *action : actions) {
        box->addItem(action->text());
        if (action->isChecked())
            box->setCurrentIndex(box->count() - 1);
    }
    connect(box, &QComboBox::currentIndexChanged, this,
            [actions](int chosen) { actions.at(chosen)->trigger(); });
    addRow(choices.title(), {}, box);
}

QCheckBox *SettingsDialog::addSwitch(const QString &name, const QString &explanation, bool isOn)
{
    auto *box = new QCheckBox(tr("On"));
    box->setChecked(isOn);
    addRow(name, explanation, box);
    return box;
}

QPushButton *SettingsDialog::addSubject(const QString &name, const QString &explanation,
                                        const std::function<void()> &openDialog)
{
    auto *button = new QPushButton(tr("Change…"));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, openDialog);
    addRow(name, explanation, button);
    return button;
}

} // namespace cairn
