#pragma once

#include "frontend/scene.h"

class QPainter;

// What a classroom maze prints in a cell. Each paints round the painter's origin.
namespace LabelSprites
{
// The value is a code point.
void letter(QPainter &painter, const mz_sprite &sprite);
void number(QPainter &painter, const mz_sprite &sprite);
} // namespace LabelSprites
