#pragma once

#include "frontend/race.h"
#include "handles/handles.h"
#include "screens/play/banner.h"
#include "widgets/page.h"

#include <QElapsedTimer>
#include <QTimer>

#include <array>

class BoardCover;
class InventoryBar;
class LineLabel;
class Notice;
class PlayBoard;
class QLabel;
class RacerKeys;
class RacerScore;
class Sounds;

using Race = Handle<mz_race, mz_race_free>;

// Feeds two players' keys and the time to a race, and shows what follows.
class RacePage : public Page
{
    Q_OBJECT

public:
    explicit RacePage(Sounds &sounds, QWidget *parent = nullptr);

    // `name` is for the title. `assumed` is what reading a file took for granted.
    void run(Race race, const QString &name, const QStringList &assumed = {});
    const mz_race *race() const { return m_race.get(); }
    mz_race_status status() const { return mz_race_status_of(race()); }
    // The page's timer calls this with the time that it measured.
    void passTime(qint64 ms);

    void applyPreferences() override;
    QString title() const override;
    BoardView *board() const override;
    QList<BoardView *> boardsToZoom() const override;

protected:
    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    // What the page shows of one player.
    struct Side {
        RacerScore *score;
        InventoryBar *inventory;
        PlayBoard *board;
        RacerKeys *keys;
        LineLabel *tip;
    };

    void layOut();
    void beginRound();
    void arrangeBoards();
    void choose(const QString &id);
    void setPaused(bool paused);
    void syncClock();
    void react(const mz_race_events &events);
    void showBanner();
    void refresh();

    Sounds &m_sounds;
    Race m_race;
    QString m_name;
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;

    std::array<Side, MZ_RACERS> m_sides{};
    QAction *m_pause;
    QWidget *m_boards, *m_foot;
    QLabel *m_count;
    Notice *m_notice;
    BoardCover *m_cover;
    Banner *m_banner;
};
