#pragma once

#include <QMenuBar>

class Page;
class Sounds;

// File, Go, the current page's own menus, View, Sound and Help. The window fills File and Go.
class MenuBar : public QMenuBar
{
    Q_OBJECT

public:
    MenuBar(Sounds &sounds, QWidget *window);

    QMenu *fileMenu() const { return m_file; }
    QMenu *goMenu() const { return m_go; }
    QAction *howToPlayAction() const { return m_howToPlay; }
    QAction *aboutAction() const { return m_about; }
    // A page's own file actions go at the end of what the File menu holds now.
    void markPlaceForPageActions();
    void setPage(Page *page);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void fillViewMenu();
    void enableZoom();
    void fillSoundMenu(QMenu *menu, Sounds &sounds);
    void showAbout();

    QMenu *m_file, *m_go, *m_view;
    QAction *m_howToPlay = nullptr, *m_about = nullptr, *m_afterPageActions = nullptr;
    QList<QAction *> m_zoomActions;
    Page *m_page = nullptr;
};
