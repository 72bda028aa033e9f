#pragma once

#include <QObject>

class HomePage;
class MainWindow;
class MenuBar;
class Opener;
class PageStack;
class QAction;
class QMenu;

// Fills the File and Go menus, and gives Home its buttons for the same actions.
class WindowActions : public QObject
{
    Q_OBJECT

public:
    WindowActions(MainWindow *window, MenuBar &menus, PageStack *pages, HomePage *home, Opener *opener);

    QList<QAction *> editorToolBarActions() const { return {m_create, m_open}; }

private:
    void fillGoMenu(QMenu *go);
    void fillFileMenu(MenuBar &menus);
    void fillRecentMenu(QMenu *menu);

    MainWindow *m_window;
    PageStack *m_pages;
    HomePage *m_home;
    Opener *m_opener;
    QAction *m_create = nullptr, *m_open = nullptr, *m_worksheets = nullptr, *m_settings = nullptr,
            *m_quit = nullptr;
    QAction *m_editor = nullptr, *m_watch = nullptr, *m_micromouse = nullptr;
};
