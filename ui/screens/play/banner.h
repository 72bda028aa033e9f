#pragma once

#include "render/sprites.h"

#include <QVariantAnimation>
#include <QWidget>

class GameButton;
class QLabel;

// A card that drops in over the board when a game is won, lost or paused.
class Banner : public QWidget
{
    Q_OBJECT

public:
    struct Choice {
        QString id, text;
    };
    struct Content {
        Sprites::Mood mood = Sprites::Mood::Happy;
        QString heading, detail;
        int stars = 0;
        bool hidesBoard = false;
        QList<Choice> choices; // the first takes the focus
        bool atSide = false;   // leaving the board in plain view
    };

    explicit Banner(QWidget *parent = nullptr);

    void present(const Content &content);
    const Content &content() const { return m_content; }
    // The width that the board should leave free on its right.
    int roomWanted() const;
    bool isArriving() const { return m_arrival.state() == QAbstractAnimation::Running; }

signals:
    void chosen(const QString &id);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeCard();
    void paintConfetti(QPainter &painter) const;

    Content m_content;
    qreal m_progress = 1;
    QVariantAnimation m_arrival;
    QWidget *m_card;
    QLabel *m_heading, *m_detail;
    QList<GameButton *> m_buttons;
};
