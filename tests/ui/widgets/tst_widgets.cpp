#include "ui/support/windows.h"
#include "ui/widgets/taskdialog.h"

#include "model/common/formats.h"
#include "model/common/job.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rememberedsplitter.h"

#include <QClipboard>
#include <QPushButton>
#include <QTextDocumentFragment>
#include <QThread>

#include <cmath>

using namespace cairn;
using namespace cairn::testing;

namespace {

/// As WCAG 2 defines it.
double contrastBetween(const QColor &a, const QColor &b)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
               + 0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

} // namespace

class TestWidgets : public QObject
{
    Q_OBJECT

private slots:
    void everyTextIsLegible()
    {
        for (const QPalette &palette : {lightPalette(), darkPalette()}) {
            const Theme theme(palette);
            QList<QColor> texts;
            QList<QColor> grounds{palette.base().color(), palette.window().color(),
                                  theme.selection()};
            for (int tone = 0; tone <= int(Tone::Special); ++tone) {
                texts += theme.color(Tone(tone));
                grounds += theme.background(Tone(tone));
                QCOMPARE_GE(contrastBetween(theme.color(Tone::Plain), theme.emphasis(Tone(tone))),
                            4.5);
            }
            for (int kind = 0; kind <= int(TokenKind::Comment); ++kind)
                texts += theme.syntax(TokenKind(kind));
            for (const QColor &text : std::as_const(texts)) {
                for (const QColor &ground : std::as_const(grounds))
                    QVERIFY2(contrastBetween(text, ground) >= 4.5,
                             qPrintable(text.name() + ground.name()));
            }
            QCOMPARE_GE(
                contrastBetween(palette.highlightedText().color(), palette.highlight().color()),
                4.5);
        }
    }

    void iconsFollowTheTheme()
    {
        const QIcon dot = themedIcon("circle-fill");
        useAppearance(Appearance::Dark);
        const QColor inDark = dot.pixmap(32).toImage().pixelColor(16, 16);
        useAppearance(Appearance::Light);
        QCOMPARE(inDark, darkPalette().text().color());
        QCOMPARE(dot.pixmap(32).toImage().pixelColor(16, 16), lightPalette().text().color());
    }

    void keepsMarkupAsText()
    {
        QWidget pane;
        auto *banners = new BannerStack;
        auto *empty = new EmptyState;
        auto *column = columnLayout(&pane);
        column->addWidget(banners);
        column->addWidget(new ElidedLabel(hostileText));
        column->addWidget(empty, 1);
        for (const Tone tone : {Tone::Accent, Tone::Success, Tone::Warning, Tone::Error})
            banners->post(QString::number(int(tone)), tone, hostileText)->addButton("Act", [] {});
        banners->banner(QString::number(int(Tone::Accent)))->setProgress(1, 3);
        empty->setContent("inbox", hostileText, hostileText);
        empty->addButton("Import", [] {});
        showWindow(pane);
        saveShots(pane, "banners");

        QCOMPARE(labelsOf(pane).split('\n'), QStringList(7, hostileTextShown));
        for (const QLabel *label : pane.findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        QCOMPARE(QTextDocumentFragment::fromHtml(formats::plainToolTip(hostileText)).toPlainText(),
                 hostileTextShown);
        QCOMPARE(formats::menuText("R&D"), "R&&D");
    }

    void aBannerReplacesItsNamesake()
    {
        BannerStack banners;
        banners.post("import", Tone::Accent, "first");
        banners.postError("import", {ErrorCode::Io, "second"});
        QCOMPARE(labelsOf(banners), "Second.");
        buttonNamed(banners, "Dismiss")->click();
        QVERIFY(!banners.banner("import"));
    }

    void aProgressBannerStopsItsJob()
    {
        BannerStack banners;
        Job job;
        bool stopped = false;
        job.start(
            [](const Progress &progress) {
                while (progress.check())
                    QThread::msleep(1);
                return true;
            },
            [&stopped](bool value) { stopped = value; });
        banners.postProgress("work", "Working", job);
        buttonNamed(banners, "Cancel")->click();
        QTRY_VERIFY(stopped);
        QVERIFY(!banners.banner("work"));
    }

    void aWorkingDialogOffersOnlyCancel()
    {
        struct Saving : TaskDialog
        {
            Saving() : TaskDialog("Saving", nullptr)
            {
                connect(addButtons("Save"), &QPushButton::clicked, this, [this] {
                    run([] { return Result<void>(Error{ErrorCode::Io, "the disk is full"}); },
                        [](const Result<void> &) {});
                });
            }
        } dialog;
        dialog.show();
        buttonNamed(dialog, "Save")->click();
        QVERIFY(!buttonNamed(dialog, "Save")->isEnabled());
        QVERIFY(buttonNamed(dialog, "Cancel")->isEnabled());
        QTRY_VERIFY(labelsOf(dialog).contains("disk is full"));
        QVERIFY(buttonNamed(dialog, "Save")->isEnabled());
    }

    void aShortHashCopiesInFull()
    {
        HashLabel label;
        label.setId(ObjectId::of("a"));
        label.click();
        QCOMPARE(label.text(), ObjectId::of("a").shortHex());
        QCOMPARE(QGuiApplication::clipboard()->text(), ObjectId::of("a").hex());
    }

    void splitterStartsWhereItWasLeft()
    {
        const auto firstWidth = [](const QString &name, int dragTo = 0) {
            RememberedSplitter splitter(name, Qt::Horizontal,
                                        {{new QWidget, 50}, {new QWidget, 50}});
            showWindow(splitter);
            if (dragTo > 0) {
                splitter.setSizes({dragTo, splitter.width() - splitter.handleWidth() - dragTo});
                emit splitter.splitterMoved(dragTo, 1);
            }
            return splitter.sizes().first();
        };
        QCOMPARE(firstWidth("dragged", 200), 200);
        QCOMPARE(firstWidth("dragged"), 200);
        QVERIFY(firstWidth("untouched") > 600);
    }
};

CAIRN_TEST(TestWidgets);
#include "tst_widgets.moc"
