#pragma once

#include "frontend/pages.h"

#include <QPainter>

// Text in a box, shrunk if need be to fit.
namespace Lettering
{
// On one line, and without the characters that XML and PDF cannot hold.
QString cleaned(const QString &text);
qreal fittedSize(const QString &text, qreal size, qreal width, bool bold);
// On one line.
void draw(QPainter &painter, const mz_text_box &place, const QString &text);
// On as many lines as the box holds. What does not fit at MZ_LEAST_TYPE_SIZE is cut short.
void drawWrapped(QPainter &painter, const mz_text_box &place, const QString &text);
} // namespace Lettering
