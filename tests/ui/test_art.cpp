#include "render/named_sprites.h"
#include "render/scene_painter.h"
#include "screens/help/help_card.h"
#include "support/player.h"
#include "support/sandbox.h"
#include "text/mechanic_words.h"

extern "C" {
#include "frontend/pages.h"
#include "scene/items.h"
}

namespace
{
mz_sprite spriteOf(const char *name, uint32_t value = 0, double change = 0)
{
    mz_sprite sprite{};
    sprite.name = name;
    sprite.value = value;
    sprite.change = change;
    return sprite;
}

QImage pictureOf(mz_sprite sprite, int side, const QColor &floor = Qt::white)
{
    QImage picture(side, side, QImage::Format_RGB32);
    picture.fill(floor);
    QPainter painter(&picture);
    sprite.centre = {side / 2.0, side / 2.0};
    sprite.size = side;
    paintSprite(painter, sprite);
    return picture;
}

// The pixels whose greys are plainly different.
int greyDifference(const QImage &a, const QImage &b)
{
    int count = 0;
    for (int y = 0; y < a.height(); y++)
        for (int x = 0; x < a.width(); x++)
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 32;
    return count;
}

// Every kind of item, in each of its values that has a look of its own.
QList<mz_sprite> everyLook()
{
    QList<mz_sprite> looks{spriteOf("filled-hole")};
    for (size_t kind = 0; const mz_mechanic *mechanic = mz_mechanic_at(kind); kind++) {
        const uint32_t values = mechanic->value == MZ_COLOUR_VALUE  ? uint32_t(MZ_KEY_COLOURS)
                                : mechanic->value == MZ_GATE_VALUE  ? 2U * MZ_KEY_COLOURS
                                : mechanic->value == MZ_BREED_VALUE ? uint32_t(MZ_BREEDS)
                                                                    : 1U;
        for (uint32_t value = 0; value < values; value++)
            looks << spriteOf(mechanic->sprite, value, value >= MZ_STARTS_OPEN ? 1 : 0);
    }
    return looks;
}

Maze room(int side)
{
    maze_map *maze = nullptr;
    mz_maze_create(&mz_square_grid, side, side, false, &maze, nullptr);
    maze->start = 0;
    mz_add_exit(maze, maze->grid.cells - 1, nullptr);
    return Maze(maze);
}

void put(maze_map *maze, size_t kind, int x, int y)
{
    mz_item item{};
    item.cell = mz_cell_of(&maze->grid, x, y);
    item.kind = uint16_t(kind);
    QCOMPARE(mz_item_put(maze, item, nullptr), MAZE_OK);
}

QImage sceneOf(const maze_map &maze, int scale, const std::function<void(const mz_scene *)> &paint)
{
    QImage picture(maze.grid.width * scale, maze.grid.height * scale, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    paint(ScenePainter(painter, QRectF(0, 0, maze.grid.width, maze.grid.height), Theme::garden()));
    return picture;
}

QImage boardOf(const maze_map &maze, int scale)
{
    return sceneOf(maze, scale, [&](const mz_scene *scene) { mz_scene_board(scene, &maze); });
}

QImage figureOf(const maze_map &maze, mz_figure_style style)
{
    mz_figure figure{};
    figure.maze = &maze;
    figure.style = style;
    return sceneOf(maze, 40, [&](const mz_scene *scene) { mz_scene_figure(scene, &figure); });
}
} // namespace

class TestArt : public QObject
{
    Q_OBJECT

private slots:
    void everyLookDiffersInBlackAndWhite()
    {
        QList<mz_sprite> looks = everyLook();
        QList<QImage> pictures;
        for (mz_sprite &look : looks) {
            QVERIFY2(hasSprite(look.name), look.name);
            look.printed = true;
            pictures << pictureOf(look, 48);
            for (qsizetype other = 0; other + 1 < pictures.size(); other++)
                QVERIFY2(greyDifference(pictures[other], pictures.last()) > 30,
                         qPrintable(QString("%1 %2").arg(look.name).arg(look.value) + looks.at(other).name));
        }
    }

    void everyLookShowsAtItsSmallestOnEveryFloor()
    {
        const QList<mz_sprite> looks = everyLook();
        for (const ThemeChoice choice :
             {ThemeChoice::Night, ThemeChoice::HighContrast, ThemeChoice::Garden}) {
            Theme::choose(choice);
            QImage floor(MZ_LEAST_SPRITE_PIXELS, MZ_LEAST_SPRITE_PIXELS, QImage::Format_RGB32);
            floor.fill(Theme::current().floor);
            for (const mz_sprite &look : looks)
                QVERIFY2(greyDifference(pictureOf(look, floor.width(), Theme::current().floor), floor) > 30,
                         look.name);
        }
    }

