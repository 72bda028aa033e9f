#pragma once

#include "render/sprites.h"

#include <QVariantAnimation>
#include <QWidget>

class GameButton;
class LineLabel;
class QLabel;

// A strip that takes the place of the buttons under the board, to tell of a win, a loss, a setback or a
// pause. So it hides none of the maze, and does not move it.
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
        QList<Choice> choices; // the first is the usual one
        bool takesFocus = true;
        MouseLook look = MouseLook::current();
    };

    explicit Banner(QWidget *parent = nullptr);

    void present(const Content &content);
    void setDetail(const QString &detail);
    const Content &content() const { return m_content; }
    bool isArriving() const { return m_arrival.state() == QAbstractAnimation::Running; }
    // The same whatever it says.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    bool hasHeightForWidth() const override { return false; }

signals:
    void chosen(const QString &id);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void leaveRoomForPortrait();

    Content m_content;
    qreal m_progress = 1;
    QVariantAnimation m_arrival;
    LineLabel *m_heading;
    QLabel *m_detail;
    QList<GameButton *> m_buttons;
};
