#pragma once

#include <QRectF>

class QPainter;

// The pictures on the large buttons of Home and More games. Each fills the area that it is given.
namespace HomePictures
{
void levels(QPainter &painter, const QRectF &area);
void quick(QPainter &painter, const QRectF &area);
void daily(QPainter &painter, const QRectF &area);
// Over that one: a tick, and the streak in a flame.
void dailyBadges(QPainter &painter, const QRectF &area, bool wonToday, int streak);
void dailyPuzzle(QPainter &painter, const QRectF &area);
void littleMouse(QPainter &painter, const QRectF &area);
void moreGames(QPainter &painter, const QRectF &area);
void twoPlayers(QPainter &painter, const QRectF &area);
void endless(QPainter &painter, const QRectF &area);
void firstPerson(QPainter &painter, const QRectF &area);
} // namespace HomePictures
