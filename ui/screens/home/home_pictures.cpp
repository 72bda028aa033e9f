#include "screens/home/home_pictures.h"

#include "render/landmarks.h"
#include "render/landscape.h"
#include "render/scene_painter.h"
#include "render/sprites.h"
#include "widgets/labels.h"

#include <QDate>

namespace
{
constexpr QColor pencil(0x4a, 0x38, 0x44), paper(0xff, 0xfd, 0xf5), poppy(0xe8, 0x45, 0x3c);

qreal shorterSide(const QRectF &area)
{
    return std::min(area.width(), area.height());
}

// In the units of a sketch.
void paintSmallMaze(QPainter &painter, const QRectF &area, const char *grid, int cells)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.algorithm = "backtracker";
    recipe.grid = grid;
    recipe.width = recipe.height = cells;
    recipe.seed = 3;
    Maze maze;
    if (maze_generate(&recipe, nullptr, into(maze), nullptr) != MAZE_OK)
        return;
    const QRectF extent(QPointF(), toQt(factsOf(*maze).extent));
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(area.width() / extent.width(), area.width() / extent.width());
    {
        const ScenePainter scene(painter, extent.adjusted(-1, -1, 1, 1));
        mz_scene_board(scene, maze.get());
        mz_scene_items(scene, maze.get());
    }
    painter.restore();
}

void paintStopwatch(Sketch &sketch, QPointF dial)
{
    sketch.setOutline(pencil, 2);
    sketch.oval(dial - QPointF(0, 20), 4.5, 3, poppy);
    sketch.oval(dial, 18, 18, poppy);
    sketch.oval(dial, 13.5, 13.5, paper);
    sketch.line({dial - QPointF(0, 9), dial, dial + QPointF(6, 4)});
}

// A chequered flag, whose pole rises from `foot`.
void paintFinishFlag(Sketch &sketch, QPointF foot)
{
    constexpr int columns = 4, rows = 3, side = 8, pole = 52;
    const QPointF top = foot - QPointF(0, pole);
    sketch.setOutline(pencil, 1);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            sketch.polygon(QRectF(top + QPointF(column, row) * side, QSizeF(side, side)),
                           (row + column) % 2 ? paper : pencil);
    sketch.setOutline(poppy, 3);
    sketch.line({top, foot});
}
} // namespace

void HomePictures::levels(QPainter &painter, const QRectF &area)
{
    const qreal side = std::min(area.height(), area.width() / 1.3);
    QPainterPath frame;
    frame.addRoundedRect(area, side / 14, side / 14);
    const Sketch restorer(painter, {}, 100);
    painter.setClipPath(frame);
    Scenery::meadow(painter, area, area.center().y() - 0.08 * side);
    Landscape sketch(painter, area.center(), side);
    for (const bool inner : {false, true}) {
        sketch.setOutline(inner ? Landscape::fill(0xfbe9bb) : Landscape::ink(0xc9a25a), inner ? 9 : 12);
        sketch.curve({{-200, 60}, {-40, 20}, {90, 62}, {20, 20}, {-10, 4}, {20, 6}, {38, 0}});
    }
    paintLandmark(painter, "tower", {38, -22}, 50);
    paintLandmark(painter, "kitchen", {-36, -14}, 48);
    Scenery::tree(painter, {56, 34}, 30);
    Sprites::portrait(painter, {-14, 24}, 44, Sprites::Mood::Eager);
}

void HomePictures::quick(QPainter &painter, const QRectF &area)
{
    Sketch sketch(painter, area.center(), shorterSide(area));
    paintSmallMaze(painter, {-44, -44, 80, 80}, "square", 5);
    paintStopwatch(sketch, {-30, 30});
}

void HomePictures::daily(QPainter &painter, const QRectF &area)
{
    Sketch sketch(painter, area.center(), shorterSide(area));
    sketch.setOutline(pencil, 2);
    painter.setBrush(paper);
    painter.drawRoundedRect(QRectF(-40, -40, 76, 80), 6, 6);
    painter.setBrush(poppy);
    painter.drawRoundedRect(QRectF(-40, -40, 76, 20), 6, 6);
    for (const qreal x : {-22.0, 18.0})
        sketch.oval({x, -40}, 3, 7, paper);
    painter.setFont(gameFont(40));
    painter.drawText(QRectF(-40, -20, 76, 52), Qt::AlignCenter, QString::number(QDate::currentDate().day()));
    Sprites::cheese(painter, {29, 33}, 40);
}

