#pragma once

#include <QKeySequence>
#include <QWidget>

class BoardView;
class GameButton;
class QMenu;

// A page of the main window. Direction keys move between its buttons, and Esc leads back.
class Page : public QWidget
{
    Q_OBJECT

public:
    explicit Page(QWidget *parent = nullptr);

    // What the window's title says before the program's name.
    virtual QString title() const { return {}; }
    // What is printed and exported, and gives the page its colour.
    virtual BoardView *board() const { return nullptr; }
    // What the View menu zooms. It asks again when the title changes.
    virtual QList<BoardView *> boardsToZoom() const
    {
        return board() ? QList{board()} : QList<BoardView *>();
    }
    // In the File menu while the page shows.
    virtual QList<QAction *> fileActions() const { return {}; }
    // After the Settings dialog.
    virtual void applyPreferences() {}
    // Asks the player, if leaving would lose something.
    virtual bool mayLeave() { return true; }

    // Before the maze is copied, printed or exported. If it may not be, the page says why.
    virtual bool mayExport() { return true; }
    // Before the whole maze is shown elsewhere. Asks the player, if that would count as help.
    virtual bool mayReveal(bool /*withRoute*/) { return true; }
    // In the menu bar while the page shows.
    const QList<QMenu *> &menus() const { return m_menus; }

    // The colour of the page that a widget is, or is on. It goes by the look of the page's maze.
    static QColor backdropBehind(const QWidget &widget);

signals:
    void titleChanged();
    void backRequested();

protected:
    QMenu *addMenu(const QString &title);
    GameButton *makeBackButton();

    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void moveFocus(QPoint direction);

    QList<QMenu *> m_menus;
};
