#pragma once

#include "widgets/page.h"

class LevelTab;
class Progress;
class QBoxLayout;
class QLabel;
class QStackedWidget;

// The level chooser.
class LevelsPage : public Page
{
    Q_OBJECT

public:
    explicit LevelsPage(Progress &progress, QWidget *parent = nullptr);

    QString title() const override { return tr("Levels"); }
    // The maze, and so the tab, that has the focus when the page next shows. False if no tab holds it.
    bool select(const QString &path);

signals:
    void levelChosen(const QString &path);
    void editChosen(const QString &path);
    // From the empty My mazes.
    void drawRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void addTab(const char *id, const QString &name, LevelTab *tab);
    LevelTab *tab(int index) const;
    void showTab(int index);

    QBoxLayout *m_tabRow;
    QList<GameButton *> m_tabButtons;
    QStackedWidget *m_stack;
    QLabel *m_summary;
};
