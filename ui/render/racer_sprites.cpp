#include "render/racer_sprites.h"

#include "frontend/race.h"
#include "render/sketch.h"

namespace
{
void paintRacerShape(QPainter &painter, int player, qreal reach, const QColor &fill)
{
    const qreal half = player == 0 ? reach : 0.92 * reach, corner = player == 0 ? half : 0.3 * half;
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), corner, corner);
}
} // namespace

MouseLook RacerSprites::lookOf(int player)
{
    constexpr int ginger = 2, blue = 4;
    return {player == 0 ? ginger : blue, 0};
}

void RacerSprites::badge(QPainter &painter, QPointF centre, qreal size, int player)
{
    Sketch sketch(painter, centre, size);
    sketch.setOutline(Qt::white, 8);
    paintRacerShape(painter, player, 46, QColor(mz_racer_colour(player)).darker(125));
    sketch.setOutline(Qt::white, 13);
    if (player == 0) {
        sketch.line({{-11, -14}, {3, -25}, {3, 25}});
    } else {
        sketch.curve({{-15, -13}, {-11, -31}, {17, -29}, {15, -10}, {14, 2}, {-4, 12}, {-15, 24}});
        sketch.line({{-15, 24}, {17, 24}});
    }
}

void RacerSprites::ring(QPainter &painter, const mz_sprite &sprite)
{
    const int player = int(sprite.value) - 1;
    Sketch sketch(painter, {}, sprite.size);
    QColor colour(mz_racer_colour(player));
    sketch.setOutline(colour, 6);
    colour.setAlpha(110);
    paintRacerShape(painter, player, 42, colour);
}

void RacerSprites::number(QPainter &painter, const mz_sprite &sprite)
{
    badge(painter, {}, sprite.size, int(sprite.value) - 1);
}
