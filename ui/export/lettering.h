#pragma once

#include <QPainter>

// One line of text in a box, shrunk if need be to fit its width.
namespace Lettering
{
// On one line, and without the characters that XML and PDF cannot hold.
QString cleaned(const QString &text);
qreal fittedSize(const QString &text, qreal size, qreal width, bool bold);
void draw(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &text, qreal size,
          bool bold = false);
} // namespace Lettering
