#pragma once

#include <QObject>

class HomePage;
class MainWindow;
class MenuBar;
class Opener;
class PageStack;
class QAction;
class QMenu;

// Fills the File menu, and gives Home its buttons for the same actions.
class FileMenu : public QObject
{
    Q_OBJECT

public:
    FileMenu(MainWindow *window, MenuBar &menus, PageStack *pages, HomePage *home, Opener *opener);

    // Those that the editor shows on its tool bar.
    const QList<QAction *> &editorShortcuts() const { return m_editorShortcuts; }

private:
    void fillRecentMenu(QMenu *menu);

    Opener *m_opener;
    QList<QAction *> m_editorShortcuts;
};
