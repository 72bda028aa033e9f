#include "render/label_sprites.h"

#include <QPainter>

namespace
{
// All labels share a size and a baseline, so that small letters look small. A long number shrinks to fit.
void paintCellLabel(QPainter &painter, const QString &text, qreal side)
{
    constexpr int setSize = 100;
    QFont font(QStringLiteral("Sans Serif"));
    font.setStyleHint(QFont::SansSerif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(setSize);
    const QFontMetricsF metrics(font);
    const qreal width = metrics.horizontalAdvance(text), scale = side / std::max(width, 1.15 * setSize);
    painter.scale(scale, scale);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(QPointF(-width / 2, metrics.capHeight() / 2), text);
}
} // namespace

void LabelSprites::letter(QPainter &painter, const mz_sprite &sprite)
{
    const char32_t code = sprite.value;
    paintCellLabel(painter, QString::fromUcs4(&code, 1), sprite.size);
}

void LabelSprites::number(QPainter &painter, const mz_sprite &sprite)
{
    paintCellLabel(painter, QString::number(sprite.value), sprite.size);
}
