#pragma once

#include "frontend/scene.h"

#include <QPainter>

// Each sprite fits a square of the given size, in the painter's units, round its centre.
namespace Sprites
{
struct MousePose {
    qreal heading = 0; // degrees clockwise from east
    qreal stride = 0;  // cells walked so far; swings the feet and tail
    mz_mood mood = MZ_CALM;
};

// Seen from above, for the board.
void mouse(QPainter &painter, QPointF centre, qreal size, MousePose pose);

enum class Mood { Eager, Happy, Sad, Asleep, Caught };
// Seen from the front, for the home page, banners and the pause screen.
void portrait(QPainter &painter, QPointF centre, qreal size, Mood mood);

void cheese(QPainter &painter, QPointF centre, qreal size);
// The mouse hole that marks the start.
void home(QPainter &painter, QPointF centre, qreal size);
void star(QPainter &painter, QPointF centre, qreal size, bool earned);
} // namespace Sprites
