#include "targets.h"

#include "support/testing.h"

using namespace cairn;
using namespace cairn::testing;

/// The fuzzers' seeds and past findings, in every build.
class TestFuzzInputs : public QObject
{
    Q_OBJECT

private slots:
    void keepsEveryPromise_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QByteArray>("input");
        for (const QString &target : fuzz::targets.keys()) {
            const auto inputs = filesUnder(CAIRN_FUZZ_INPUTS "/" + target);
            QVERIFY2(!inputs.isEmpty(), qPrintable(target));
            for (const auto &[name, input] : inputs.asKeyValueRange())
                QTest::newRow(qPrintable(target + '/' + name)) << target << input;
        }
    }

    void keepsEveryPromise()
    {
        QFETCH(const QString, target);
        QFETCH(const QByteArray, input);
        QVERIFY_OK(fuzz::targets[target](input));
    }
};

CAIRN_TEST(TestFuzzInputs);
#include "tst_fuzzinputs.moc"
