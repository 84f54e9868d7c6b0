#include "support/testing.h"

#include "engine/base/language.h"
#include "model/common/formats.h"
#include "model/common/link.h"

using namespace cairn;

class TestHumanFormats : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { useLanguage(Language::English); }

    void shortensCounts()
    {
        QCOMPARE(formats::compactCount(999), "999");
        QCOMPARE(formats::compactCount(12'340), "12.3k");
        QCOMPARE(formats::compactCount(123'400), "123k");
        QCOMPARE(formats::compactCount(999'900), "1.0M");
        useLanguage(Language::BrazilianPortuguese);
        QCOMPARE(formats::compactCount(1'200'000), "1,2 mi");
    }

    void saysHowLongAgo()
    {
        const QDateTime now(QDate(2026, 3, 10), QTime(15, 0));
        QCOMPARE(formats::relativeTime(now.addSecs(-20), now), "just now");
        QCOMPARE(formats::relativeTime(now.addSecs(-300), now), "5 min ago");
        QCOMPARE(formats::relativeTime(now.addSecs(-9 * 3600), now), "9 h ago");
        QCOMPARE(formats::relativeTime(now.addDays(-1), now), "yesterday");
        QCOMPARE(formats::relativeTime(now.addDays(-8), now), "Mar 2");
        QCOMPARE(formats::relativeTime(now.addYears(-1), now), "Mar 10, 2025");
        QCOMPARE(formats::relativeTime(now.addDays(2), now), "Mar 12");
        QCOMPARE(formats::relativeTime({}, now), "");
    }

    void spellsDurations()
    {
        QCOMPARE(formats::duration(350), "350 ms");
        QCOMPARE(formats::duration(245'000), "4 min 5 s");
        QCOMPARE(formats::duration(7'800'000), "2 h 10 min");
    }

    void readsLinks()
    {
        const ObjectId id = ObjectId::of("a");
        QCOMPARE(Link::fromUrl(QString("ctx://" + id.hex())), Link::toPack(id));
        QCOMPARE(Link::fromUrl(QString(" CTX://" + id.hex().toUpper() + "/\r\n")),
                 Link::toPack(id));
        QVERIFY(!Link::fromUrl(QString("ctx://" + id.hex() + "/../x")));
        QVERIFY(!Link::fromUrl(id.hex()));
    }
};

CAIRN_TEST(TestHumanFormats);
#include "tst_humanformats.moc"
