#pragma once

#include <QVariantAnimation>
#include <QWidget>

// What lies over the board: confetti for a moment after a win, or the sleeping mouse that hides a paused
// maze.
class BoardCover : public QWidget
{
    Q_OBJECT

public:
    explicit BoardCover(QWidget *parent = nullptr);

    void throwConfetti();
    void hideBoard();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QVariantAnimation m_fall;
};
