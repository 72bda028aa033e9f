#pragma once

#include "frontend/scene.h"

class QPainter;

// What only the first-person view shows. Each paints round the painter's origin.
namespace FirstPersonSprites
{
// Seen from the front. A doorway and bars take a key's colour, and stand open when they are spent.
void doorway(QPainter &painter, const mz_sprite &sprite);
void bars(QPainter &painter, const mz_sprite &sprite);
void arch(QPainter &painter, const mz_sprite &sprite);
void sign(QPainter &painter, const mz_sprite &sprite);

// On the ground, leading to the right.
void deck(QPainter &painter, const mz_sprite &sprite);
void tracks(QPainter &painter, const mz_sprite &sprite);
void chevron(QPainter &painter, const mz_sprite &sprite);
void shade(QPainter &painter, const mz_sprite &sprite);

// In the sky. A landmark's value counts clockwise from north.
void landmark(QPainter &painter, const mz_sprite &sprite);
void balloon(QPainter &painter, const mz_sprite &sprite);
void cloud(QPainter &painter, const mz_sprite &sprite);
void sun(QPainter &painter, const mz_sprite &sprite);
void star(QPainter &painter, const mz_sprite &sprite);

// An arrowhead with a heading: the mouse on the small map, and the way that help says to go.
void pointer(QPainter &painter, const mz_sprite &sprite);
} // namespace FirstPersonSprites
