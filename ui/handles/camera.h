#pragma once

#include "frontend/camera.h"
#include "handles/handles.h"

#include <QTransform>

// The core's camera, read in Qt's types. All of these are in device pixels.
inline QRect viewOf(const mz_camera &camera)
{
    return {0, 0, camera.width, camera.height};
}

inline QPoint originOf(const mz_camera &camera)
{
    return toQt(camera.origin).toPoint();
}

// From maze units.
inline QTransform transformOf(const mz_camera &camera)
{
    return {camera.scale, 0, 0, camera.scale, camera.origin.x, camera.origin.y};
}

inline QRectF mazeAreaOf(const mz_camera &camera, const QRectF &pixels)
{
    return {(pixels.topLeft() - toQt(camera.origin)) / camera.scale, pixels.size() / camera.scale};
}
