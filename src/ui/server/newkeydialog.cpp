#include "newkeydialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/spacing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace cairn {

NewKeyDialog::NewKeyDialog(QString libraryRoot, const QList<library::Scope> &alsoTicked,
                           QWidget *parent)
    : TaskDialog(tr("New Key"), parent),
      m_root(std::move(libraryRoot)),
      m_name(new QLineEdit),
      m_prefixes(new QLineEdit),
      m_expiry(new QComboBox)
{
    using enum library::Scope;
    m_name->setPlaceholderText(tr("Who will hold it"));
    m_prefixes->setPlaceholderText(tr("All of it; or paths such as: local-files/docs, wiki"));
    for (const int days : {1, 30, 90, 365})
        m_expiry->addItem(tr("In %n day(s)", nullptr, days), days);
    m_expiry->addItem(tr("Never"), 0);
    m_expiry->setCurrentIndex(m_expiry->findData(90));
    auto *scopes = columnLayout(nullptr, 0, spacing::tight);
    for (const auto &[scope, words] :
         {std::pair(Read, tr("Read and search the library")),
          std::pair(Status, tr("Learn that the server is up")),
          std::pair(Submit, tr("Publish to the library")),
          std::pair(Memory, tr("Read the memory, and propose changes to it")),
          std::pair(Code, tr("Read the project's code")), std::pair(Runs, tr("Read past runs"))}) {
        auto *box = new QCheckBox(words + " (" + library::scopeName(scope) + ')');
        box->setChecked(scope == Read || scope == Status || alsoTicked.contains(scope));
        scopes->addWidget(box);
        m_scopes.emplaceBack(scope, box);
    }
    auto *form = new QFormLayout;
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("May:"), scopes);
    form->addRow(tr("&Part of the library:"), m_prefixes);
    form->addRow(tr("&Expires:"), m_expiry);
    body()->addLayout(form);

    QPushButton *button = addButtons(tr("Create"));
    button->setEnabled(false);
    connect(m_name, &QLineEdit::textChanged, button,
            [button](const QString &name) { button->setEnabled(!name.trimmed().isEmpty()); });
    connect(button, &QPushButton::clicked, this, &NewKeyDialog::issue);
}

void NewKeyDialog::issue()
{
    library::Grant grant{.name = m_name->text().trimmed()};
    for (const auto &[scope, box] : std::as_const(m_scopes)) {
        if (box->isChecked())
            grant.scopes += scope;
    }
    for (const QString &prefix : m_prefixes->text().split(',')) {
        if (!prefix.trimmed().isEmpty())
            grant.prefixes += prefix.trimmed();
    }
    const int days = m_expiry->currentData().toInt();
    run([root = m_root, grant,
         expires = days > 0
                       ? QDateTime::currentDateTimeUtc().addDays(days)
                       : QDateTime()] { return library::KeyRing(root).create(grant, expires); },
        [this](const Result<library::IssuedKey> &key) {
            emit issued(*key);
            accept();
        });
}

} // namespace cairn
