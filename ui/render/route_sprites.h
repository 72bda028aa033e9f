#pragma once

#include "frontend/scene.h"

class QPainter;

// The labels on a route, in the sprite's colour. Each paints round the painter's origin.
namespace RouteSprites
{
void legNumber(QPainter &painter, const mz_sprite &sprite);
// An hourglass. The value is the number of turns to wait, which is shown if it is more than one.
void wait(QPainter &painter, const mz_sprite &sprite);
} // namespace RouteSprites
