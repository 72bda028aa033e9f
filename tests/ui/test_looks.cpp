#include "render/scene_painter.h"
#include "screens/editor/editor_page.h"
#include "storage/maze_files.h"
#include "support/colours.h"
#include "support/player.h"
#include "support/sandbox.h"
#include "widgets/board/board_cache.h"
#include "widgets/board/board_view.h"

#include <QComboBox>
#include <QDialog>

namespace
{
constexpr ThemeChoice everyTheme[] = {ThemeChoice::Garden, ThemeChoice::Night, ThemeChoice::HighContrast};

Maze mazeOn(const QByteArray &layout, int side)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.blocks = layout == "blocks";
    recipe.grid = recipe.blocks ? "square" : layout.constData();
    recipe.algorithm = "kruskal";
    recipe.width = recipe.height = side;
    Maze maze;
    maze_generate(&recipe, nullptr, into(maze), nullptr);
    return maze;
}

mz_camera cameraOn(const maze_map &maze, QSize size, double scale)
{
    mz_camera camera = mz_default_camera();
    mz_camera_resize(&camera, size.width(), size.height(), 1, maze.grid.extent);
    mz_camera_frame(&camera, {camera.extent.x / 2, camera.extent.y / 2}, scale);
    return camera;
}

QImage pictureIn(BoardCache &cache, const maze_map &maze, const mz_camera &camera)
{
    QImage picture(viewOf(camera).size(), QImage::Format_RGB32);
    QPainter painter(&picture);
    cache.refresh(&maze, camera);
    cache.paint(painter, camera);
    return picture;
}

// The share of pixels for which it holds.
double shareOf(const QImage &picture, const std::function<bool(int, int)> &holds)
{
    int count = 0;
    for (int y = 1; y < picture.height(); y++)
        for (int x = 1; x < picture.width(); x++)
            count += holds(x, y);
    return count / double(picture.width() * picture.height());
}

bool isEdge(const QImage &picture, int x, int y)
{
    const int grey = qGray(picture.pixel(x, y));
    return std::abs(grey - qGray(picture.pixel(x - 1, y))) + std::abs(grey - qGray(picture.pixel(x, y - 1))) >
           10;
}

mz_look lookShown(const Player &player)
{
    return player.window.currentPage()->board()->maze()->details.look;
}
} // namespace

class TestLooks : public QObject
{
    Q_OBJECT

    static void addLayouts()
    {
        QTest::addColumn<QByteArray>("layout");
        QTest::newRow("blocks") << QByteArray("blocks");
        for (size_t i = 0; const char *grid = mz_grid_name_at(i); i++)
            QTest::newRow(grid) << QByteArray(grid);
    }

private slots:
    void cleanup() { Theme::choose(ThemeChoice::Garden); }

    // Other colours alone would leave the edges where they were.
    void everyLookDiffersInFormFromEveryOther_data() { addLayouts(); }
    void everyLookDiffersInFormFromEveryOther()
    {
        QFETCH(const QByteArray, layout);
        const Maze maze = mazeOn(layout, 8);
        for (const ThemeChoice theme : {ThemeChoice::Garden, ThemeChoice::Night}) {
            Theme::choose(theme);
            QList<QImage> earlier;
            for (size_t look = 0; look < MZ_LOOKS; look++) {
                maze->details.look = mz_look(look);
                BoardCache cache;
                const QImage picture = pictureIn(cache, *maze, cameraOn(*maze, {140, 140}, 40));
                for (const QImage &other : std::as_const(earlier))
                    QVERIFY2(shareOf(picture,
                                     [&](int x, int y) {
                                         return isEdge(picture, x, y) != isEdge(other, x, y);
                                     }) > 0.05,
                             mz_look_name(look));
                earlier << picture;
            }
        }
    }

