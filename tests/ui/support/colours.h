#pragma once

#include <QColor>

#include <algorithm>
#include <cmath>

// As the Web Content Accessibility Guidelines define them.
inline qreal luminance(const QColor &colour)
{
    const auto linear = [](qreal value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

inline qreal contrast(const QColor &a, const QColor &b)
{
    const qreal ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}
