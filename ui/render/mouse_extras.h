#pragma once

#include "frontend/scene.h"

#include <QPainter>

// What goes about with the mouse on the board. Each paints round the painter's origin.
namespace MouseExtras
{
// A plain patch to stand on.
void halo(QPainter &painter, const mz_sprite &sprite);
// A ring that finds it among small cells.
void locator(QPainter &painter, const mz_sprite &sprite);
// The value has a bit for each colour of key.
void keyRing(QPainter &painter, const mz_sprite &sprite);
// A cheese that the mouse, heading into it, turns into crumbs as the change runs to 1.
void meal(QPainter &painter, const mz_sprite &sprite);
} // namespace MouseExtras
