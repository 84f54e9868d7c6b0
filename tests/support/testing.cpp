#include "testing.h"

#include "engine/base/language.h"

#include <testpaths.h>

#include <QDirIterator>
#include <QProcessEnvironment>
#include <QRegularExpression>

#include <map>

namespace cairn::testing {
namespace {

constexpr int skippedExitCode = 77;
bool missedFixtures = false;

std::map<QString, QObject *(*)()> &registry()
{
    static std::map<QString, QObject *(*)()> tests;
    return tests;
}

} // namespace

ScratchHome::ScratchHome()
{
    static const QRegularExpression kept(
        "^(PATH|PATHEXT|SystemRoot|ComSpec|TMPDIR|TEMP|TMP|DISPLAY|XAUTHORITY|(DY)?LD_.*|QT_.*"
        "|QTEST_.*|[A-Z]+SAN_OPTIONS|CAIRN_(FIXTURES|REQUIRE_FIXTURES|TEST_.*))$",
        QRegularExpression::CaseInsensitiveOption);
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys()) {
        if (!kept.match(name).hasMatch())
            qunsetenv(name.toLocal8Bit().constData());
    }
    for (const char *name : {"HOME", "USERPROFILE", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(m_folder.path()));
    qputenv("LANG", "C.UTF-8");
    qputenv("CAIRN_LANG", "en");
    qputenv("GIT_CONFIG_NOSYSTEM", "1");
}

int runTests()
{
    useLanguage(Language::English);
    QStringList arguments = QCoreApplication::arguments();
    const bool namesClass = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString wanted = namesClass ? "test" + arguments.takeAt(1).toLower() : QString();
    if (namesClass && !registry().contains(wanted)) {
        qCritical("There is no test class named %s", qPrintable(wanted));
        return 1;
    }

    int failures = 0;
    for (const auto &[name, create] : registry()) {
        if (!namesClass || name == wanted)
            failures += QTest::qExec(std::unique_ptr<QObject>(create()).get(), arguments);
    }
    // ctest hides the output of a test that passes, and with it the skips.
    return failures > 0 ? 1 : missedFixtures ? skippedExitCode : 0;
}

bool registerTest(const char *name, QObject *(*create)())
{
    if (!registry().emplace(QString(name).toLower(), create).second)
        qFatal("Two test classes are named %s", name);
    return true;
}

QString fixture(const QString &path)
{
    return QDir::cleanPath(qEnvironmentVariable("CAIRN_FIXTURES", CAIRN_FIXTURES) + '/' + path);
}

bool hasFixtures()
{
    if (QFileInfo(fixture()).isDir())
        return true;
    if (!qEnvironmentVariableIsEmpty("CAIRN_REQUIRE_FIXTURES"))
        qFatal("%s is required and is not there", qPrintable(fixture()));
    missedFixtures = true;
    return false;
}

QList<QStringList> tableOf(const QString &path)
{
    QList<QStringList> rows;
    for (const QString &line : QString::fromUtf8(contentsOf(path)).split('\n', Qt::SkipEmptyParts))
        rows += line.split('\t');
    return rows;
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString plant(const QString &path, QByteArrayView bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (file.exists())
        file.setPermissions(file.permissions() | QFile::WriteOwner);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.toByteArray()) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QMap<QString, QByteArray> filesUnder(const QString &folder)
{
    QMap<QString, QByteArray> files;
    QDirIterator entries(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QString path = entries.next();
        files.insert(QDir(folder).relativeFilePath(path), contentsOf(path));
    }
    return files;
}

void copyFolder(const QString &from, const QString &to)
{
    const QMap<QString, QByteArray> files = filesUnder(from);
    for (const auto &[path, bytes] : files.asKeyValueRange())
        plant(to + '/' + path, bytes);
}

} // namespace cairn::testing
