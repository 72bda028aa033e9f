#pragma once

#include "screens/play/banner.h"
#include "screens/play/match_opener.h"
#include "screens/play/play_hud.h"
#include "widgets/page.h"

#include <QElapsedTimer>
#include <QTimer>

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
    QList<QAction *> createActions();
    void begin();
    void showBanner(const Banner::Content &content);
    void hideBanner();
    void retry();
    void choose(const QString &id);
    void setPaused(bool paused);
    void takeBack();
    void claim();
    void help(mz_help kind);
    void syncClock();
    void react(mz_events events);
    void finish();
    void refresh();

    GameStore &m_store;
    Sounds &m_sounds;
    Match m_match;
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
    QString m_news; // stands in for the tip until the next move

    PlayBoard *m_board;
    Banner *m_banner;
    PlayHud m_hud{};
    QAction *m_pause = nullptr, *m_hint = nullptr, *m_showWay = nullptr, *m_claim = nullptr;
    QAction *m_stepBack = nullptr, *m_marker = nullptr, *m_takeBack = nullptr;
    QAction *m_retry = nullptr, *m_reset = nullptr, *m_options = nullptr, *m_edit = nullptr,
            *m_copyId = nullptr;
};
