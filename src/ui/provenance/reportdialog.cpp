#include "reportdialog.h"

#include "engine/base/files.h"
#include "engine/provenance/report/reportfile.h"
#include "engine/runs/catalog.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace cairn {

ReportDialog::ReportDialog(QString projectRoot, const QString &path, const ObjectId &pack,
                           QWidget *parent)
    : TaskDialog(tr("Report"), parent),
      m_root(std::move(projectRoot)),
      m_onPath(new QRadioButton(tr("&Files:"))),
      m_onPack(new QRadioButton(tr("&Pack:"))),
      m_onCommits(new QRadioButton(tr("&Commits:"))),
      m_path(new QLineEdit(path)),
      m_packs(new QComboBox),
      m_range(new QLineEdit),
      m_format(new QComboBox),
      m_withTexts(new QCheckBox(tr("&Include prompts, titles, commands and diffs"))),
      m_requireSignature(new QCheckBox(tr("&Require a signature by a key that I trust")))
{
    m_onPath->setChecked(true);
    m_onPack->setEnabled(false);
    m_withTexts->setChecked(true);
    m_path->setAccessibleName(tr("Files"));
    m_path->setPlaceholderText(tr("The whole project"));
    m_path->setClearButtonEnabled(true);
    m_packs->setAccessibleName(tr("Pack"));
    m_packs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_range->setAccessibleName(tr("Commits"));
    m_range->setPlaceholderText(tr("Such as main..HEAD; empty for the last commit"));
    m_format->addItem(tr("HTML, to read or print"), "html");
    m_format->addItem(tr("CSV, for a spreadsheet"), "csv");
    m_format->addItem(tr("JSON, for programs"), "json");

    auto *form = new QFormLayout;
    form->addRow(m_onPath, m_path);
    form->addRow(m_onPack, m_packs);
    form->addRow(m_onCommits, m_range);
    form->addRow(tr("F&ormat:"), m_format);
    form->addRow(QString(), m_withTexts);
    form->addRow(QString(), m_requireSignature);
    body()->addWidget(new TextLabel(tr(
        "One file for an auditor: verdicts, signers, the agent-written share, prompts, changes, and what could not be established. Known kinds of secret are masked.")));
    body()->addLayout(form);
    body()->addStretch();

    connect(m_path, &QLineEdit::textEdited, m_onPath, &QRadioButton::click);
    connect(m_packs, &QComboBox::activated, m_onPack, &QRadioButton::click);
    connect(m_range, &QLineEdit::textEdited, m_onCommits, &QRadioButton::click);
    connect(addButtons(tr("Save…")), &QPushButton::clicked, this, [this] {
        chooseFile(tr("Save the Report"), "cairn-report." + m_format->currentData().toString(),
                   [this](const QString &file) { saveAs(file); });
    });
    listPacks(pack);
}

void ReportDialog::listPacks(const ObjectId &chosen)
{
    m_listing.start(
        [root = m_root](const Progress &progress) -> Result<PackList> {
            CAIRN_ASSIGN(const Store store, Store::open(root));
            CAIRN_ASSIGN(Catalog catalog, Catalog::open(store));
            return catalog.list({.withSuperseded = true}, progress);
        },
        [this, chosen](const Result<PackList> &list) {
            for (const PackSummary &pack : list.valueOr({}).packs) {
                if (pack.damage.isEmpty() && (!pack.superseded || pack.pack == chosen))
                    m_packs->addItem(formats::packChoice(pack), pack.pack.hex());
            }
            m_packs->setCurrentIndex(qMax(0, m_packs->findData(chosen.hex())));
            m_packs->setEnabled(m_packs->count() > 0);
            m_onPack->setEnabled(m_packs->count() > 0);
        });
}

ReportRequest ReportDialog::request() const
{
    ReportRequest asked{.projectRoot = m_root,
                        .subject = m_path->text(),
                        .requireSignature = m_requireSignature->isChecked(),
                        .withTexts = m_withTexts->isChecked()};
    if (m_onPack->isChecked()) {
        asked.scope = ReportRequest::Scope::Pack;
        asked.subject = m_packs->currentData().toString();
    } else if (m_onCommits->isChecked()) {
        asked.scope = ReportRequest::Scope::Commits;
        asked.subject = m_range->text().trimmed().isEmpty() ? "HEAD" : m_range->text();
    }
    return asked;
}

void ReportDialog::saveAs(const QString &file)
{
    const ReportFormat format =
        reportFormatNamed(QFileInfo(file).suffix())
            .value_or(
                reportFormatNamed(m_format->currentData().toString()).value_or(ReportFormat::Html));
    runWithProgress(
        tr("Making the report…"),
        [asked = request(), file, format](const Progress &progress) mutable -> Result<Report> {
            CAIRN_ASSIGN(asked.trust, TrustList::ofUser());
            CAIRN_ASSIGN(Report report, makeReport(asked, progress));
            CAIRN_TRY(refuseLink(file));
            CAIRN_TRY(writeFile(file, reportBytes(report, format)));
            return report;
        },
        [this, file](const Result<Report> &report) {
            const QStringList news =
                QStringList{tr("Saved %1.").arg(formats::displayPath(file)), report->headline()}
                + secretsNotes(*report);
            emit saved(file, news.join(' '), !report->passes() || report->possibleSecrets > 0);
            accept();
        });
}

} // namespace cairn
