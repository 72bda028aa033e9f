// Each landmark stands on the line y = 46 of its sketch.
#include "render/landmarks.h"

#include "render/item_sprites.h"
#include "render/landscape.h"
#include "render/sprites.h"

namespace
{
constexpr QRgb hedgeGreen = 0x3f9a44, hedgeLight = 0x6cc254, timber = 0x9a6230, whitewash = 0xfff3df,
               roofRed = 0xd9503c, masonry = 0xb9b6c9, doorway = 0x3a2a24;

void paintHedgeMaze(Landscape &sketch, QPainter &painter)
{
    sketch.polygon({{-36, -18}, {36, -18}, {47, 42}, {-47, 42}}, Landscape::fill(0xfbe9bb));
    const QPolygonF hedges[] = {{{-12, 40}, {-46, 40}, {-36, -20}, {36, -20}, {46, 40}, {12, 40}},
                                {{-25, 21}, {-22, -2}, {-8, -2}},
                                {{-25, 21}, {25, 21}, {22, -2}, {10, -2}},
                                {{25, 21}, {42, 21}}};
    for (const qreal lift : {-3.0, 0.0})
        for (const bool inner : {false, true})
            for (const QPolygonF &hedge : hedges) {
                if (inner)
                    sketch.setOutline(Landscape::fill(lift < 0 ? hedgeGreen : hedgeLight), 7);
                else
                    sketch.setOutline(Landscape::ink(0x1f5c2e), 9.5);
                sketch.line(hedge.translated(0, -lift));
            }
    Sprites::cheese(painter, {1, 7}, 17);
    for (const qreal x : {-36.0, 36.0}) {
        sketch.outline();
        sketch.box({x - 1.5, -32, 3, 11}, timber);
        sketch.oval({x, -38}, 9, 9, Landscape::fill(hedgeLight));
    }
}

void paintPyramid(Landscape &sketch, QPainter &painter)
{
    sketch.oval({0, 39}, 49, 8, Landscape::fill(0xf6dc9a));
    sketch.polygon({{-44, 39}, {-4, -38}, {20, 42}}, Landscape::fill(0xf5c869));
    sketch.polygon({{-4, -38}, {42, 33}, {20, 42}}, Landscape::fill(0xd59c48));
    sketch.setOutline(Landscape::ink(0xc08a38), 1.2);
    for (const qreal down : {0.22, 0.41, 0.6, 0.8})
        sketch.line({{-3 - 40 * down, -38 + 77 * down}, {-5 + 24 * down, -38 + 80 * down}});
    sketch.outline();
    sketch.arch({-11, 40.5}, 7, 20, Landscape::fill(doorway));
    Sprites::key(painter, {-33, -18}, 30, 0);
    Sprites::portal(painter, {33, -20}, 27, 0);
}

void paintCottage(Landscape &sketch, QPainter &)
{
    sketch.box({-31, -34, 11, 26}, 0xc98866);
    sketch.box({-37, 0, 74, 46}, whitewash);
    sketch.polygon({{-46, 4}, {-30, -22}, {30, -22}, {46, 4}}, Landscape::fill(0x4f8fd0));
    sketch.arch({-18, 46}, 9, 31, Landscape::fill(roofRed));
    sketch.oval({-13, 33}, 1, 1, Landscape::lamp());
    sketch.polygon({{2, 13}, {28, 13}, {28, 32}, {2, 32}}, Landscape::lamp());
    sketch.line({{15, 13}, {15, 32}});
    sketch.box({-1, 32, 32, 4}, timber);
    sketch.curve({{7, 32}, {8, 23}, {22, 23}, {23, 32}}, Landscape::fill(0xe9a85c)); // a pie

    // The cat on the roof.
    const QColor ginger = Landscape::fill(0xf59a3c);
    sketch.curve({{22, -23}, {38, -22}, {36, -34}, {33, -39}, {41, -36}, {42, -17}, {22, -20}}, ginger);
    sketch.oval({16, -28}, 10, 8, ginger);
    sketch.polygon({{2, -39}, {2, -49}, {9, -44}, {16, -49}, {16, -39}}, ginger);
    sketch.oval({9, -38}, 8.5, 7, ginger);
    sketch.clearOutline();
    for (const qreal x : {5.8, 12.2})
        sketch.oval({x, -38.5}, 1.3, 1.9, Landscape::ink(doorway));
    for (const qreal puff : {0.0, 1.0})
        sketch.oval({-27 - 7 * puff, -39 - 6 * puff}, 3.5 + puff, 2.6 + puff, Landscape::ink(0xffffff));
}

void paintPond(Landscape &sketch, QPainter &)
{
    sketch.curve({{-49, 22},
                  {-50, -6},
                  {-10, -2},
                  {10, -3},
                  {56, -6},
                  {56, 40},
                  {18, 45},
                  {-14, 49},
                  {-48, 44},
                  {-49, 22}},
                 Landscape::fill(0x62bdf0));
    sketch.setOutline(Landscape::ink(0xffffff), 1.4);
    sketch.polygon({{10, 31}, {20, 24}, {38, 25}, {33, 34}, {18, 38}}, Landscape::fill(0xdcf5ff));
    sketch.bow({-8, 39}, {4, 39}, 1.5);
    sketch.outline();
    for (const QPointF &top : {QPointF(-45, -20), QPointF(-38, -30), QPointF(43, -24)}) {
        sketch.line({top, {top.x() * 0.92, 8}});
        sketch.oval(top, 2.6, 8, Landscape::fill(timber));
    }
    for (const qreal x : {-28.0, -14.0, 0.0, 14.0, 28.0})
        sketch.box({x - 1.5, -25 + x * x / 55, 3, 17}, whitewash);
    sketch.curve({{-33, -8}, {-18, -33}, {18, -33}, {33, -8}, {18, -27}, {-18, -27}, {-33, -8}},
                 Landscape::fill(roofRed));
    sketch.curve({{-34, 10},
                  {-18, -19},
                  {18, -19},
                  {34, 10},
                  {30, 12},
                  {28, 12},
                  {24, 12},
                  {12, -7},
                  {-12, -7},
                  {-24, 12},
                  {-28, 12},
                  {-30, 12},
                  {-34, 10}},
                 Landscape::fill(roofRed));
    // A duck.
    sketch.curve({{-36, 25}, {-34, 40}, {-12, 40}, {-14, 27}, {-20, 24}, {-28, 30}, {-36, 25}},
                 Landscape::fill(0xffe14a));
    sketch.polygon({{-12, 20}, {-6, 23}, {-12, 25}}, Landscape::fill(0xf58a2c));
    sketch.oval({-16, 22}, 5.5, 5.5, Landscape::fill(0xffe14a));
    sketch.oval({-15, 21}, 0.5, 0.5, Qt::NoBrush);
}

void paintBarn(Landscape &sketch, QPainter &)
{
    sketch.arch({34, 46}, 13, 76, Landscape::fill(masonry));
    sketch.line({{21, -17}, {47, -17}});
    sketch.polygon({{-40, 46}, {-40, -2}, {-30, -26}, {-6, -39}, {18, -26}, {28, -2}, {28, 46}},
                   Landscape::fill(0xd0453a));
    sketch.polygon({{-45, 2},
                    {-33, -30},
                    {-6, -45},
                    {21, -30},
                    {33, 2},
                    {28, 2},
                    {17, -26},
                    {-6, -38},
                    {-29, -26},
                    {-40, 2}},
                   Landscape::fill(whitewash));
    sketch.oval({-6, -13}, 7, 7, Landscape::lamp());
    sketch.setOutline(Landscape::ink(whitewash), 2.6);
    sketch.polygon({{-23, 10}, {11, 10}, {11, 44}, {-23, 44}}, Landscape::fill(0xa8322c));
    sketch.line({{-23, 10}, {11, 44}});
    sketch.line({{11, 10}, {-23, 44}});
    sketch.outline();
    for (const QPointF &crate : {QPointF(-49, 33), QPointF(19, 33), QPointF(33, 33), QPointF(26, 19)}) {
        sketch.box({crate, QSizeF(14, 14)}, 0xe0aa60);
        sketch.line({crate + QPointF(0, 14), crate + QPointF(14, 0)});
    }
}

void paintTower(Landscape &sketch, QPainter &)
{
    for (const qreal side : {-1.0, 1.0}) {
        sketch.polygon({{side * 12, 46},
                        {side * 12, 18},
                        {side * 22, 18},
                        {side * 22, 11},
                        {side * 28, 11},
                        {side * 28, 16},
                        {side * 34, 16},
                        {side * 34, 11},
                        {side * 40, 11},
                        {side * 40, 46}},
                       Landscape::fill(0x9d9ab2));
        sketch.arch({side * 30, 35}, 3, 10, Landscape::lamp());
    }
    sketch.polygon({{-19, 46}, {-15, -12}, {15, -12}, {19, 46}}, Landscape::fill(masonry));
    sketch.box({-19, -21, 38, 10}, 0xd3d0e0);
    sketch.polygon({{-23, -21}, {0, -49}, {23, -21}}, Landscape::fill(0x7a52d0));
    sketch.arch({0, 11}, 5, 16, Landscape::lamp());
    sketch.arch({0, 46}, 10, 25, Landscape::fill(doorway));
    sketch.setOutline(Landscape::ink(0xd3d0e0), 1.3);
    for (const qreal x : {-5.0, 0.0, 5.0})
        sketch.line({{x, 25}, {x, 44}});
    sketch.line({{-8, 34}, {8, 34}});
}

constexpr struct {
    const char *pack;
    void (*paint)(Landscape &, QPainter &);
} landmarks[] = {{"adventure", paintPyramid},
                 {"kitchen", paintCottage},
                 {"pond", paintPond},
                 {"barn", paintBarn},
                 {"tower", paintTower}};
} // namespace

void paintLandmark(QPainter &painter, const char *pack, QPointF centre, qreal size)
{
    Landscape sketch(painter, centre, size);
    for (const auto &landmark : landmarks)
        if (qstrcmp(landmark.pack, pack) == 0)
            return landmark.paint(sketch, painter);
    paintHedgeMaze(sketch, painter);
}
