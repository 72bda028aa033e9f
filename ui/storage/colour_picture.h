#pragma once

#include "frontend/pictures.h"

#include <QImage>

// A picture's pixels as the core takes them. What is transparent comes out white.
class ColourPicture
{
public:
    explicit ColourPicture(QImage picture);

    // For want of memory.
    bool isNull() const { return m_pixels.isNull(); }
    // Good for as long as this object is.
    mz_colour_picture forCore() const;

private:
    QImage m_pixels;
};
