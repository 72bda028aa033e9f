#pragma once

#include "frontend/scene.h"

class QPainter;

// The cats and the marks that they leave. Each paints round the painter's origin.
namespace CatSprites
{
// It stays upright: the heading turns its body left or right, and its gaze. A badge of arrows shows its first
// axis, and its steps in a turn.
void cat(QPainter &painter, const mz_sprite &sprite);
// Its toes point along the heading.
void paw(QPainter &painter, const mz_sprite &sprite);
// A short arrow along the heading, which ends against a bar.
void blocked(QPainter &painter, const mz_sprite &sprite);
} // namespace CatSprites
