#pragma once

#include "frontend/match_view.h"
#include "widgets/board/board_view.h"

#include <QBasicTimer>
#include <QElapsedTimer>

#include <optional>

class FirstPersonView;

// The maze with the mouse, its trail, the ghost and any help on it. In first person that view covers it,
// until the cheese is reached.
class PlayBoard : public BoardView
{
    Q_OBJECT
public:
    explicit PlayBoard(QWidget *parent = nullptr);

    // The match must outlive its showing. Call it again after a retry.
    void setMatch(mz_match *match);
    // After every command, and whenever time has passed.
    void matchChanged(mz_events events);
    // One frame of animation.
    void advance(qreal ms, mz_events events = 0);
    bool isMoving() const { return m_frames.isActive(); }
    // Zooms out smoothly until the whole maze shows.
    void drawBack();
    std::optional<QPointF> ghostPosition() const;

signals:
    void pressedAt(QPointF point);
    void draggedTo(QPointF point);
    void releasedAt(QPointF point);
    // See mz_repaint.
    void cued(mz_events cues);
    void cameToRest();
    void markerAskedFor(QPointF point);
    void steered(mz_direction direction);

protected:
    void paintOverlay(const mz_scene *scene) override;
    QPointF pointOfInterest() const override;
    void pointerPressed(QPointF point, QMouseEvent *event) override;
    void pointerMoved(QPointF point, QMouseEvent *event) override;
    void pointerReleased(QPointF point, QMouseEvent *event) override;
    void timerEvent(QTimerEvent *event) override;

private:
    void showFirstPerson(const mz_match *match);

    FirstPersonView *m_firstPerson = nullptr;
    Handle<mz_match_view, mz_match_view_free> m_view;
    QBasicTimer m_frames, m_drawingBack;
    QElapsedTimer m_sinceFrame;
};
