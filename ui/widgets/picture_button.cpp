#include "widgets/picture_button.h"

#include <QPainter>

PictureButton::PictureButton(const QString &text, Picture picture, Look look, QWidget *parent)
    : GameButton(text, look, parent), m_picture(std::move(picture))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureButton::paintFace(QPainter &painter, const QRectF &face)
{
    const qreal pad = std::min(face.width(), face.height()) / 20;
    QRectF picture = face.adjusted(pad, pad, -pad, -pad);
    if (!text().isEmpty()) {
        const qreal line = 1.3 * fontMetrics().height();
        picture.setBottom(face.bottom() - line - pad / 2);
        QFont fitting = font();
        if (const int needed = fontMetrics().horizontalAdvance(text()); needed > picture.width())
            fitting.setPixelSize(std::max(1, int(fitting.pixelSize() * picture.width() / needed)));
        painter.setFont(fitting);
        painter.drawText(QRectF(face.left(), picture.bottom(), face.width(), line), Qt::AlignCenter, text());
    }
    m_picture(painter, picture);
}
