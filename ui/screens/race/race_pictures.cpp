#include "screens/race/race_pictures.h"

#include "frontend/race.h"
#include "handles/handles.h"
#include "render/racer_sprites.h"
#include "render/scene_painter.h"
#include "render/sketch.h"
#include "render/sprites.h"

namespace
{
// For a sketch that is up to twice as wide as it is high.
qreal sideOfWidePicture(const QRectF &area)
{
    return std::min(area.height(), area.width() / 2);
}
} // namespace

void RacePictures::opponent(QPainter &painter, const QRectF &area, int opponent)
{
    Sketch sketch(painter, area.center(), sideOfWidePicture(area));
    if (opponent == MZ_FRIEND) {
        for (int player = 0; player < MZ_RACERS; player++)
            Sprites::portrait(painter, {96.0 * player - 48, 0}, 96, Sprites::Mood::Eager,
                              RacerSprites::lookOf(player));
        return;
    }
    sketch.setOutline(QColor(0x555d70), 7);
    sketch.line({{-48, 46}, {8, 46}});
    sketch.polygon(QRectF(-72, -45, 104, 82), QColor(0xe8f4ff));
    constexpr Sprites::Mood moods[] = {Sprites::Mood::Asleep, Sprites::Mood::Eager, Sprites::Mood::Happy};
    Sprites::portrait(painter, {-20, -3}, 76, moods[opponent - MZ_SLEEPY_MOUSE], RacerSprites::lookOf(1));
    for (int strength = MZ_SLEEPY_MOUSE; strength <= MZ_CHAMPION_MOUSE; strength++)
        Sprites::star(painter, {62, 64.0 - 32 * strength}, 34, strength <= opponent);
}

void RacePictures::rounds(QPainter &painter, const QRectF &area, int rounds)
{
    const Sketch sketch(painter, area.center(), sideOfWidePicture(area));
    for (int round = 0; round < rounds; round++)
        Sprites::cheese(painter, {17.0 * (2 * round + 1 - rounds), round % 2 ? -24.0 : 24.0}, 58);
}

void RacePictures::size(QPainter &painter, const QRectF &area, int size)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.width = 3 + 2 * size;
    recipe.height = 2 + size;
    Maze sample;
    if (maze_generate(&recipe, nullptr, into(sample), nullptr) != MAZE_OK)
        return;
    QRectF room({}, area.size() * (0.6 + 0.2 * size));
    room.moveCenter(area.center());
    painter.drawPixmap(
        room.topLeft().toPoint(),
        ScenePainter::thumbnail(*sample, room.size().toSize(), painter.device()->devicePixelRatio()));
}

void RacePictures::headStart(QPainter &painter, const QRectF &area, int headStart)
{
    Sketch sketch(painter, area.center(), sideOfWidePicture(area));
    for (int player = 0; player < MZ_RACERS; player++) {
        const qreal lane = 50 * player - 25,
                    start = -68 + 40 * std::max(0, player == 0 ? -headStart : headStart);
        sketch.setOutline(QColor(mz_racer_colour(player)), 8);
        sketch.line({{start, lane}, {52, lane}});
        Sprites::mouse(painter, {start, lane}, 62, {}, RacerSprites::lookOf(player));
    }
    Sprites::cheese(painter, {76, 0}, 48);
}
