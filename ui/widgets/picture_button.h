#pragma once

#include "widgets/game_button.h"

#include <functional>

// A button that is mostly picture, with its text below. It fills the room that it is given.
class PictureButton : public GameButton
{
    Q_OBJECT

public:
    using Picture = std::function<void(QPainter &, const QRectF &)>;

    PictureButton(const QString &text, Picture picture, Look look = Look::Small, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {130, 120}; }
    QSize minimumSizeHint() const override { return {40, 40}; }

protected:
    void paintFace(QPainter &painter, const QRectF &face) override;

private:
    Picture m_picture;
};
