#include "application.h"

#include "storage/pictures.h"
#include "text/language.h"

#include <QGuiApplication>

namespace
{
Application *current = nullptr;
}

Application::Application(int &argc, char **argv)
    : m_argc(argc), m_argv(argv), m_application(std::make_unique<QCoreApplication>(argc, argv))
{
    current = this;
    Pictures::setFontLoader(loadFonts);
}

Application::~Application()
{
    current = nullptr;
}

void Application::loadFonts()
{
    if (qobject_cast<QGuiApplication *>(current->m_application.get()))
        return;
#ifndef Q_OS_WIN // where the offscreen platform has no fonts, and the real one needs no display
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    // Only the program's name, or Qt would take options such as --title for its own.
    current->m_argc = 1;
    current->m_application.reset();
    current->m_application = std::make_unique<QGuiApplication>(current->m_argc, current->m_argv);
    applyLanguage(Language::System); // the translators went with the old application
}
