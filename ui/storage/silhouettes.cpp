#include "storage/silhouettes.h"

#include "frontend/recipes.h"
#include "storage/pictures.h"
#include "text/messages.h"

#include <QFile>
#include <QPainter>
#include <QPainterPath>

QImage Silhouettes::ofFile(const QString &path, QString &problem)
{
    QFile file(path);
    QString cause;
    const QImage picture = file.open(QIODevice::ReadOnly) ? Pictures::read(file, cause) : QImage();
    if (picture.isNull()) {
        problem = Messages::about(path, file.isOpen() ? cause : file.errorString());
        return {};
    }
    QImage grey = Pictures::toGrey(picture);
    const maze_picture pixels = Pictures::forCore(grey);
    if (picture.hasAlphaChannel() && mz_picture_aspect(&pixels) <= 0) {
        grey = picture.convertToFormat(QImage::Format_Alpha8);
        grey.reinterpretAsFormat(QImage::Format_Grayscale8);
        grey.invertPixels();
    }
    return grey;
}

QImage Silhouettes::ofWord(const QString &word)
{
    constexpr int height = 200, fattening = 5;
    QFont font(QStringLiteral("Sans Serif"));
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(height);
    font.setBold(true);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 2 * fattening);
    QPainterPath letters;
    letters.addText(0, 0, font, word.simplified());
    letters.setFillRule(Qt::WindingFill);
    const QRect bounds =
        letters.boundingRect().toAlignedRect().adjusted(-fattening, -fattening, fattening, fattening);
    QImage picture(bounds.size(), QImage::Format_Grayscale8);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.translate(-bounds.topLeft());
    painter.setPen(QPen(Qt::black, fattening, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::black);
    painter.drawPath(letters);
    return picture;
}
