#include "render/scenery_sprites.h"

#include "render/sketch.h"

namespace
{
// A sketch whose colours are washed towards the lawn's, so that scenery stays behind the maze. In high
// contrast it is only outlines.
class PropSketch : public Sketch
{
public:
    PropSketch(QPainter &painter, const mz_sprite &sprite)
        : Sketch(painter, {}, sprite.size), m_painter(painter), m_sprite(sprite)
    {
    }

    QColor fill(QRgb colour) const { return m_sprite.printed ? QColor(m_sprite.colour) : washed(colour); }
    QColor glowing(QRgb colour) const { return m_sprite.printed ? fill(colour) : QColor(colour); }
    QColor own() const { return QColor(m_sprite.colour); }
    void ink(QRgb colour, qreal width = 3.5)
    {
        setOutline(m_sprite.printed ? QColor(0xb4b4b4) : washed(colour), width);
    }
    void turn(qreal degrees) { m_painter.rotate(degrees); }
    void box(const QRectF &rect, qreal rounding, QRgb colour)
    {
        m_painter.setBrush(fill(colour));
        m_painter.drawRoundedRect(rect, rounding, rounding);
    }

private:
    QColor washed(QRgb colour) const
    {
        const QRgb lawn = m_sprite.colour;
        const auto mix = [lawn](int from, int to) { return from + (to - from) * qAlpha(lawn) / 255; };
        return {mix(qRed(colour), qRed(lawn)), mix(qGreen(colour), qGreen(lawn)),
                mix(qBlue(colour), qBlue(lawn))};
    }

