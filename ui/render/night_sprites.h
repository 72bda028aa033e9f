#pragma once

#include "frontend/scene.h"

#include <QPainter>

// The lights of the night. Each paints round the painter's origin.
namespace NightSprites
{
// A star or a firefly.
void glow(QPainter &painter, const mz_sprite &sprite);
void moon(QPainter &painter, const mz_sprite &sprite);
// A soft pool, as strong in the middle as its colour's alpha says.
void light(QPainter &painter, const mz_sprite &sprite);
void lantern(QPainter &painter, const mz_sprite &sprite);
// It stands in for the picture of a dark maze. It has no stars, which would look like stars won.
void thumbnail(QPainter &painter, const mz_sprite &sprite);
} // namespace NightSprites
