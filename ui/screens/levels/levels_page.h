#pragma once

#include "widgets/page.h"

class LevelTab;
class Progress;
class QLabel;
class QStackedWidget;

// The map, and what it leads to: each pack's chooser, My mazes and the wardrobe.
class LevelsPage : public Page
{
    Q_OBJECT

public:
    explicit LevelsPage(Progress &progress, QWidget *parent = nullptr);

    QString title() const override { return tr("Levels"); }
    // The maze, and so the tab, that has the focus when the page next shows. False if no tab holds it.
    bool select(const QString &path);
    void showMap();
    void showMyMazes();

signals:
    void levelChosen(const QString &path);
    void editChosen(const QString &path);
    // From the empty My mazes.
    void drawRequested();
    void packRequested();
    void endingChosen();
    void fileGone(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int addTab(const QString &name, LevelTab *tab);
    GameButton *addTabButton(const char *id, const QString &name, LevelTab *tab);
    LevelTab *tab(int index) const;
    void showTab(int index);
    void goBack();
    void playNextUnfinished();

    Progress &m_progress;
    QStackedWidget *m_stack;
    QLabel *m_heading, *m_summary;
    GameButton *m_back, *m_play, *m_myMazes, *m_wardrobe;
};
