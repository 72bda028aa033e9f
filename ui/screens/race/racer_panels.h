#pragma once

#include <QWidget>

// Above the board: a racer's mouse and name, and a cheese for each round that they have won.
class RacerScore : public QWidget
{
    Q_OBJECT

public:
    explicit RacerScore(int player, QWidget *parent = nullptr);

    void showScore(const QString &name, int wins, int winsNeeded);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_player, m_wins = 0, m_winsNeeded = 0;
};

// Below it: a racer's number, and the keys that steer.
class RacerKeys : public QWidget
{
    Q_OBJECT

public:
    explicit RacerKeys(int player, QWidget *parent = nullptr);

    // The mouse that these keys steer, which against the computer is always the first.
    void setMouse(int player);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_keys, m_mouse;
};
