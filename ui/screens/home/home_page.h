#pragma once

#include "handles/handles.h"
#include "widgets/game_button.h"
#include "widgets/page.h"

class QGridLayout;
class RecentPanel;

// The first page: the game's name and picture, and a button for each thing to do.
class HomePage : public Page
{
    Q_OBJECT

public:
    explicit HomePage(QWidget *parent = nullptr);

    // Small buttons go two to a row. A button shows only while its action is enabled.
    GameButton *addButton(const char *id, const QString &text, QAction *action, GameButton::Look look);

signals:
    void recentChosen(const QString &path);
    void littleMouseRequested();
    void playersRequested();

protected:
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void paintScene(QPainter &painter, const QRectF &area) const;

    QWidget *m_scene;
    RecentPanel *m_recent;
    QGridLayout *m_buttons;
    int m_gridCellsUsed = 0;
    Maze m_sceneMaze;
};
