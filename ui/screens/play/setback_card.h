#pragma once

#include "render/sprites.h"

#include <QWidget>

class GameButton;
class QLabel;

// A small card over the board, for a mouse that is caught or stuck. It leaves the keys to the page.
class SetbackCard : public QWidget
{
    Q_OBJECT

public:
    struct Content {
        Sprites::Mood mood = Sprites::Mood::Sad;
        QString text, remedy;
    };

    explicit SetbackCard(QWidget *board);

    void present(const Content &content, bool atTop);

signals:
    void remedyChosen();

protected:
    bool eventFilter(QObject *board, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void place();

    Sprites::Mood m_mood = Sprites::Mood::Sad;
    bool m_atTop = false;
    QLabel *m_text;
    GameButton *m_remedy;
};