    void aChangeEndsInTheSpentLook()
    {
        for (const char *name : {"crumbling", "switch", "gate", "door", "crate"}) {
            mz_sprite spent = spriteOf(name);
            spent.spent = true;
            const QImage half = pictureOf(spriteOf(name, 0, 0.5), 48);
            QCOMPARE(pictureOf(spriteOf(name, 0, 1), 48), pictureOf(spent, 48));
            QVERIFY2(half != pictureOf(spent, 48) && half != pictureOf(spriteOf(name), 48), name);
        }
        QCOMPARE(pictureOf(spriteOf("crumbling", 0, 1), 48), pictureOf(spriteOf("hole"), 48));
    }

    void everyMoodShows()
    {
        for (uint32_t breed = 0; breed <= MZ_BREEDS; breed++) {
            const bool mouse = breed == MZ_BREEDS;
            mz_sprite sprite = spriteOf(mouse ? "mouse" : "cat", breed);
            QList<QImage> seen{pictureOf(sprite, 48)};
            for (int mood = mouse ? MZ_SKIDDING : MZ_STALKING; mood <= (mouse ? MZ_DIZZY : MZ_PLEASED);
                 mood++) {
                sprite.mood = mz_mood(mood);
                const QImage picture = pictureOf(sprite, 48);
                for (const QImage &other : std::as_const(seen))
                    QVERIFY(greyDifference(picture, other) > 60);
                seen << picture;
            }
        }
    }

    void iceIsOneSheetUnderTheHedges()
    {
        for (const int scale : {6, 40}) {
            const Maze maze = room(5);
            mz_bit_set(maze->walls, 2 * size_t(mz_cell_of(&maze->grid, 2, 2)));
            const QImage bare = boardOf(*maze, scale);
            for (int x = 1; x <= 3; x++)
                put(maze.get(), MZ_ICE, x, 2);
            const QImage icy = boardOf(*maze, scale);
            const int y = scale * 5 / 2;
            for (int x = scale * 11 / 10 + 1; x < scale * 27 / 10; x++)
                QVERIFY(qBlue(icy.pixel(x, y)) >= qRed(icy.pixel(x, y)));
            QCOMPARE(icy.pixel(3 * scale - 1, y), bare.pixel(3 * scale - 1, y));
            QCOMPARE(icy.pixel(scale / 2, y), bare.pixel(scale / 2, y));
        }
    }

    void everyItemShowsInEveryPictureAndOnIce()
    {
        for (size_t kind = MZ_KEY; const mz_mechanic *mechanic = mz_mechanic_at(kind); kind++)
            for (const bool onIce : {false, true}) {
                if (onIce && mechanic->layer == MZ_GROUND)
                    continue;
                const Maze without = room(5), with = room(5);
                for (maze_map *maze : {without.get(), with.get()})
                    put(maze, MZ_ICE, 2, onIce ? 2 : 0);
                put(with.get(), kind, 2, 2);
                const QRect cell(84, 84, 32, 32);
                for (const mz_figure_style style : {MZ_PLAIN_FIGURE, MZ_CHILD_FIGURE, MZ_THEMED_FIGURE})
                    QVERIFY2(kind == MZ_ICE
                                 ? figureOf(*with, style).copy(cell) != figureOf(*without, style).copy(cell)
                                 : greyDifference(figureOf(*with, style).copy(cell),
                                                  figureOf(*without, style).copy(cell)) > 60,
                             mechanic->name);
                QVERIFY2(ScenePainter::thumbnail(*with, {60, 60}, 1).toImage() !=
                             ScenePainter::thumbnail(*without, {60, 60}, 1).toImage(),
                         mechanic->name);
            }
    }

    void aDeckHidesWhatPassesUnder()
    {
        const Maze maze = room(3);
        put(maze.get(), MZ_BRIDGE, 1, 1);
        const QImage covered = sceneOf(*maze, 40, [&](const mz_scene *scene) {
            mz_scene_board(scene, maze.get());
            mz_sprite mouse = spriteOf("mouse");
            mouse.centre = {1.5, 1.5};
            mouse.size = 1.15;
            mz_paint_sprite(scene, mouse);
            mz_paint_deck(scene, maze.get(), 4);
        });
        const QRect deck(48, 42, 24, 36);
        QCOMPARE(covered.copy(deck), boardOf(*maze, 40).copy(deck));
        QVERIFY(covered != boardOf(*maze, 40));
    }

    void theHelpExplainsEveryMechanic()
    {
        const Sandbox sandbox;
        Player player;
        player.press(Qt::Key_F1);
        const auto showing = [&] {
            QString text;
            const auto cards = player.window.findChildren<HelpCard *>();
            for (const HelpCard *card : cards)
                text += card->isVisible() ? card->accessibleName() : QString();
            return text;
        };
        QVERIFY(showing().contains("par") && showing().contains("Redo") && !showing().contains("hunter"));
        player.click("helpMechanics");
        for (size_t kind = 0; mz_mechanic_at(kind); kind++)
            QVERIFY(kind == MZ_CAT || showing().contains(MechanicWords::of(kind).help));
        player.press(Qt::Key_Tab, Qt::ControlModifier);
        for (const char *words : {"hunter", "stalker", "kitten", "Space", "Robert Abbott"})
            QVERIFY2(showing().contains(words), words);
    }
};

QTEST_MAIN(TestArt)
#include "test_art.moc"
