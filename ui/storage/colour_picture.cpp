#include "storage/colour_picture.h"

#include "storage/pictures.h"

#include <QPainter>

ColourPicture::ColourPicture(QImage picture)
{
    // The largest pictures are black and white, and as grey they take a quarter of the memory.
    if (picture.depth() <= 8 && picture.allGray()) {
        m_pixels = Pictures::toGrey(std::move(picture));
        return;
    }
    picture.setDevicePixelRatio(1);
    if (picture.hasAlphaChannel()) {
        picture.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(picture.rect(), Qt::white);
    }
    m_pixels = std::move(picture).convertToFormat(QImage::Format_RGBX8888);
}

mz_colour_picture ColourPicture::forCore() const
{
    return {m_pixels.constBits(), m_pixels.width(), m_pixels.height(),
            static_cast<size_t>(m_pixels.bytesPerLine()), m_pixels.depth() / 8};
}
