#pragma once

#include "render/round_pen.h"
#include "render/shapes.h"

#include <QPainter>

// Lets the core fill the pixels of an area, and paints them.
template <typename Fill>
void paintRaster(QPainter &painter, const mz_grid &grid, const QRectF &area, Fill fill)
{
    const qreal scale = pixelsPerUnit(painter);
    painter.save();
    const QTransform toPixels = switchToPixels(painter);
    const QRectF whole = QRectF(QPointF(), toQt(grid.extent)) + QMarginsF(4, 4, 4, 4) / scale;
    const QRect pixels = toPixels.mapRect(area & whole).toAlignedRect();
    QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull()) {
        const QPoint first = pixels.topLeft() - toPixels.map(QPointF()).toPoint();
        if (fill(image, {reinterpret_cast<uint32_t *>(image.bits()), image.width(), image.height(), first.x(),
                         first.y(), scale}))
            painter.drawImage(pixels.topLeft(), image);
    }
    painter.restore();
}
