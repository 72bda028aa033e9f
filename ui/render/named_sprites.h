#pragma once

#include "frontend/scene.h"

class QPainter;

bool hasSprite(const char *name);
// Paints one of the core's sprites, in the painter's units. An unknown name paints nothing, and warns.
void paintSprite(QPainter &painter, const mz_sprite &sprite);
// A mechanic's sprite as a button or the help shows it.
void paintMechanic(QPainter &painter, size_t kind, mz_point centre, double size, int value = 0);
