#pragma once

#include "board/board_view.h"
#include "board/glide.h"

#include <QBasicTimer>
#include <QElapsedTimer>

// The maze with the mouse, its trail and any help on it.
class PlayBoard : public BoardView
{
    Q_OBJECT

public:
    explicit PlayBoard(QWidget *parent = nullptr);

    // The game must outlive its showing. Call it again after a retry.
    void setGame(const mz_game *game);
    void gameChanged(mz_events events);

    // The whole route stays; a hint goes when the mouse leaves it or comes to its end.
    void showRoute(Route route);
    void showHint(Route route);
    const maze_route *shownHelp() const { return m_help.get(); }

    // One frame of animation.
    void advance(qreal ms);

signals:
    void pointedAt(QPointF point);

protected:
    void paintOverlay(QPainter &painter, const QRectF &area) override;
    QPointF pointOfInterest() const override;
    void pointerPressed(QPointF point, QMouseEvent *event) override;
    void pointerMoved(QPointF point, QMouseEvent *event) override;
    void timerEvent(QTimerEvent *event) override;

private:
    void paintTrail(QPainter &painter, const QRectF &area) const;
    qreal mouseSize() const;
    QRectF mouseArea() const;
    bool isOnHint() const;

    const mz_game *m_game = nullptr;
    Glide m_glide;
    Route m_help;
    size_t m_helpMoves = 0;
    QBasicTimer m_frames;
    QElapsedTimer m_sinceFrame;
};
