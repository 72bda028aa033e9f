#pragma once

#include "frontend/pages.h"

#include <QPainter>

// One line of text in a box, shrunk if need be to fit its width.
namespace Lettering
{
// On one line, and without the characters that XML and PDF cannot hold.
QString cleaned(const QString &text);
qreal fittedSize(const QString &text, qreal size, qreal width, bool bold);
void draw(QPainter &painter, const mz_text_box &place, const QString &text);
} // namespace Lettering
