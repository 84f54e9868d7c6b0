#pragma once

#include "engine/base/objectid.h"
#include "engine/base/result.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <functional>

namespace cairn::testing {

/// Gives the process and its children an empty home and a clean environment, so that no test can
/// reach the real user's transcripts, settings or keys. Make it first thing in main().
class ScratchHome
{
public:
    ScratchHome();

private:
    QTemporaryDir m_folder;
};

/// Runs the class that the first argument names, or all; other arguments go to Qt Test.
int runTests();
bool registerTest(const char *name, QObject *(*create)());

/// A path under ../shared/fixtures, or under CAIRN_FIXTURES if that is set.
QString fixture(const QString &path = {});
/// True if the fixtures are there. If not, and CAIRN_REQUIRE_FIXTURES is set, the run ends.
bool hasFixtures();
/// The rows of a tab-separated file.
QList<QStringList> tableOf(const QString &path);

/// Empty if the file cannot be read.
QByteArray contentsOf(const QString &path);
/// Writes a file, and the folders above it, even over a read-only one. Returns `path`.
QString plant(const QString &path, QByteArrayView bytes);
/// Every file below a folder, by its relative path.
QMap<QString, QByteArray> filesUnder(const QString &folder);
/// Copies files so that the copies can be written.
void copyFolder(const QString &from, const QString &to);

} // namespace cairn::testing

#define CAIRN_TEST(Class)                                                                          \
    [[maybe_unused]] static const bool registered##Class =                                         \
        cairn::testing::registerTest(#Class, []() -> QObject * { return new (Class); })

#define REQUIRE_FIXTURES()                                                                         \
    do {                                                                                           \
        if (!cairn::testing::hasFixtures())                                                        \
            QSKIP("../shared/fixtures is not there");                                              \
    } while (false)

/// Fails the test, with the error's message, unless the Result holds a value.
#define QVERIFY_OK(...)                                                                            \
    do {                                                                                           \
        const auto &verified_ = (__VA_ARGS__);                                                     \
        QVERIFY2(verified_, verified_ ? "" : qPrintable(verified_.error().message));               \
    } while (false)

#define QVERIFY_ERROR(result, expectedCode)                                                        \
    do {                                                                                           \
        const auto &refused_ = (result);                                                           \
        QVERIFY2(!refused_, "it succeeded");                                                       \
        QVERIFY2(refused_.error().code == (expectedCode), qPrintable(refused_.error().message));   \
    } while (false)

namespace cairn {

/// Lets QCOMPARE print ids.
inline char *toString(const ObjectId &id)
{
    return QTest::toString(id.hex());
}

} // namespace cairn
