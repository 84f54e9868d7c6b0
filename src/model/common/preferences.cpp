#include "preferences.h"

#include "engine/base/userfolders.h"

#include <QCoreApplication>
#include <QSettings>
#include <QThreadPool>

namespace cairn::preferences {
namespace {

struct Remembered
{
    Remembered()
    {
        const QSettings settings(file, QSettings::IniFormat);
        for (const QString &key : settings.allKeys())
            values.insert(key, settings.value(key));
        writer.setMaxThreadCount(1); // keeps the writes in order
        qAddPostRoutine(flush);
    }

    QString file = userfolders::settingsFile();
    QVariantHash values;
    QThreadPool writer;
};

Remembered &remembered()
{
    static Remembered instance;
    return instance;
}

} // namespace

QVariant value(const QString &key, const QVariant &fallback)
{
    const QVariant found = remembered().values.value(key);
    return found.isValid() ? found : fallback;
}

void setValue(const QString &key, const QVariant &value)
{
    if (std::exchange(remembered().values[key], value) == value)
        return;
    remembered().writer.start([file = remembered().file, key, value] {
        QSettings settings(file, QSettings::IniFormat);
        if (value.isValid())
            settings.setValue(key, value);
        else
            settings.remove(key);
    });
}

void flush()
{
    remembered().writer.waitForDone();
}

} // namespace cairn::preferences
