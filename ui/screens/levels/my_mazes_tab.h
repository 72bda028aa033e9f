#pragma once

#include "screens/levels/level_tab.h"

class MazeShelf;
class Progress;

// The mazes in the user's own folder, newest first.
class MyMazesTab : public LevelTab
{
    Q_OBJECT

public:
    explicit MyMazesTab(Progress &progress, QWidget *parent = nullptr);

    void refresh() override;
    QString summary() const override;
    bool select(const QString &path) override;

signals:
    void drawRequested();

private:
    QWidget *makeInvitation();

    MazeShelf *m_shelf;
    QWidget *m_invitation;
    QString m_selected;
};
