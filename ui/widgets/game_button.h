#pragma once

#include <QAbstractButton>
#include <QVariantAnimation>

// A chunky button that bounces and clicks. It leaves the arrow keys to its page.
class GameButton : public QAbstractButton
{
    Q_OBJECT

public:
    enum class Look { Small, Large, Primary };

    explicit GameButton(const QString &text, Look look = Look::Small, QWidget *parent = nullptr);
    // Follows an action's text, icon, tip and state, and triggers it.
    explicit GameButton(QAction *action, QWidget *parent = nullptr);

    QSize sizeHint() const override;
    qreal bounceScale() const { return m_scale; }

protected:
    // `face` is the button's top, which sinks when it is pressed.
    virtual void paintFace(QPainter &painter, const QRectF &face);

    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void bounce();
    int iconRoom() const;

    Look m_look;
    qreal m_scale = 1;
    QVariantAnimation m_bounce;
};
