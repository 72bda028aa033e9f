#include "render/wearable_sprites.h"

#include "render/sketch.h"

namespace
{
// Clothes are the same in every theme.
constexpr QColor seam(0x4a, 0x38, 0x44), linen(0xff, 0xff, 0xff), linenShade(0xdd, 0xe2, 0xee);
constexpr QColor rose(0xff, 0x4f, 0x8b), cherry(0xd9, 0x30, 0x3a), lemon(0xff, 0xd6, 0x2e);
constexpr QColor teal(0x1f, 0xb5, 0xb0), moss(0x4c, 0xa6, 0x45), cobalt(0x2f, 0x6f, 0xe0);
constexpr QColor violet(0x6a, 0x45, 0xc8), straw(0xf2, 0xd0, 0x7c), smoke(0x24, 0x20, 0x30);
constexpr QColor gauze(0xb5, 0xec, 0xff), leather(0x9a, 0x62, 0x30);
constexpr qreal leftAndRight[] = {-1, 1};
// From above, the mouse faces east, and a hat sits between its ears.
constexpr QPointF crownOfHead(9, 0);

QPolygonF spikes(QPointF centre, int count, qreal inner, qreal outer)
{
    QPolygonF points;
    for (int corner = 0; corner < 2 * count; corner++)
        points << centre + QLineF::fromPolar(corner % 2 ? inner : outer, 90 + corner * 180.0 / count).p2();
    return points;
}

void paintRibbon(Sketch &sketch, QPointF knot, QPointF along)
{
    const QPointF across(-along.y(), along.x());
    for (const qreal side : leftAndRight)
        sketch.curve({knot, knot + side * along * 1.35 + across * 1.7,
                      knot + side * along * 1.35 - across * 1.7, knot},
                     rose);
    sketch.oval(knot, 4, 4, rose.lighter(125));
}

void paintDaisy(Sketch &sketch, QPointF centre, const QColor &petals)
{
    sketch.setOutline(seam, 0.9);
    for (int petal = 0; petal < 5; petal++)
        sketch.oval(centre + QLineF::fromPolar(3.4, 90 + 72 * petal).p2(), 2.7, 2.7, petals);
    sketch.oval(centre, 2.2, 2.2, lemon);
}

void paintLenses(Sketch &sketch, QPointF between, QPointF apart, qreal radius, const QColor &rim,
                 const QColor &glass)
{
    sketch.setOutline(rim, 2.4);
    sketch.line({between - apart * 0.3, between + apart * 0.3});
    for (const qreal side : leftAndRight) {
        const QPointF lens = between + side * apart;
        sketch.setOutline(rim, 2.4);
        sketch.oval(lens, radius, radius, glass);
        sketch.setOutline(linen, 1.2);
        sketch.line({lens + QPointF(0.2, -0.6) * radius, lens + QPointF(0.55, -0.25) * radius});
    }
}

void paintWing(Sketch &sketch, QPointF root, QPointF out, QPointF up)
{
    sketch.curve({root, root + out * 0.7 - up * 1.5, root + out * 1.6 - up * 0.3, root}, gauze.darker(112));
    sketch.curve({root, root + out * 0.7 + up * 2.1, root + out * 2.1 - up * 0.1, root}, gauze);
    sketch.oval(root + out * 0.82 + up * 0.5, 3, 3, rose.lighter(130));
}

void bowFront(Sketch &sketch)
{
    paintRibbon(sketch, {13, -28}, {15, 6});
}

void bowAbove(Sketch &sketch)
{
    paintRibbon(sketch, crownOfHead, {0, 19});
}

void glassesFront(Sketch &sketch)
{
    paintLenses(sketch, {0, -5}, {12.5, 0}, 9.5, cobalt, {255, 255, 255, 50});
}

void glassesAbove(Sketch &sketch)
{
    paintLenses(sketch, {28, 0}, {0, 8.5}, 7, cobalt, {255, 255, 255, 50});
}

void sunglassesFront(Sketch &sketch)
{
    paintLenses(sketch, {0, -5}, {12.5, 0}, 10, lemon.darker(112), smoke);
}

void sunglassesAbove(Sketch &sketch)
{
    paintLenses(sketch, {28, 0}, {0, 8.5}, 7.5, lemon.darker(112), smoke);
}

void partyHatFront(Sketch &sketch)
{
    sketch.curve({{0, -46},
                  {0, -46},
                  {13, -24},
                  {13, -24},
                  {6, -20},
                  {-6, -20},
                  {-13, -24},
                  {-13, -24},
                  {0, -46},
                  {0, -46}},
                 teal);
    sketch.oval({0, -45.5}, 3.6, 3.6, rose);
    sketch.setOutline(lemon, 2.6);
    sketch.bow({-7.5, -29}, {7.5, -29}, 1.6);
    sketch.bow({-3.5, -36}, {3.5, -36}, 1);
}

void partyHatAbove(Sketch &sketch)
{
    sketch.oval(crownOfHead, 14, 14, teal);
    sketch.setOutline(lemon, 3);
    sketch.oval(crownOfHead, 8.5, 8.5, Qt::NoBrush);
    sketch.setOutline(seam, 1.4);
    sketch.oval(crownOfHead, 4.2, 4.2, rose);
}

void backpackFront(Sketch &sketch)
{
    sketch.curve({{-27, 40}, {-33, 2}, {33, 2}, {27, 40}, {20, 44}, {-20, 44}, {-27, 40}}, moss);
    for (const qreal side : leftAndRight)
        sketch.oval({side * 28, 33}, 5, 7, leather);
}

void backpackAbove(Sketch &sketch)
{
    sketch.curve({{-8, -14}, {-38, -21}, {-38, 21}, {-8, 14}, {-5, 6}, {-5, -6}, {-8, -14}}, moss);
    sketch.curve({{-8, -11}, {-24, -13}, {-24, 13}, {-8, 11}}, leather);
    sketch.oval({-20, 0}, 2.8, 2.8, lemon);
}

void garlandFront(Sketch &sketch)
{
    for (const int place : {-2, 2, -1, 1, 0})
        paintDaisy(sketch, {place * 9.0, 30 - place * place * 1.9}, place % 2 ? rose.lighter(135) : linen);
}

void garlandAbove(Sketch &sketch)
{
    for (const int place : {-2, 2, -1, 1, 0})
        paintDaisy(sketch, {-9 + place * place * 0.6, place * 8.0}, place % 2 ? rose.lighter(135) : linen);
}

void chefHatFront(Sketch &sketch)
{
    for (const QPointF &puff : {QPointF(-12, -37), QPointF(12, -37), QPointF(0, -40)})
        sketch.oval(puff, 9.5, 9, linen);
    sketch.polygon({{-13, -32}, {13, -32}, {14, -22}, {-14, -22}}, linenShade);
}

void chefHatAbove(Sketch &sketch)
{
    for (int puff = 0; puff < 5; puff++)
        sketch.oval(crownOfHead + QLineF::fromPolar(8.5, 36 + 72 * puff).p2(), 7.5, 7.5, linen);
    sketch.clearOutline();
    sketch.oval(crownOfHead, 8, 8, linenShade);
}

void capeFront(Sketch &sketch)
{
    sketch.curve({{-15, 14},
                  {-28, 20},
                  {-36, 34},
                  {-39, 46},
                  {-20, 42},
                  {20, 42},
                  {39, 46},
                  {36, 34},
                  {28, 20},
                  {15, 14}},
                 cobalt);
}

void capeAbove(Sketch &sketch)
{
    sketch.curve({{2, -14},
                  {-12, -20},
                  {-26, -26},
                  {-39, -22},
                  {-33, -8},
                  {-33, 8},
                  {-39, 22},
                  {-26, 26},
                  {-12, 20},
                  {2, 14}},
                 cobalt);
    sketch.clearOutline();
    sketch.polygon(spikes({-22, 0}, 5, 4, 9), lemon);
}

void strawHatFront(Sketch &sketch)
{
    sketch.oval({0, -26}, 29, 6.5, straw);
    sketch.curve({{-14, -27}, {-16, -49}, {16, -49}, {14, -27}, {6, -24}, {-6, -24}, {-14, -27}}, straw);
    sketch.setOutline(cherry, 3.4);
    sketch.bow({-12, -30}, {12, -30}, 2);
}

void strawHatAbove(Sketch &sketch)
{
    sketch.oval(crownOfHead - QPointF(3, 0), 18, 19, straw);
    sketch.setOutline(cherry, 3.4);
    sketch.oval(crownOfHead - QPointF(3, 0), 9.5, 9.5, straw.lighter(110));
}

void wingsFront(Sketch &sketch)
{
    for (const qreal side : leftAndRight)
        paintWing(sketch, {side * 12, 33}, {side * 32, 0}, {0, -22});
}

void wingsAbove(Sketch &sketch)
{
    for (const qreal side : leftAndRight)
        paintWing(sketch, {-12, 0}, {-4, side * 34}, {-22, 0});
}

void wizardHatFront(Sketch &sketch)
{
    sketch.oval({0, -25}, 24, 5, violet.darker(120));
    sketch.curve({{-14, -26},
                  {-8, -38},
                  {-4, -54},
                  {15, -47},
                  {6, -44},
                  {10, -36},
                  {14, -26},
                  {6, -23},
                  {-6, -23},
                  {-14, -26}},
                 violet);
    sketch.clearOutline();
    sketch.polygon(spikes({0, -33}, 5, 2.6, 6), lemon);
}

void wizardHatAbove(Sketch &sketch)
{
    sketch.oval(crownOfHead - QPointF(2, 0), 17, 17, violet.darker(120));
    sketch.curve({{-20, 3}, {-4, -6}, {18, -22}, {18, 0}, {18, 18}, {-4, 8}, {-20, 3}}, violet);
    sketch.clearOutline();
    sketch.polygon(spikes(crownOfHead - QPointF(1, 0), 5, 3, 7), lemon);
}

void crownFront(Sketch &sketch)
{
    sketch.polygon({{-15, -24}, {-19, -43}, {-8, -35}, {0, -46}, {8, -35}, {19, -43}, {15, -24}}, lemon);
    for (const QPointF &tip : {QPointF(-19, -43), QPointF(0, -46), QPointF(19, -43)})
        sketch.oval(tip, 2.6, 2.6, linen);
    sketch.setOutline(seam, 1);
    sketch.oval({0, -30}, 3.2, 3.6, cherry);
    for (const qreal side : leftAndRight)
        sketch.oval({side * 9.5, -29}, 2, 2, teal);
}

void crownAbove(Sketch &sketch)
{
    sketch.polygon(spikes(crownOfHead, 6, 11, 18), lemon);
    sketch.oval(crownOfHead, 7, 7, cherry);
}

constexpr struct {
    const char *name;
    void (*front)(Sketch &), (*above)(Sketch &);
} wearableSprites[] = {
    {"bow", bowFront, bowAbove},
    {"glasses", glassesFront, glassesAbove},
    {"party-hat", partyHatFront, partyHatAbove},
    {"backpack", backpackFront, backpackAbove},
    {"garland", garlandFront, garlandAbove},
    {"chef-hat", chefHatFront, chefHatAbove},
    {"sunglasses", sunglassesFront, sunglassesAbove},
    {"cape", capeFront, capeAbove},
    {"straw-hat", strawHatFront, strawHatAbove},
    {"wings", wingsFront, wingsAbove},
    {"wizard-hat", wizardHatFront, wizardHatAbove},
    {"crown", crownFront, crownAbove},
};
} // namespace

void Wearables::paint(Sketch &sketch, mz_outfit outfit, mz_wear_place place, View view)
{
    for (size_t i = 0; const mz_wearable *thing = mz_wearable_at(i); i++) {
        if (thing->place != place || !mz_outfit_has(outfit, i))
            continue;
        sketch.setOutline(seam, view == View::Front ? 1.5 : 2.2);
        for (const auto &sprite : wearableSprites)
            if (qstrcmp(sprite.name, thing->name) == 0)
                (view == View::Front ? sprite.front : sprite.above)(sketch);
    }
}
