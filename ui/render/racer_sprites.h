#pragma once

#include "render/mouse_look.h"

#include "frontend/scene.h"

#include <QPainter>

// What tells the two mice of a race apart, in every theme and without colour too. Players are 0 and 1.
namespace RacerSprites
{
MouseLook lookOf(int player);
// On a disc for the first player, and a square for the second.
void badge(QPainter &painter, QPointF centre, qreal size, int player);

// These two paint round the painter's origin. The value is the player's number, from 1.
void ring(QPainter &painter, const mz_sprite &sprite);
void number(QPainter &painter, const mz_sprite &sprite);
} // namespace RacerSprites