    QPainter &m_painter;
    const mz_sprite &m_sprite;
};

void propGrass(PropSketch &s)
{
    s.setOutline(s.own(), 8.5);
    for (int i = -1; i <= 1; i++)
        s.line({{i * 12.5, 19}, {i * 25.0, i ? -6.0 : -19.0}});
}

void propDaisy(PropSketch &s)
{
    for (int petal = 0; petal < 5; petal++, s.turn(72))
        s.oval({0, -16}, 11.5, 11.5, QColor(0xfffdf5));
    s.oval({}, 9, 9, QColor(0xffc93c));
}

void propFork(PropSketch &s)
{
    s.turn(35);
    s.ink(0x7c8898);
    s.polygon({{-13, -46},
               {-8, -46},
               {-7, -24},
               {-3, -24},
               {-2, -46},
               {2, -46},
               {3, -24},
               {7, -24},
               {8, -46},
               {13, -46},
               {13, -16},
               {4, -6},
               {6, 44},
               {0, 48},
               {-6, 44},
               {-4, -6},
               {-13, -16}},
              s.fill(0xe4eaf2));
}

void propSpoon(PropSketch &s)
{
    s.turn(-40);
    s.ink(0x7c8898);
    s.box({-5, -12, 10, 58}, 5, 0xe4eaf2);
    s.oval({0, -26}, 15, 21, s.fill(0xe4eaf2));
    s.curve({{-7, -24}, {-8, -30}, {-6, -36}, {-2, -38}});
}

void propTeacup(PropSketch &s)
{
    s.ink(0x3a78a0);
    s.oval({0, 27}, 40, 9, s.fill(0xffffff));
    s.curve({{26, -6}, {48, -10}, {46, 16}, {20, 16}});
    s.curve({{-28, -14}, {-30, 40}, {30, 40}, {28, -14}}, s.fill(0x9cd0e8));
    s.oval({0, -14}, 28, 7, s.fill(0xb87844));
    s.ink(0xb8a098);
    for (const qreal x : {-8, 8})
        s.curve({{x, -27}, {x - 8, -34}, {x + 8, -38}, {x, -45}});
}

void propCrumbs(PropSketch &s)
{
    s.ink(0xc08c50, 2.5);
    s.polygon({{-18, -6}, {-8, -12}, {-2, -2}, {-12, 4}}, s.fill(0xecc488));
    s.oval({14, 10}, 4.5, 4, s.fill(0xecc488));
    s.oval({12, -16}, 2.5, 2.5, s.fill(0xecc488));
    s.oval({-8, 20}, 2, 2, s.fill(0xecc488));
}

void propLilyPad(PropSketch &s)
{
    s.ink(0x3c8850);
    s.curve({{0, 2},
             {0, 2},
             {30, -18},
             {30, -18},
             {0, -38},
             {-40, -22},
             {-40, 4},
             {-40, 38},
             {48, 38},
             {40, -4},
             {40, -4},
             {0, 2},
             {0, 2}},
            s.fill(0x74bc6c));
}

void propWaterLily(PropSketch &s)
{
    s.ink(0x3c8850);
    s.oval({0, 16}, 38, 18, s.fill(0x74bc6c));
    s.ink(0xd06c94, 3);
    for (const qreal x : {-30, 30, -17, 17, 0}) {
        const qreal top = -28 + std::abs(x) * 0.7;
        s.curve({{0, 16}, {x - 18, 8}, {x - 8, top + 8}, {x, top}, {x + 8, top + 8}, {x + 18, 8}, {0, 16}},
                s.fill(0xffd4e4));
    }
}

void propReeds(PropSketch &s)
{
    s.ink(0x70b8c0);
    s.bow({-30, 38}, {30, 38}, 7);
    s.ink(0x4c9048, 4);
    s.curve({{-12, 38}, {-14, 14}, {-20, 0}, {-32, -8}});
    s.curve({{14, 38}, {16, 20}, {22, 10}, {32, 4}});
    s.line({{-5, 40}, {-8, -46}});
    s.line({{6, 40}, {12, -30}});
    s.ink(0x6c4424, 3);
    s.box({-12.5, -38, 10, 28}, 5, 0x946034);
    s.box({5.5, -22, 10, 26}, 5, 0x946034);
}

void propRipple(PropSketch &s)
{
    s.ink(0x70b8c0);
    s.bow({-30, -8}, {-6, -8}, 6);
    s.bow({-6, -8}, {18, -8}, 6);
    s.bow({0, 12}, {26, 12}, 6);
}

void propHayBale(PropSketch &s)
{
    s.ink(0xa87c20);
    s.box({-42, -24, 84, 50}, 10, 0xecc858);
    for (const QPointF at : {QPointF(-34, -10), QPointF(-10, -12), QPointF(-6, 2), QPointF(24, 10),
                             QPointF(-36, 12), QPointF(-12, 15), QPointF(25, -8)})
        s.line({at, at + QPointF(10, 0)});
    s.ink(0x984828, 4.5);
    for (const qreal x : {-19, 17})
        s.line({{x, -24}, {x, 26}});
}

void propHorseshoe(PropSketch &s)
{
    s.turn(20);
    s.ink(0x60646c);
    s.curve({{-22, -28},
             {-52, 48},
             {52, 48},
             {22, -28},
             {22, -28},
             {10, -24},
             {10, -24},
             {32, 28},
             {-32, 28},
             {-10, -24},
             {-10, -24},
             {-22, -28},
             {-22, -28}},
            s.fill(0xb0b4bc));
    for (const QPointF nail : {QPointF(-20, -8), QPointF(20, -8), QPointF(-16, 15), QPointF(16, 15)})
        s.oval(nail, 0.6, 0.6, Qt::NoBrush);
}

void propWheat(PropSketch &s)
{
    s.turn(-20);
    s.ink(0xb88c28, 3);
    s.line({{0, 46}, {0, -30}});
    s.oval({0, -36}, 4.5, 9, s.fill(0xf0d070));
    for (int i = 0; i < 8; i++) {
        const qreal side = i % 2 ? 1 : -1, y = -18 + (i - i % 2) * 6;
        s.curve({{0, y},
                 {side * 12, y},
                 {side * 15, y - 8},
                 {side * 15, y - 15},
                 {side * 6, y - 13},
                 {0, y - 8},
                 {0, y}},
                s.fill(0xf0d070));
    }
}

void propStraw(PropSketch &s)
{
    s.ink(0xd4ac44);
    s.line({{-26, 8}, {18, -10}});
    s.line({{-16, -12}, {14, 12}});
    s.line({{4, 22}, {28, 14}});
}

void propTorch(PropSketch &s)
{
    s.ink(0x54402c);
    s.polygon({{-8, 0}, {8, 0}, {4, 46}, {-4, 46}}, s.fill(0x9c7040));
    s.ink(0xe06820, 3);
    s.curve({{0, -2}, {-28, -6}, {-12, -30}, {2, -47}, {2, -30}, {30, -8}, {0, -2}}, s.glowing(0xffa030));
    s.clearOutline();
    s.oval({0, -13}, 6, 9, s.glowing(0xffe890));
    s.ink(0x40404c);
    s.box({-14, -4, 28, 10}, 3, 0x78788c);
}

void propBanner(PropSketch &s)
{
    s.ink(0x7c2038);
    s.polygon({{-23, -38}, {23, -38}, {23, 44}, {0, 26}, {-23, 44}}, s.fill(0xc04058));
    s.ink(0xf0d078, 5);
    s.line({{-13, -6}, {0, -18}, {13, -6}});
    s.line({{-13, 10}, {0, -2}, {13, 10}});
    s.ink(0x54402c, 6);
    s.line({{-31, -39}, {31, -39}});
}

void propWindow(PropSketch &s)
{
    s.ink(0x9490ac, 7);
    s.curve({{-17, 32},
             {-17, 32},
             {-17, -6},
             {-17, -6},
             {-17, -24},
             {-8, -32},
             {0, -37},
             {8, -32},
             {17, -24},
             {17, -6},
             {17, -6},
             {17, 32},
             {17, 32}},
            s.fill(0xa8d0f0));
    s.line({{-23, 33}, {23, 33}});
    s.ink(0x9490ac, 3);
    s.line({{0, -34}, {0, 32}});
    s.line({{-17, 0}, {17, 0}});
}

void propBricks(PropSketch &s)
{
    s.ink(0xa8a4c0, 3);
    for (const QPointF corner : {QPointF(-36, -19), QPointF(2, -19), QPointF(-17, 2)})
        s.box({corner, QSizeF(33, 16)}, 3, 0xc8c4dc);
}

void propCactus(PropSketch &s)
{
    s.ink(0x3c7844);
    s.box({-32, 2, 28, 13}, 6, 0x70b068);
    s.box({4, -8, 28, 13}, 6, 0x70b068);
    s.box({-32, -20, 13, 35}, 6, 0x70b068);
    s.box({19, -30, 13, 35}, 6, 0x70b068);
    s.box({-10, -44, 20, 86}, 10, 0x70b068);
    s.ink(0xd0a060, 5);
    s.line({{-22, 41}, {22, 41}});
}

void propPyramid(PropSketch &s)
{
    s.ink(0xa86c28);
    s.polygon({{0, -32}, {-46, 26}, {14, 32}}, s.fill(0xf0c470));
    s.polygon({{0, -32}, {14, 32}, {46, 22}}, s.fill(0xcc9040));
}

void propDune(PropSketch &s)
{
    s.ink(0xd8ac68);
    s.curve({{-36, 6}, {-18, 4}, {-12, -12}, {0, -12}, {12, -12}, {18, 2}, {34, 4}});
    s.bow({-4, 18}, {24, 18}, -5);
}

void propPlanet(PropSketch &s)
{
    s.turn(-20);
    s.ink(0xc08848, 5);
    s.bow({-44, 0}, {44, 0}, -11);
    s.ink(0xb05c68);
    s.oval({}, 25, 25, s.fill(0xf0a898));
    s.ink(0xc08848, 5);
    s.bow({-44, 0}, {44, 0}, 11);
}

void propRocket(PropSketch &s)
{
    s.turn(35);
    s.ink(0xe06820, 3);
    s.polygon({{-7, 26}, {0, 48}, {7, 26}}, s.glowing(0xffc050));
    s.ink(0x485090);
    s.polygon({{0, -8}, {-24, 20}, {-24, 32}, {0, 20}, {24, 32}, {24, 20}}, s.fill(0xe06058));
    s.curve({{-10, 26},
             {-22, -4},
             {-14, -30},
             {0, -47},
             {14, -30},
             {22, -4},
             {10, 26},
             {10, 26},
             {-10, 26},
             {-10, 26}},
            s.fill(0xffffff));
    s.oval({0, -12}, 7, 7, s.fill(0x88c8f0));
}

void propTwinkle(PropSketch &s)
{
    s.ink(0x98a4e0, 3);
    s.polygon({{-6, -22}, {-3, -7}, {12, -4}, {-3, -1}, {-6, 14}, {-9, -1}, {-24, -4}, {-9, -7}},
              s.glowing(0xffffff));
    s.oval({22, 20}, 1.5, 1.5, s.glowing(0xffffff));
}
} // namespace

void paintScenery(QPainter &painter, const mz_sprite &sprite)
{
    // In the order of mz_prop.
    static constexpr void (*props[])(PropSketch &) = {
        propGrass,   propDaisy,     propFork,  propSpoon,  propTeacup,  propCrumbs,
        propLilyPad, propWaterLily, propReeds, propRipple, propHayBale, propHorseshoe,
        propWheat,   propStraw,     propTorch, propBanner, propWindow,  propBricks,
        propCactus,  propPyramid,   propDune,  propPlanet, propRocket,  propTwinkle};
    static_assert(std::size(props) == MZ_LAST_PROP + 1);
    PropSketch sketch(painter, sprite);
    if (sprite.value <= MZ_LAST_PROP)
        props[sprite.value](sketch);
}
