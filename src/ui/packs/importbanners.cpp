#include "importbanners.h"

#include "conversationpicker.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "model/packs/livefeed.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"

#include <QDialog>

namespace cairn {
namespace {

QString lineOf(const SkippedSource &skipped)
{
    const QString name = skipped.source.section('/', -1);
    return singleLine(skipped.reason.message.contains(name)
                          ? skipped.reason.message
                          : formats::displayPath(skipped.source) + ": " + skipped.reason.message,
                      1000);
}

} // namespace

QString describeWaiting(const QList<FoundTranscript> &waiting)
{
    qint64 bytes = 0;
    for (const FoundTranscript &transcript : waiting)
        bytes += transcript.size;
    return ImportBanners::tr("%n transcript(s) of this project (%1) not imported yet.", nullptr,
                             int(waiting.size()))
        .arg(QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat));
}

ImportBanners::ImportBanners(ProjectSession &session) : m_intake(session.shared<TranscriptIntake>())
{
    connect(&m_intake, &TranscriptIntake::looked, this, &ImportBanners::updateOffer);
    connect(&m_intake, &TranscriptIntake::importStarted, this, &ImportBanners::showProgress);
    connect(&m_intake, &TranscriptIntake::imported, this, &ImportBanners::showReport);
    connect(&m_intake, &TranscriptIntake::looked, this, &ImportBanners::showUnreadable);
    connect(&m_intake, &TranscriptIntake::pickWanted, this, &ImportBanners::askForPick);
    const auto &feed = session.shared<LiveFeed>();
    connect(&feed, &LiveFeed::hiddenFromGit, this, &ImportBanners::warnOfGitClean);
    connect(&feed, &LiveFeed::failed, this,
            [this](const QList<SkippedSource> &sources) { showSkipped("following", sources); });
}

void ImportBanners::setOffering(bool offering)
{
    m_offering = offering;
    updateOffer();
}

void ImportBanners::updateOffer()
{
    const QList<FoundTranscript> &waiting = m_intake.waiting();
    const bool hasNews = std::ranges::any_of(
        waiting, [this](const FoundTranscript &found) { return !m_declined.contains(found.path); });
    if (!m_offering || !hasNews) {
        dismiss("offer");
    } else if (Banner *shown = banner("offer")) {
        shown->setText(describeWaiting(waiting));
    } else {
        Banner *offer = post("offer", Tone::Accent, describeWaiting(waiting));
        offer->addButton(tr("Import and Follow"), [this] { m_intake.acceptWaiting(); });
        connect(offer, &Banner::closed, this, [this] {
            for (const FoundTranscript &found : m_intake.waiting())
                m_declined << found.path;
        });
    }
}

/// Each once, since the search comes round every few seconds.
void ImportBanners::showUnreadable()
{
    const qsizetype known = m_unreadable.size();
    for (const SkippedSource &skipped : m_intake.unreadable())
        m_unreadable << skipped.source;
    if (m_unreadable.size() > known)
        showSkipped("unreadable", m_intake.unreadable());
}

void ImportBanners::askForPick(const ExportListing &listing)
{
    auto *picker = new ConversationPicker(listing.conversations, this);
    connect(picker, &QDialog::accepted, this, [this, picker, files = listing.files] {
        m_intake.importPicked(files, picker->pick());
    });
    picker->open();
}

void ImportBanners::showProgress()
{
    for (const char *key : {"offer", "outcome", "skipped"})
        dismiss(key);
    postProgress("importing", tr("Importing transcripts…"), m_intake.importJob());
}

void ImportBanners::showReport(const ImportReport &report)
{
    const int unchanged =
        int(std::ranges::count(report.runs, ImportedRun::Status::Unchanged, &ImportedRun::status));
    const int stored = int(report.runs.size()) - unchanged;
    QStringList sentences;
    if (stored > 0)
        sentences << tr("Imported %n transcript(s).", nullptr, stored);
    if (unchanged > 0)
        sentences << tr("%n transcript(s) had not changed.", nullptr, unchanged);

    if (report.stopped && report.stopped->code == ErrorCode::Cancelled) {
        sentences.prepend(tr("The import was cancelled."));
        post("outcome", Tone::Accent, sentences.join(' '));
    } else if (report.stopped) {
        sentences.prepend(tr("The import stopped: %1.").arg(report.stopped->message));
        post("outcome", Tone::Error, sentences.join(' '));
    } else if (!sentences.isEmpty()) {
        postSuccess("outcome", sentences.join(' '));
    }
    if (!report.skipped.isEmpty())
        showSkipped("skipped", report.skipped);
    if (report.hiddenFromGit)
        warnOfGitClean();
}

void ImportBanners::showSkipped(const QString &key, const QList<SkippedSource> &skipped)
{
    constexpr qsizetype named = 3;
    QStringList lines;
    for (const SkippedSource &source : skipped)
        lines << lineOf(source);
    const QString title = tr("Skipped %n file(s):", nullptr, int(skipped.size()));
    Banner *posted = post(key, Tone::Warning, title + '\n' + lines.mid(0, named).join('\n'));
    if (lines.size() <= named)
        return;
    posted->addButton(tr("Show All"), [this, title, lines] {
        auto *dialog = new QDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Skipped Files"));
        dialog->resize(window()->size() * 0.7);
        auto *list = new CodeView;
        list->setLineWrapMode(QPlainTextEdit::WidgetWidth);
        list->setText(lines.join('\n'));
        columnLayout(dialog)->addWidget(list);
        dialog->show();
    });
}

void ImportBanners::warnOfGitClean()
{
    post("hidden", Tone::Warning,
         tr("Runs are kept in the project's .ctx folder, which git now ignores. “git clean -x” "
            "would delete it."));
}

} // namespace cairn
