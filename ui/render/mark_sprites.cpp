#include "render/mark_sprites.h"

#include "render/round_pen.h"
#include "render/sprites.h"
#include "render/theme.h"

namespace
{
// Makes the sprite one unit wide.
void beginSymbol(QPainter &painter, const mz_sprite &sprite)
{
    painter.scale(sprite.size, sprite.size);
    painter.setPen(QPen(Theme::current().text, 0.09, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Theme::current().panel);
}

// Text is set in device pixels, where it is sharp. Returns the middle.
QPointF beginText(QPainter &painter, qreal size)
{
    QFont font;
    font.setPixelSize(std::max(1, qRound(size * pixelsPerUnit(painter))));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(Theme::current().text);
    return switchToPixels(painter).map(QPointF());
}

// `paintShape` gets a box round the number, in units of the font's size.
template <typename Paint>
void paintLabelOn(QPainter &painter, const mz_sprite &sprite, Paint paintShape)
{
    const qreal width = 0.3 + 0.66 * std::max(2.0, qreal(QString::number(sprite.value).size()));
    painter.save();
    beginSymbol(painter, sprite);
    paintShape(QRectF(-width / 2, -0.81, width, 1.62));
    painter.restore();
    MarkSprites::label(painter, sprite);
}
} // namespace

void MarkSprites::current(QPainter &painter, const mz_sprite &sprite)
{
    beginSymbol(painter, sprite);
    painter.setPen(QPen(Theme::current().hint, 0.08));
    painter.drawEllipse(QPointF(), 0.46, 0.46);
    Sprites::portrait(painter, {}, 0.85, Sprites::Mood::Eager);
}

void MarkSprites::frontier(QPainter &painter, const mz_sprite &sprite)
{
    beginSymbol(painter, sprite);
    painter.drawPolygon(QPolygonF{{0, -0.3}, {0.3, 0}, {0, 0.3}, {-0.3, 0}});
}

void MarkSprites::ruledOut(QPainter &painter, const mz_sprite &sprite)
{
    beginSymbol(painter, sprite);
    for (const qreal y : {-0.18, 0.18})
        painter.drawLine(QLineF(-0.18, y, 0.18, -y));
}

void MarkSprites::onPath(QPainter &painter, const mz_sprite &sprite)
{
    beginSymbol(painter, sprite);
    painter.fillRect(QRectF(-0.21, -0.21, 0.42, 0.42), Theme::current().panel);
}

void MarkSprites::visited(QPainter &painter, const mz_sprite &sprite)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().focus);
    painter.drawEllipse(QPointF(), sprite.size * 0.12, sprite.size * 0.12);
}

void MarkSprites::set(QPainter &painter, const mz_sprite &sprite)
{
    const QString number = QString::number(sprite.value);
    const QPointF middle = beginText(painter, sprite.size * 1.35 / std::max(2.6, qreal(number.size())));
    painter.drawText(QRectF(middle, middle), Qt::AlignCenter | Qt::TextDontClip, number);
}

void MarkSprites::label(QPainter &painter, const mz_sprite &sprite)
{
    const QPointF middle = beginText(painter, sprite.size);
    painter.drawText(QRectF(middle, middle), Qt::AlignCenter | Qt::TextDontClip,
                     QString::number(sprite.value));
}

void MarkSprites::rootLabel(QPainter &painter, const mz_sprite &sprite)
{
    paintLabelOn(painter, sprite, [&](const QRectF &box) {
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    });
}

void MarkSprites::frontierLabel(QPainter &painter, const mz_sprite &sprite)
{
    paintLabelOn(painter, sprite, [&](const QRectF &box) {
        const qreal x = box.right(), tip = 1.25 * box.bottom(), y = 0.3; // blunt at the sides, to hold digits
        painter.drawPolygon(QPolygonF{{0, -tip}, {x, -y}, {x, y}, {0, tip}, {-x, y}, {-x, -y}});
    });
}

void MarkSprites::pathLabel(QPainter &painter, const mz_sprite &sprite)
{
    paintLabelOn(painter, sprite, [&](const QRectF &box) {
        painter.fillRect(box.adjusted(0.08, 0.15, -0.08, -0.15), painter.brush());
    });
}

void MarkSprites::ruledOutLabel(QPainter &painter, const mz_sprite &sprite)
{
    paintLabelOn(painter, sprite, [&](const QRectF &box) {
        painter.setOpacity(0.45);
        painter.drawLine(box.bottomLeft(), box.topRight());
    });
}

// On a tag, because no one text colour shows on every tint and on the route.
void MarkSprites::distance(QPainter &painter, const mz_sprite &sprite)
{
    const QString number = QString::number(sprite.value);
    const QPointF middle = beginText(painter, sprite.size);
    const QFontMetricsF metrics(painter.font());
    const QPointF size(metrics.horizontalAdvance(u'0') * qreal(number.size()), -metrics.capHeight());
    painter.fillRect(QRectF(middle - size / 2, middle + size / 2).normalized().adjusted(-1, -2, 1, 2),
                     Theme::current().panel);
    painter.drawText(middle - size / 2, number);
}
