#pragma once

#include "frontend/store.h"
#include "widgets/page.h"
#include "widgets/picture_button.h"

class MouseCard;
class QBoxLayout;
class RecentPanel;

// The first page: the game's name, a few large pictures to play by, and a quiet row of tools.
class HomePage : public Page
{
    Q_OBJECT

public:
    struct Ways {
        QAction *resume, *levels, *quick, *daily;
    };

    explicit HomePage(const mz_store *store, QWidget *parent = nullptr);

    // Continue shows only while its action is enabled, and names the run in the action's data.
    void setWaysToPlay(const Ways &ways);
    void addTool(const char *id, const QString &text, const QIcon &icon, QAction *action);
    // What is added next goes at the far end of the row.
    void addToolGap();

signals:
    void recentChosen(const QString &path);
    void littleMouseRequested();
    void moreGamesRequested();
    void playersRequested();

protected:
    bool event(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    PictureButton *addChoice(const char *id, const QString &text, const PictureButton::Picture &picture,
                             GameButton::Look look = GameButton::Look::Large);
    void onClick(GameButton *button, const std::function<void()> &act);
    void paintName(QPainter &painter, const QRectF &area) const;
    void refreshDaily();

    const mz_store *m_store;
    bool m_wonToday = false;
    int m_streak = 0;
    QWidget *m_name, *m_toolBar;
    QBoxLayout *m_middle, *m_choices;
    GameButton *m_continue, *m_levels, *m_quick, *m_daily;
    MouseCard *m_players;
    RecentPanel *m_recent;
};
