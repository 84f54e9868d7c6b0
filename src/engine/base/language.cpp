#include "language.h"

#include "userfolders.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

#include <atomic>

namespace cairn {
namespace {

std::atomic<Language> installedLanguage = Language::English;

void replaceTranslator(QPointer<QTranslator> &translator, const QString &file)
{
    delete translator;
    translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

} // namespace

Language preferredLanguage()
{
    QString name = qEnvironmentVariable("CAIRN_LANG");
    if (name.isEmpty()) {
        const QSettings settings(userfolders::settingsFile(), QSettings::IniFormat);
        name = settings.value(languageSetting).toString();
    }
    if (name.isEmpty())
        name = QLocale::system().uiLanguages().value(0);
    return name.startsWith("pt", Qt::CaseInsensitive) ? Language::BrazilianPortuguese
                                                      : Language::English;
}

void useLanguage(Language language)
{
    static QPointer<QTranslator> ours;
    static QPointer<QTranslator> qts;
    installedLanguage = language;
    const QString name = language == Language::English ? "en" : "pt_BR";

    // The system's own formats are kept where it speaks the language: en_GB has its own dates.
    const QLocale locale(name);
    QLocale::setDefault(QLocale::system().language() == locale.language() ? QLocale::system()
                                                                          : locale);
    replaceTranslator(qts, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + name);
    replaceTranslator(ours, ":/translations/cairn_" + name);
}

Language currentLanguage()
{
    return installedLanguage;
}

} // namespace cairn
