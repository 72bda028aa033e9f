#pragma once

#include "frontend/first_person.h"
#include "handles/handles.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

// Shows the pixels that the core paints through the mouse's eyes, with a compass and a small map over them.
class FirstPersonView : public QWidget
{
    Q_OBJECT

public:
    // The match must outlive it.
    FirstPersonView(const mz_match *match, QWidget *parent);

    // After every command with no time, and for one frame of animation.
    void advance(qreal ms, mz_events events = 0);
    const mz_first_person_status &status() const { return m_status; }

signals:
    // The pointer stands in for a direction key.
    void steered(mz_direction direction);
    // The mouse has been seen to reach the cheese.
    void arrived();

protected:
    void paintEvent(QPaintEvent *event) override;
    void hideEvent(QHideEvent * /*event*/) override { m_pixels = {}; }
    void timerEvent(QTimerEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    // The board underneath must not take these.
    void mouseMoveEvent(QMouseEvent * /*event*/) override {}
    void mouseReleaseEvent(QMouseEvent * /*event*/) override {}
    void wheelEvent(QWheelEvent * /*event*/) override {}

private:
    void paintCompass(QPainter &painter, const QRectF &area) const;
    void paintMap(QPainter &painter, const QRectF &area) const;

    const mz_match *m_match;
    Handle<mz_first_person, mz_first_person_free> m_view;
    mz_first_person_status m_status{};
    QImage m_pixels;
    QBasicTimer m_frames;
    QElapsedTimer m_sinceFrame;
};
