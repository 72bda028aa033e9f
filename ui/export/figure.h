#pragma once

#include "handles/handles.h"

extern "C" {
#include "scene/gateways.h"
}

#include <QPainter>

// A maze as it is exported or printed, in maze units.
class Figure
{
public:
    enum class Style {
        Plain,    // black on white, with marks too pale for a reader of pictures to take for wall
        ForChild, // the same, with the mouse and the cheese beside arrows
        Themed
    };

    // The maze and the route, which may be null, must outlive it.
    Figure(const maze_map &maze, const maze_route *route, Style style);

    // With its margin.
    QRectF bounds() const { return m_bounds; }
    QColor background() const;
    QColor ink() const;
    // Fits it into an area, in the middle.
    QTransform placedIn(const QRectF &area) const;

    void setWallWidth(qreal width) { m_wallWidth = width; }
    void paint(QPainter &painter) const;

private:
    void paintWalls(QPainter &painter, const QRectF &band) const;
    void paintRoute(QPainter &painter) const;
    void paintEnd(QPainter &painter, mz_cell cell) const;
    void paintItem(QPainter &painter, mz_item item) const;
    void paintBesideGateway(QPainter &painter, const mz_gateway &gateway) const;
    QPointF spritePlace(const mz_gateway &gateway) const;
    bool hasRoomOutside(const mz_gateway &gateway) const;

    const maze_map &m_maze;
    const maze_route *m_route;
    Style m_style;
    mz_gateways m_gateways{};
    qreal m_wallWidth = 0.1, m_spriteSize;
    QRectF m_bounds;
};
