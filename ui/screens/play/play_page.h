#pragma once

#include "screens/play/banner.h"
#include "screens/play/match_opener.h"
#include "screens/play/play_actions.h"
#include "screens/play/play_hud.h"
#include "widgets/page.h"

#include <QElapsedTimer>
#include <QTimer>

class BoardCover;
class PlayBoard;
class Sounds;

// Feeds keys, the pointer and time to a match, and shows what follows.
class PlayPage : public Page
{
    Q_OBJECT

public:
    PlayPage(GameStore &store, Sounds &sounds, QWidget *parent = nullptr);

    // The match may be under way. `assumed` is what reading its file took for granted.
    void play(Match match, const QStringList &assumed = {});
    const mz_match *match() const { return m_match.get(); }
    mz_match_status status() const { return mz_match_status_of(match()); }
    // If a match is under way.
    void pause();
    // The page's timer calls this with the time that it measured.
    void passTime(qint64 ms);

    void applyPreferences() override;
    QString title() const override;
    BoardView *board() const override;
    QList<BoardView *> boardsToZoom() const override;
    bool mayLeave() override;
    bool mayExport() override;
    bool mayReveal(bool withRoute) override;
    // Says that it will count as help, and asks whether to go on.
    static bool confirmHelp(QWidget *parent, bool withRoute);

signals:
    void nextRequested();
    void levelsRequested();
    void optionsRequested();
    void editRequested();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    void connectActions();
    void begin();
    void showBanner(const Banner::Content &content);
    void hideBanner();
    void retry();
    void choose(const QString &id);
    void setPaused(bool paused);
    void takeBack();
    // In play_page_first_person.cpp.
    void switchView();
    void steer(mz_direction direction);
    void claim();
    void help(mz_help kind);
    void recover();
    void showSetback();
    // Brings the clock up to date, gives the match a command, and shows what follows.
    void command(mz_events (*give)(mz_match *));
    void commandAt(mz_events (*give)(mz_match *, mz_point), QPointF point);
    // For work that needs the match to be left alone. False if it was cancelled, or failed and has said so.
    bool think(const std::function<maze_status(const maze_monitor *, maze_error *)> &work);
    void syncClock();
    void react(mz_events events);
    void finish();
    void followEndless(mz_events events);
    void copyDailyResult();
    void showButtons(const mz_match_status &now);
    void refresh();

    GameStore &m_store;
    Sounds &m_sounds;
    Match m_match;
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
    QString m_news; // stands in for the tip until the next move

    PlayBoard *m_board;
    Banner *m_banner;
    BoardCover *m_cover;
    PlayHud m_hud{};
    PlayActions m_actions{};
};
