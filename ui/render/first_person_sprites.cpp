#include "render/first_person_sprites.h"

#include "render/item_sprites.h"
#include "render/landscape.h"
#include "render/scenery_sprites.h"
#include "render/sprites.h"
#include "render/theme.h"

namespace
{
constexpr QRgb JoineryEdge = 0x4a3018, Joinery = 0xc08a52, PaleJoinery = 0xdcae74;

QPainterPath archway(qreal halfWidth, qreal top)
{
    QPainterPath path({-halfWidth, 52});
    path.arcTo(QRectF(-halfWidth, top, 2 * halfWidth, 1.5 * halfWidth), 180, -180);
    path.lineTo(halfWidth, 52);
    path.closeSubpath();
    return path;
}

void paintLighthouse(Landscape &sketch)
{
    sketch.outline(0.8);
    const auto band = [&](qreal top, qreal bottom, QRgb colour) {
        const qreal above = 12 + top / 9, below = 12 + bottom / 9;
        sketch.polygon({{-above, top}, {above, top}, {below, bottom}, {-below, bottom}},
                       Landscape::fill(colour));
    };
    for (int i = 0; i < 6; i++)
        band(-24 + 13 * i, -11 + 13 * i, i % 2 ? 0xfffaf0 : 0xe85048);
    sketch.polygon({{-7, -38}, {7, -38}, {7, -26}, {-7, -26}}, Landscape::lamp());
    sketch.box({-13, -27, 26, 4}, 0x505868);
    sketch.polygon({{-11, -38}, {0, -49}, {11, -38}}, Landscape::fill(0xe85048));
    sketch.arch({0, 0}, 2.5, 8, Landscape::lamp());
}

void paintWindmill(Landscape &sketch, QPainter &painter)
{
    sketch.outline(0.8);
    sketch.polygon({{-11, -14}, {11, -14}, {19, 53}, {-19, 53}}, Landscape::fill(0xf8ecd0));
    sketch.curve({{-13, -13}, {-12, -34}, {12, -34}, {13, -13}, {13, -13}, {-13, -13}, {-13, -13}},
                 Landscape::fill(0x4878c8));
    sketch.arch({0, 18}, 3, 9, Landscape::lamp());
    painter.translate(0, -17);
    painter.rotate(45);
    for (int sail = 0; sail < 4; sail++, painter.rotate(90)) {
        sketch.box({8, 0, 30, 9}, 0xffffff, 0.5);
        sketch.box({0, -1, 39, 2}, Joinery, 0.5);
    }
    sketch.oval({}, 3, 3, Landscape::fill(0x4878c8));
}

void paintCastle(Landscape &sketch)
{
    sketch.outline(0.8);
    sketch.box({-24, 8, 48, 46}, 0xc8c0dc);
    for (const QPointF top : {QPointF(-24, -4), QPointF(24, -4), QPointF(0, -20)}) {
        sketch.box({top.x() - 9, top.y(), 18, 54 - top.y()}, 0xe0daf0);
        sketch.polygon({top + QPointF(-12, 1), top + QPointF(0, -21), top + QPointF(12, 1)},
                       Landscape::fill(0x9860d0));
        sketch.arch(top + QPointF(0, 15), 2.5, 9, Landscape::lamp());
    }
    sketch.polygon({{0, -41}, {0, -50}, {11, -47}, {0, -44}}, Landscape::fill(0xffc93c));
}

void paintOak(Landscape &sketch)
{
    sketch.outline(0.8);
    sketch.polygon({{-5, -6}, {5, -6}, {8, 53}, {-8, 53}}, Landscape::fill(0x96643c));
    for (const QPointF bough :
         {QPointF(-22, -8), QPointF(22, -8), QPointF(-13, -26), QPointF(13, -29), QPointF(0, -10)})
        sketch.oval(bough, 20, 18, Landscape::fill(bough.y() < -20 ? 0xf8b040 : 0xf09030));
    sketch.clearOutline();
    for (const QPointF apple : {QPointF(-29, -5), QPointF(-16, -33), QPointF(-5, -7), QPointF(15, -36),
                                QPointF(29, -10), QPointF(8, -18)})
        sketch.oval(apple, 2.6, 2.6, Landscape::fill(0xd83830));
}
} // namespace

void FirstPersonSprites::doorway(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    const QPainterPath opening = archway(41, -39);
    sketch.setOutline(JoineryEdge, 1.2);
    if (!sprite.spent) {
        painter.setBrush(Sketch::fade({0, -40}, PaleJoinery, {0, 50}, Joinery));
        painter.drawPath(opening);
        sketch.setOutline(QColor(Joinery).darker(140), 0.8);
        for (const qreal x : {-27.0, -9.0, 9.0, 27.0})
            sketch.line({{x, -38}, {x, 52}});
        sketch.setOutline(JoineryEdge, 1.2);
        Sprites::keyShape(painter, {0, 4}, 42, int(sprite.value));
        sketch.oval({0, 2}, 3.5, 3.5, QColor(JoineryEdge));
        sketch.polygon({{0, 2}, {3, 12}, {-3, 12}}, QColor(JoineryEdge));
    }
    painter.setBrush(Sprites::keyColour(int(sprite.value)));
    painter.drawPath(archway(50, -49).subtracted(opening));
}

