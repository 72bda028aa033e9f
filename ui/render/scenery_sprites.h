#pragma once

#include "frontend/scene.h"

class QPainter;

// What lies about outside a maze: the mz_prop that is the sprite's value, round the painter's origin.
void paintScenery(QPainter &painter, const mz_sprite &sprite);
