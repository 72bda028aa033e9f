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
// A cell's number: plain, or on the shape of its mark. The size of these, and of a distance, is the font's.
void label(QPainter &painter, const mz_sprite &sprite);
void rootLabel(QPainter &painter, const mz_sprite &sprite);
void frontierLabel(QPainter &painter, const mz_sprite &sprite);
void pathLabel(QPainter &painter, const mz_sprite &sprite);
void ruledOutLabel(QPainter &painter, const mz_sprite &sprite);
void distance(QPainter &painter, const mz_sprite &sprite);
} // namespace MarkSprites
