#pragma once

#include "screens/play/banner.h"
#include "screens/play/play_hud.h"
#include "storage/match_keeper.h"
#include "widgets/page.h"

#include <QElapsedTimer>
#include <QTimer>

class PlayBoard;
class Progress;
class Sounds;

// Feeds keys, the pointer and time to a game, and shows what follows.
class PlayPage : public Page
{
    Q_OBJECT

public:
    PlayPage(Progress &progress, Sounds &sounds, QWidget *parent = nullptr);

    // Takes a prepared match, which may be under way.
    void play(Match match);
    const Match &match() const { return m_match; }
    const mz_game &game() const { return *m_match.game; }

    // The page's timer calls this with the time that it measured.
    void passTime(qint64 ms);

    // So that a game left in mid-run can be found on disk.
    void waitUntilSaved() { m_keeper.waitUntilSaved(); }

    void applyPreferences() override;
    QString title() const override;
    BoardView *board() const override;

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
    QList<QAction *> createActions();
    void begin();
    void showBanner(const Banner::Content &content);
    void hideBanner();
    void retry();
    void choose(const QString &id);
    void setPaused(bool paused);
    void help(bool wholeWay);
    void settleClock();
    void react(mz_events events);
    void finish();
    void saveRun();
    void refresh();

    MatchKeeper m_keeper;
    Sounds &m_sounds;
    Match m_match;
    mz_key_repeat m_pilot{};
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
    quint32 m_savedAtMs = 0; // on the game's clock
    QString m_news;          // stands in for the tip until the next move

    PlayBoard *m_board;
    Banner *m_banner;
    PlayHud m_hud{};
    QAction *m_pause = nullptr, *m_hint = nullptr, *m_showWay = nullptr, *m_claim = nullptr;
    QAction *m_stepBack = nullptr, *m_marker = nullptr;
    QAction *m_retry = nullptr, *m_reset = nullptr, *m_options = nullptr, *m_edit = nullptr,
            *m_copyId = nullptr;
};
