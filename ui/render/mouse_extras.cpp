#include "render/mouse_extras.h"

#include "frontend/mechanics.h"
#include "render/item_sprites.h"
#include "render/round_pen.h"
#include "render/sketch.h"
#include "render/sprites.h"
#include "render/theme.h"

#include <QtAlgorithms>

namespace
{
constexpr int Bites = 4, CrumbsPerBite = 2;

// The mouthfuls that are gone, which leave the marks of teeth.
QPainterPath eatenPart(int bites)
{
    const qreal front = -52 + 84.0 * bites / Bites;
    QPainterPath gone({-90, -60});
    gone.lineTo(front - 30, -60);
    for (int tooth = -2; tooth <= 2; tooth++) {
        const qreal x = front - 7 * std::abs(tooth), y = 22.0 * tooth;
        gone.quadTo(x + 16, y, x - 4, y + 11);
    }
    gone.lineTo(-90, 60);
    return gone;
}

// As a picture, because a clip would have ragged edges.
QImage bittenCheese(int bites, qreal heading, int side)
{
    QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const Sketch sketch(painter, QRectF(picture.rect()).center(), side);
    Sprites::cheese(painter, {}, 100);
    painter.rotate(heading);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    if (bites > 0)
        painter.fillPath(eatenPart(bites), Qt::black);
    return picture;
}

// Each mouthful throws some, which settle round the nose.
void paintCrumbs(Sketch &sketch, qreal mouthfuls)
{
    static constexpr QPointF places[Bites * CrumbsPerBite] = {{-26, -36}, {-12, 38}, {8, -40},  {-36, 32},
                                                              {18, 26},   {-6, -20}, {20, -12}, {2, 10}};
    sketch.setOutline(QColor(0x8f, 0x52, 0x08), 2.5);
    for (int crumb = 0; crumb < Bites * CrumbsPerBite; crumb++) {
        const int bite = crumb / CrumbsPerBite;
        const qreal flown = std::min(1.0, 1.5 * (mouthfuls - bite)), reach = 4 + crumb % 3;
        if (flown > 0)
            sketch.oval(QLineF({-18, 0}, places[crumb]).pointAt(flown + 0.4 * std::sin(flown * M_PI)), reach,
                        reach - 1, QColor(0xff, 0xd2, 0x3c));
    }
}
} // namespace

void MouseExtras::halo(QPainter &painter, const mz_sprite &sprite)
{
    QColor middle(sprite.colour), rim = middle;
    middle.setAlpha(240);
    rim.setAlpha(0);
    QRadialGradient patch({}, 50);
    patch.setStops({{0.7, middle}, {1, rim}});
    Sketch(painter, {}, sprite.size).oval({}, 50, 50, patch);
}

void MouseExtras::locator(QPainter &painter, const mz_sprite &sprite)
{
    const Theme &theme = Theme::current();
    Sketch sketch(painter, {}, sprite.size);
    QColor tint = theme.primary;
    tint.setAlpha(70);
    sketch.setOutline(theme.panel, 8);
    sketch.oval({}, 43, 43, tint);
    sketch.setOutline(theme.warning, 5);
    sketch.oval({}, 43, 43, Qt::NoBrush);
}

void MouseExtras::keyRing(QPainter &painter, const mz_sprite &sprite)
{
    const Sketch sketch(painter, {}, sprite.size);
    qreal place = (1.0 - qPopulationCount(sprite.value)) / 2;
    for (int colour = 0; colour < MZ_KEY_COLOURS; colour++) {
        if (!(sprite.value >> colour & 1))
            continue;
        const Sketch hanging(painter, {20 * place, -4}, 100);
        painter.rotate(-14 * place + 12 * std::sin(sprite.stride * M_PI));
        Sprites::key(painter, {0, 10}, 56, colour);
        place++;
    }
}

void MouseExtras::meal(QPainter &painter, const mz_sprite &sprite)
{
    const qreal mouthfuls = sprite.change * (Bites + 1) - 0.6;
    const int bites = int(std::ceil(mouthfuls)), side = 1 + int(1.5 * sprite.size * pixelsPerUnit(painter));
    Sketch sketch(painter, {}, sprite.size);
    painter.rotate(sprite.heading);
    if (bites <= Bites && sprite.change < 1) {
        // What is left is drawn up to the mouth, with a tug for each bite.
        const Sketch held(painter, {-11.0 * bites + 5 * std::sin(2 * M_PI * mouthfuls), 0}, 100);
        painter.rotate(-sprite.heading);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRectF(-50, -50, 100, 100), bittenCheese(bites, sprite.heading, side));
    }
    paintCrumbs(sketch, mouthfuls);
}
