// The Qt application, which starts as light as it can be.
#pragma once

#include <QCoreApplication>

#include <memory>

class Application
{
public:
    Application(int &argc, char **argv);
    ~Application();
    Q_DISABLE_COPY_MOVE(Application)

    // Call before drawing text. It needs no display.
    static void loadFonts();

private:
    int &m_argc;
    char **m_argv;
    std::unique_ptr<QCoreApplication> m_application;
};
