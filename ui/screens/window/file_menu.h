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

    const QList<QAction *> &editorToolBarActions() const { return m_editorToolBarActions; }

private:
    void fillRecentMenu(QMenu *menu);

    Opener *m_opener;
    QList<QAction *> m_editorToolBarActions;
};
