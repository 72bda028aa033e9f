#pragma once

#include "frontend/little_mouse.h"
#include "handles/handles.h"
#include "widgets/page.h"

#include <QElapsedTimer>
#include <QTimer>

class BoardCover;
class CheeseTray;
class LittleBoard;
class Sounds;

// Little Mouse: a maze, the cheeses eaten and a way home, with no words.
class LittlePage : public Page
{
    Q_OBJECT

public:
    explicit LittlePage(Sounds &sounds, QWidget *parent = nullptr);

    // Begins afresh at the player's size. If it cannot, it says why, and the page must not be shown.
    bool start(quint64 seed);
    mz_little_status status() const { return mz_little_status_of(m_little.get()); }
    void passTime(qint64 ms);
    QString title() const override { return tr("Little Mouse"); }

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    void syncClock();
    void react(mz_events events);

    Sounds &m_sounds;
    Handle<mz_little_mouse, mz_little_free> m_little;
    mz_little_status m_shown{};
    LittleBoard *m_board;
    BoardCover *m_cover;
    CheeseTray *m_tray;
    QTimer m_ticks;
    QElapsedTimer m_sinceTick;
};
