#pragma once

#include <QPainter>

// A picture for each value of each of a race's options.
namespace RacePictures
{
void opponent(QPainter &painter, const QRectF &area, int opponent);
void rounds(QPainter &painter, const QRectF &area, int rounds);
void size(QPainter &painter, const QRectF &area, int size);
void headStart(QPainter &painter, const QRectF &area, int headStart);
} // namespace RacePictures
