#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QMenu;
class QSlider;

// The buttons, keys and clock that step through an algorithm. The clock ticks only while it plays and is
// showing.
class Transport : public QWidget
{
    Q_OBJECT

public:
    explicit Transport(QMenu *menu, QWidget *parent = nullptr);

    // The step that the algorithm has really reached. It pauses at the end.
    void setPlace(quint64 step, bool atEnd);
    void setPlaying(bool playing);
    bool isPlaying() const { return m_clock.isActive(); }
    int stepsPerSecond() const;
    // The least of its speeds that is no slower.
    void setStepsPerSecond(int speed);

signals:
    void seekRequested(quint64 step);
    void speedChanged();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void addControls(QMenu *menu);
    void pauseAt(quint64 step);
    void tick();
    void showSpeed();

    QAction *m_play = nullptr;
    QList<QAction *> m_backwards, m_forwards;
    QSlider *m_speed;
    QLabel *m_speedText;
    QTimer m_clock;
    QElapsedTimer m_sinceTick;
    qreal m_stepsOwed = 0;
    quint64 m_step = 0;
    bool m_atEnd = false;
};