    void wallsRoutesAndTextStandOutInEveryLookAndTheme()
    {
        QStringList faults;
        for (const ThemeChoice choice : everyTheme)
            for (size_t look = 0; look < MZ_LOOKS; look++) {
                Theme::choose(choice);
                const Theme &theme = Theme::current();
                const mz_palette plain = theme.forCore(), own = mz_palette_for(&plain, mz_look(look));
                const auto need = [&](double least, const QList<QColor> &inks, const QColor &ground) {
                    for (const QColor &ink : inks)
                        if (contrast(ink, ground) < least)
                            faults << QStringLiteral("%1: %2 on %3")
                                          .arg(mz_look_name(look), ink.name(), ground.name());
                };
                need(choice == ThemeChoice::HighContrast ? 15 : 3, {QColor(own.wall)}, QColor(own.floor));
                need(3, {theme.route, theme.hint, theme.focus}, QColor(own.floor));
                need(0.95 * contrast(theme.trail, theme.floor), {theme.trail}, QColor(own.floor));
                need(4.5, {theme.text, theme.quietText, theme.warning, theme.good},
                     theme.backdropFor(mz_look(look)));
                need(3, {theme.focus}, theme.backdropFor(mz_look(look)));
            }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void aScrolledBoardIsTheSameAsAFreshOne_data() { addLayouts(); }
    void aScrolledBoardIsTheSameAsAFreshOne()
    {
        QFETCH(const QByteArray, layout);
        const Maze maze = mazeOn(layout, 20);
        for (size_t look = 0; look < MZ_LOOKS; look++) {
            maze->details.look = mz_look(look);
            mz_camera camera = cameraOn(*maze, {200, 150}, 31);
            BoardCache kept, fresh;
            for (int step = 0; step < 6; step++) {
                kept.refresh(maze.get(), camera);
                mz_camera_pan(&camera, {13, -9});
            }
            const QImage scrolled = pictureIn(kept, *maze, camera), whole = pictureIn(fresh, *maze, camera);
            // A slanting line's smoothing depends a little on where the line was cut.
            QVERIFY2(shareOf(whole,
                             [&](int x, int y) {
                                 return std::abs(qGray(whole.pixel(x, y)) - qGray(scrolled.pixel(x, y))) > 48;
                             }) < 0.0005,
                     mz_look_name(look));
        }
    }

    void aDistantBoardAndAThumbnailHaveTheLooksColours()
    {
        const Maze maze = mazeOn("square", 40);
        maze->details.look = MZ_BARN;
        const mz_palette day = Theme::garden().forCore(), barn = mz_palette_for(&day, MZ_BARN);
        BoardCache cache;
        for (const QImage &picture : {pictureIn(cache, *maze, cameraOn(*maze, {200, 200}, 5)),
                                      ScenePainter::thumbnail(*maze, {210, 210}, 1).toImage()})
            for (const mz_colour colour : {barn.wall, barn.floor})
                QVERIFY(shareOf(picture, [&](int x, int y) { return picture.pixel(x, y) == colour; }) > 0.1);
    }

    void aLevelKeepsItsLookInPlayAfterContinueAndInACopy()
    {
        const Sandbox sandbox;
        {
            Player player;
            player.window.playFile(":/levels/adventure/10.maze");
            QCOMPARE(lookShown(player), MZ_MOON);
            QCOMPARE(player.page().grab().toImage().pixelColor(0, 0), Theme::garden().backdropFor(MZ_MOON));
            player.window.playFile(":/levels/barn/16.maze");
            for (int way = 0; player.status().moves == 0 && way < 4; way++)
                player.take(way);
        }
        Player player;
        player.window.continueRun();
        QCOMPARE(lookShown(player), MZ_BARN);
        acceptNextQuestion();
        player.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(qobject_cast<EditorPage *>(player.window.currentPage()));
        QCOMPARE(lookShown(player), MZ_BARN);
    }

    void anAuthorChoosesALookAndCanUndoIt()
    {
        const Sandbox sandbox;
        Player author;
        author.window.showEditor();
        onNextDialog([](QWidget *dialog) {
            QTest::keyClicks(dialog->findChild<QComboBox *>("look"), "Pond");
            qobject_cast<QDialog *>(dialog)->accept();
        });
        author.press(Qt::Key_T);
        author.activate();
        const BoardView *board = author.window.currentPage()->board();
        QCOMPARE(board->backdrop(), Theme::garden().backdropFor(MZ_POND));
        for (const char *format : {"maze", "json"}) {
            const QString path = sandbox.path(QString("pond.") + format);
            QCOMPARE(MazeFiles::save(*board->maze(), path, format, nullptr, {}), QString());
            QCOMPARE(MazeFiles::load(path).maze->details.look, MZ_POND);
        }
        author.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(lookShown(author), MZ_GARDEN);
        QCOMPARE(board->backdrop(), Theme::garden().backdrop);
    }

    void jsonNamesTheLooksThatItKnows()
    {
        const Sandbox sandbox;
        const LoadedMaze loaded =
            MazeFiles::load(sandbox.write("a.json", R"({"look": "attic", "passages": [[[0, 0], [1, 0]]]})"));
        QVERIFY(!loaded.maze && loaded.problem.contains("garden, kitchen"));
    }
};

QTEST_MAIN(TestLooks)
#include "test_looks.moc"
