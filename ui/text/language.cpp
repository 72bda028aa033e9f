#include "text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace
{

constexpr QLatin1String translatorName("chinese");

// Qt 6.11's own catalogue lacks these, so ours has them.
[[maybe_unused]] constexpr const char *missingFromQt[] = {
    QT_TRANSLATE_NOOP("QFileDialog", "&Look in:"), QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:")};

// Whether Simplified Chinese comes before English among the user's languages.
bool systemPrefersChinese()
{
    const QString chosen = qEnvironmentVariable("MOUSEMAZE_LANGUAGE");
    const QStringList names = chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen};
    for (const QString &name : names) {
        const QLocale locale(name);
        if (locale.language() == QLocale::Chinese)
            return locale.script() == QLocale::SimplifiedHanScript;
        if (locale.language() == QLocale::English)
            return false;
    }
    return false;
}

void install(const QString &catalogue, const QStringList &folders)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    for (const QString &folder : folders)
        if (translator->load(catalogue, folder)) {
            QCoreApplication::installTranslator(translator);
            return;
        }
}

QLocale localeFor(bool chinese)
{
    const QLocale system = QLocale::system();
    if (chinese == (system.language() == QLocale::Chinese))
        return system;
    return chinese ? QLocale(QLocale::Chinese, QLocale::China) : QLocale(QLocale::English, QLocale::World);
}

} // namespace

void applyLanguage(Language language)
{
    const bool chinese =
        language == Language::System ? systemPrefersChinese() : language == Language::Chinese;
    QLocale::setDefault(localeFor(chinese));
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(translatorName));
    if (!chinese)
        return;
    const QStringList folders{QLibraryInfo::path(QLibraryInfo::TranslationsPath),
                              QCoreApplication::applicationDirPath() + "/translations",
                              QCoreApplication::applicationDirPath() + "/../Resources"};
    install("qtbase_zh_CN", folders);
    install("mousemaze_zh_CN", {":/translations"});
}
