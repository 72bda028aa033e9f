#pragma once

#include "frontend/lesson.h"

#include <QPainter>

// One bold line in the painter's pen, of at most so many pixels, and smaller if the box is narrow.
void paintFittedText(QPainter &painter, const QRectF &box, const QString &text, qreal pixels,
                     Qt::Alignment across = Qt::AlignHCenter);
// A lesson's structure. `textSize` is the one that it was laid out for.
void paintDiagram(QPainter &painter, const mz_diagram &diagram, qreal textSize);