void HomePictures::dailyBadges(QPainter &painter, const QRectF &area, bool wonToday, int streak)
{
    constexpr QColor green(0x2e, 0x8b, 0x3d), flame(0xff, 0xa7, 0x26);
    Sketch sketch(painter, area.center(), shorterSide(area));
    if (wonToday) {
        sketch.setOutline(paper, 2.5);
        sketch.oval({33, -35}, 15, 15, green);
        sketch.setOutline(paper, 4.5);
        sketch.line({{26, -35}, {31, -29}, {40, -41}});
    }
    if (streak > 0) {
        sketch.setOutline(pencil, 2);
        sketch.curve({{-30, 12},
                      {-26, 24},
                      {-13, 25},
                      {-13, 38},
                      {-13, 57},
                      {-49, 57},
                      {-49, 38},
                      {-49, 33},
                      {-46, 27},
                      {-42, 23},
                      {-39, 28},
                      {-33, 24},
                      {-30, 12}},
                     flame);
        painter.setFont(gameFont(streak < 100 ? 20 : 14));
        painter.drawText(QRectF(-51, 25, 40, 28), Qt::AlignCenter, QString::number(streak));
    }
}

// A piece of a jigsaw.
void HomePictures::dailyPuzzle(QPainter &painter, const QRectF &area)
{
    constexpr QColor blue(0x6c, 0xb8, 0xf0);
    Sketch sketch(painter, area.center(), shorterSide(area));
    const auto knob = [](QPointF centre) {
        QPainterPath path;
        path.addEllipse(centre, 11, 11);
        return path;
    };
    QPainterPath piece;
    piece.addRoundedRect(-42, -26, 68, 68, 6, 6);
    sketch.setOutline(pencil, 2);
    painter.setBrush(blue);
    painter.drawPath(piece + knob({-8, -34}) + knob({34, 8}) - knob({-35, 8}));
    painter.setFont(gameFont(44));
    painter.drawText(QRectF(-26, -26, 52, 68), Qt::AlignCenter, QStringLiteral("?"));
}

// It must say "for the smallest" without a word: a baby mouse, its balloon, and a short way to the cheese.
void HomePictures::littleMouse(QPainter &painter, const QRectF &area)
{
    Sketch sketch(painter, area.center(), std::min(area.width(), area.height() / 1.2));
    sketch.setOutline(Theme::current().buttonText, 1.2);
    sketch.curve({{4, 20}, {24, 10}, {20, -4}, {28, -18}});
    sketch.setOutline(pencil, 1.6);
    sketch.polygon({{28, -21}, {24, -15}, {31, -15}}, poppy);
    sketch.oval({28, -38}, 16, 19, poppy);
    sketch.clearOutline();
    sketch.oval({22, -45}, 3, 5, QColor(255, 255, 255, 170));
    for (int step = 0; step < 4; step++)
        sketch.oval({-22.0 + 10 * step, 48.0 + (step == 1 || step == 2 ? 3 : 0)}, 2.6, 2.6,
                    Theme::current().trail);
    Sprites::portrait(painter, {-15, 6}, 68, Sprites::Mood::Happy, {3, 0});
    Sprites::cheese(painter, {31, 42}, 34);
}

void HomePictures::moreGames(QPainter &painter, const QRectF &area)
{
    Sketch sketch(painter, area.center(), shorterSide(area));
    paintFinishFlag(sketch, {12, 6});
    paintStopwatch(sketch, {-26, -24});
    Sprites::portrait(painter, {-23, 25}, 52, Sprites::Mood::Eager);
    Sprites::portrait(painter, {23, 25}, 52, Sprites::Mood::Happy, {3, 0});
}

void HomePictures::twoPlayers(QPainter &painter, const QRectF &area)
{
    Sketch sketch(painter, area.center(), shorterSide(area));
    paintFinishFlag(sketch, {0, 6});
    Sprites::portrait(painter, {-26, 14}, 52, Sprites::Mood::Eager);
    Sprites::portrait(painter, {26, 14}, 52, Sprites::Mood::Eager, {3, 0});
    Sprites::cheese(painter, {0, 38}, 26);
}

void HomePictures::endless(QPainter &painter, const QRectF &area)
{
    Sketch sketch(painter, area.center(), shorterSide(area));
    paintSmallMaze(painter, {-6, -48, 54, 54}, "circle", 4);
    paintSmallMaze(painter, {-28, -20, 48, 48}, "hex", 4);
    paintSmallMaze(painter, {-47, 10, 36, 36}, "square", 3);
    paintStopwatch(sketch, {30, 30});
}

void HomePictures::firstPerson(QPainter &painter, const QRectF &area)
{
    constexpr QColor sky(0xb9, 0xe2, 0xf7), path(0xfb, 0xe9, 0xbb), hedge(0x4f, 0xa0, 0x4a);
    Sketch sketch(painter, area.center(), shorterSide(area));
    QPainterPath frame;
    frame.addRoundedRect(-48, -46, 96, 92, 7, 7);
    painter.setClipPath(frame);
    sketch.polygon(QRectF(-48, -46, 96, 46), sky);
    sketch.polygon(QRectF(-48, 0, 96, 46), path);
    sketch.polygon(QRectF(-14, -14, 28, 22), hedge.darker(135));
    sketch.polygon({{-48, -42}, {-13, -14}, {-13, 8}, {-48, 44}}, hedge);
    sketch.polygon({{48, -42}, {13, -14}, {13, 8}, {48, 44}}, hedge.darker(112));
    Sprites::cheese(painter, {0, 14}, 30);
}
