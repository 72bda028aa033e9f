#pragma once

#include "frontend/little_mouse.h"
#include "widgets/board/play_board.h"

// A board with big cells that cannot be zoomed or panned away, and on which every button leads the mouse. It
// also shows the hand and the celebration.
class LittleBoard : public PlayBoard
{
    Q_OBJECT

public:
    explicit LittleBoard(QWidget *parent = nullptr);

    void showMaze(mz_match *match);
    void showStatus(const mz_little_mouse &little);
    const std::optional<mz_hand> &hand() const { return m_hand; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void enlarge();
    void updateHand();
    void paintHand(QPainter &painter, const mz_hand &hand) const;
    void paintCelebration(QPainter &painter) const;

    std::optional<mz_hand> m_hand;
    qreal m_celebration = 0; // from 0 for none to 1
};
