#pragma once

#include "widgets/board/board_view.h"
#include "widgets/board/darkness.h"
#include "widgets/board/glide.h"

#include <QBasicTimer>
#include <QElapsedTimer>

// The maze with the mouse, its trail, the ghost and any help on it.
class PlayBoard : public BoardView
{
    Q_OBJECT

public:
    explicit PlayBoard(QWidget *parent = nullptr);

    // The match must outlive its showing. Call it again after a retry.
    void setMatch(const Match &match);
    // After every command, and whenever time has passed.
    void gameChanged(mz_events events);

    // The whole route stays; a hint goes when the mouse leaves it or comes to its end.
    void showRoute(Route route);
    void showHint(Route route);
    const maze_route *shownHelp() const { return m_help.get(); }
    std::optional<QPointF> ghostPosition() const;

    // One frame of animation.
    void advance(qreal ms);

signals:
    void pointedAt(QPointF point);
    void markerAskedFor(mz_cell cell);

protected:
    void paintOverlay(QPainter &painter, const QRectF &area) override;
    QPointF pointOfInterest() const override;
    void pointerPressed(QPointF point, QMouseEvent *event) override;
    void pointerMoved(QPointF point, QMouseEvent *event) override;
    void timerEvent(QTimerEvent *event) override;

private:
    const mz_game &game() const { return *m_match->game; }
    bool isDark() const;
    bool isGhostRunning() const;
    void paintTrail(QPainter &painter, const QRectF &area) const;
    void paintGhost(QPainter &painter) const;
    qreal mouseSize() const;
    QRectF areaRound(QPointF mouse) const;
    bool isOnHint() const;

    const Match *m_match = nullptr;
    Glide m_glide;
    Darkness m_darkness;
    qreal m_ghostSteps = 0;
    Route m_help;
    size_t m_helpMoves = 0;
    QBasicTimer m_frames;
    QElapsedTimer m_sinceFrame;
};
