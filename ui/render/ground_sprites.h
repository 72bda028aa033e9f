#pragma once

#include "frontend/scene.h"

class QPainter;

// The ground, and the crates that become part of it. Each paints round the painter's origin.
namespace GroundSprites
{
// These three take their cell's shape: the value is 3 or 6 for so many sides, and otherwise means a square.
// One side faces the heading.
void hole(QPainter &painter, const mz_sprite &sprite);
void crumbling(QPainter &painter, const mz_sprite &sprite);
void filledHole(QPainter &painter, const mz_sprite &sprite);

void crate(QPainter &painter, const mz_sprite &sprite);

// For buttons and the help. On a board the core draws these two, so that neighbours join up.
void ice(QPainter &painter, const mz_sprite &sprite);
void bridge(QPainter &painter, const mz_sprite &sprite);
} // namespace GroundSprites