void FirstPersonSprites::bars(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    const qreal foot = sprite.spent ? -32 : 48;
    sketch.setOutline(0x30343c, 0.9);
    for (int x = -32; x <= 32; x += 16)
        sketch.polygon(
            {{x - 2.0, -46}, {x + 2.0, -46}, {x + 2.0, foot - 3}, {x + 0.0, foot + 3}, {x - 2.0, foot - 3}},
            QColor(0xb4bcc8));
    painter.setBrush(Sprites::keyColour(int(sprite.value)));
    if (!sprite.spent)
        painter.drawRect(QRectF(-46, 22, 92, 5));
    for (const QRectF &beam : {QRectF(-50, -48, 7, 100), QRectF(43, -48, 7, 100), QRectF(-51, -50, 102, 9)})
        painter.drawRoundedRect(beam, 1.5, 1.5);
    Sprites::keyShape(painter, {0, sprite.spent ? -42.0 : -4.0}, sprite.spent ? 16 : 30, int(sprite.value));
}

void FirstPersonSprites::arch(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    QPainterPath side;
    side.addRect(-50, -34, 100, 86);
    sketch.setOutline(JoineryEdge, 1);
    painter.setBrush(QColor(PaleJoinery));
    for (int x = -48; x <= 48; x += 16)
        painter.drawRect(QRectF(x - 1.5, -47, 3, 14));
    painter.drawRoundedRect(QRectF(-51, -50, 102, 4), 2, 2);
    painter.setBrush(Sketch::fade({0, -34}, PaleJoinery, {0, 50}, Joinery));
    painter.drawPath(side.subtracted(archway(42, -28)));
}

void FirstPersonSprites::sign(QPainter &painter, const mz_sprite &sprite)
{
    static constexpr std::pair<mz_prop, QRgb> pictures[] = {
        {MZ_TEACUP, 0xffe0e8}, {MZ_HORSESHOE, 0xfff2b0},  {MZ_ROCKET, 0xc8e4ff},  {MZ_CACTUS, 0xffd8a8},
        {MZ_PLANET, 0xe0d0ff}, {MZ_WATER_LILY, 0xc0f0ec}, {MZ_PYRAMID, 0xffffff}, {MZ_TORCH, 0xd8f0b8}};
    const auto [prop, ground] = pictures[sprite.value % std::size(pictures)];
    Sketch sketch(painter, {}, sprite.size);
    sketch.setOutline(JoineryEdge, 2);
    sketch.oval({}, 49, 49, QColor(Joinery));
    sketch.oval({}, 42, 42, QColor(ground));
    mz_sprite picture{};
    picture.value = prop;
    picture.size = 66;
    paintScenery(painter, picture);
}

void FirstPersonSprites::deck(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    sketch.setOutline(JoineryEdge, 1);
    for (int plank = 0; plank < 8; plank++) {
        painter.setBrush(QColor(plank % 2 ? Joinery : PaleJoinery));
        painter.drawRect(QRectF(-50, -50 + 12.5 * plank, 100, 12.5));
    }
}

// It is laid on half a step, which stretches it to about twice its length.
void FirstPersonSprites::tracks(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    for (const qreal x : {-35.5, 0.0, 35.5})
        sketch.oval({x, 0}, 11, 19, QColor(sprite.colour));
}

void FirstPersonSprites::chevron(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    sketch.setOutline(Qt::white, 4);
    sketch.polygon({{-40, -44}, {0, -44}, {44, 0}, {0, 44}, {-40, 44}, {2, 0}}, QColor(sprite.colour));
}

void FirstPersonSprites::shade(QPainter &painter, const mz_sprite &sprite)
{
    QRadialGradient gradient({}, 50);
    gradient.setStops({{0.4, Sketch::shadow()}, {1, Qt::transparent}});
    Sketch(painter, {}, sprite.size).oval({}, 50, 50, gradient);
}

void FirstPersonSprites::landmark(QPainter &painter, const mz_sprite &sprite)
{
    Landscape sketch(painter, {}, sprite.size);
    if (sprite.value == 0)
        paintCastle(sketch);
    else if (sprite.value == 1)
        paintWindmill(sketch, painter);
    else if (sprite.value == 2)
        paintLighthouse(sketch);
    else
        paintOak(sketch);
}

void FirstPersonSprites::balloon(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    sketch.setOutline(Theme::current().quietText, 0.8);
    sketch.curve({{0, 8}, {-5, 22}, {5, 36}, {0, 53}});
    sketch.setOutline(0x9c2c48, 1.2);
    sketch.polygon({{0, 3}, {4, 10}, {-4, 10}}, QColor(0xf05878));
    sketch.oval({0, -22}, 24, 28, Sketch::fade({-15, -45}, 0xff9cb0, {12, 0}, 0xf05878));
    Sprites::cheese(painter, {0, -22}, 32);
}

void FirstPersonSprites::cloud(QPainter &painter, const mz_sprite &sprite)
{
    Scenery::cloud(painter, {}, sprite.size);
}

void FirstPersonSprites::sun(QPainter &painter, const mz_sprite &sprite)
{
    Scenery::sun(painter, {}, sprite.size);
}

void FirstPersonSprites::star(QPainter &painter, const mz_sprite &sprite)
{
    Sketch(painter, {}, sprite.size)
        .polygon({{0, -50}, {12, -12}, {50, 0}, {12, 12}, {0, 50}, {-12, 12}, {-50, 0}, {-12, -12}},
                 QColor(0xfff8d8));
}

void FirstPersonSprites::pointer(QPainter &painter, const mz_sprite &sprite)
{
    Sketch sketch(painter, {}, sprite.size);
    painter.rotate(sprite.heading);
    sketch.setOutline(Theme::current().panel, 8);
    sketch.polygon({{48, 0}, {-38, 38}, {-18, 0}, {-38, -38}}, QColor(sprite.colour));
}
