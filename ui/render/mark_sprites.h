#pragma once

#include "frontend/scene.h"

class QPainter;

// The symbols of Watch, and the numbers of the live check. Each is painted round the painter's origin.
namespace MarkSprites
{
void current(QPainter &painter, const mz_sprite &sprite);
void frontier(QPainter &painter, const mz_sprite &sprite);
void ruledOut(QPainter &painter, const mz_sprite &sprite);
void onPath(QPainter &painter, const mz_sprite &sprite);
void visited(QPainter &painter, const mz_sprite &sprite);
void set(QPainter &painter, const mz_sprite &sprite);
// Its size is that of the font.
void distance(QPainter &painter, const mz_sprite &sprite);
} // namespace MarkSprites
