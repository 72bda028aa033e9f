// Times the real window's repaints at 1920x1080, offscreen: each figure is one frame, painted and flushed.
#include "screens/editor/editor_page.h"
#include "screens/play/play_page.h"
#include "screens/window/main_window.h"
#include "storage/settings.h"
#include "widgets/appearance.h"
#include "widgets/board/first_person_view.h"
#include "widgets/board/play_board.h"

#include <QAction>
#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <ctime>

namespace
{
void report(const char *what, int frames, const std::function<void(int)> &frame)
{
    std::vector<double> times;
    for (int i = 0; i < frames; i++) {
        QElapsedTimer timer;
        timer.start();
        frame(i);
        QApplication::sendPostedEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::sort(times.begin(), times.end());
    std::printf("%-42s median %6.2f ms   95th percentile %6.2f ms\n", what, times[times.size() / 2],
                times[times.size() * 95 / 100]);
}

void timeMoves(MainWindow &window, const char *what)
{
    static constexpr Qt::Key keys[] = {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    auto *page = qobject_cast<PlayPage *>(window.currentPage());
    auto *board = page->findChild<PlayBoard *>();
    Route route;
    maze_solve(mz_match_maze(page->match()), nullptr, nullptr, into(route), nullptr);
    QByteArray letters;
    mz_write_moves(route.get(), sinkFor(letters));
    QTest::qWait(300);
    report(what, std::min(mz_route_length(route.get()) - 1, 600), [&](int move) {
        QTest::keyClick(board, keys[QByteArray("URDL").indexOf(letters[move])]);
        board->advance(MZ_USUAL_PACE_MS);
    });
}

// A move must cost no more for all the moves before it.
void timeLongRun(MainWindow &window)
{
    auto *page = qobject_cast<PlayPage *>(window.currentPage());
    auto *board = page->findChild<PlayBoard *>();
    const auto toAndFro = [board](int move) {
        QTest::keyClick(board, move % 2 ? Qt::Key_Backspace : Qt::Key_Down);
        QTest::keyClick(board, move % 2 ? Qt::Key_Backspace : Qt::Key_Right);
    };
    const auto frame = [&](int move) {
        toAndFro(move);
        board->advance(MZ_USUAL_PACE_MS);
    };
    report("to and fro, at first", 200, frame);
    while (page->status().moves < 50'000)
        for (const int move : {0, 1})
            toAndFro(move);
    board->advance(1e6);
    report("to and fro, after 50,000 moves", 200, frame);
}

void timeStrokes(MainWindow &window)
{
    window.showEditor();
    auto *editor = window.findChild<EditorPage *>();
    maze_recipe recipe = maze_default_recipe();
    recipe.width = recipe.height = 2000;
    Maze maze;
    maze_generate(&recipe, nullptr, into(maze), nullptr);
    editor->document().startFrom(std::move(maze));
    BoardView *board = editor->board();
    for (const char *what : {"stroke, 2000x2000, all in view", "stroke, 2000x2000, zoomed in"}) {
        QTest::qWait(1500);
        QTest::mousePress(board, Qt::LeftButton, {}, {500, 200});
        report(what, 300, [board](int i) { QTest::mouseMove(board, {500 + i % 30 * 20, 200 + i * 2}); });
        QTest::mouseRelease(board, Qt::LeftButton, {}, {500, 800});
        board->zoomBy(24 / board->scale(), {800, 500});
    }
}

void playQuick(MainWindow &window, int side, const char *grid = "square")
{
    QuickOptions options;
    options.recipe.algorithm = "kruskal";
    options.recipe.grid = grid;
    options.recipe.width = options.recipe.height = side;
    options.seconds = MZ_UNTIMED;
    options.save();
    window.playQuick();
    window.activateWindow();
}

void timeGrid(MainWindow &window, const char *grid)
{
    playQuick(window, mz_grid_facts_of(grid).in_rings ? 1000 : 2000, grid);
    BoardView *board = window.currentPage()->board();
    const auto named = [grid](const QString &what) {
        return QStringLiteral("%1, %2").arg(what, grid).toUtf8();
    };
    for (const int scale : {100, 46, 28, 16, 12, 8, 4, 3, 2, 1}) {
        board->fitOrShow(toQt(factsOf(*board->maze()).extent) * 0.47,
                         scale); // so that the maze fills the view
        QTest::qWait(300);
        report(named(QStringLiteral("pan at %1 px").arg(scale)), 60, [board](int) { board->panBy({9, 5}); });
        report(named(QStringLiteral("redraw at %1 px").arg(scale)), 9,
               [board](int) { board->mazeChanged(); });
    }
    report(named("zoom"), 100, [board](int i) { board->zoomBy(i < 50 ? 1.05 : 0.95); });
}

// With the compass, the map and the real sprites. It is all on one core, so CPU time tells too.
void timeFirstPerson(MainWindow &window)
{
    constexpr int frames = 480, framesToAKey = 12;
    playQuick(window, 20);
    window.findChild<QAction *>("firstPerson")->trigger();
    auto *view = window.findChild<FirstPersonView *>();
    QTest::qWait(300);
    const std::clock_t begun = std::clock();
    report("first person, 20x20", frames, [view](int i) {
        if (i % framesToAKey == 0)
            QTest::keyClick(view, i / framesToAKey % 3 == 2 ? Qt::Key_Right : Qt::Key_Up);
        view->advance(1000.0 / 60);
    });
    std::printf("%-42s mean   %6.2f ms\n", "the same, in CPU time",
                1000.0 * double(std::clock() - begun) / CLOCKS_PER_SEC / frames);
}
} // namespace

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    qputenv("MOUSEMAZE_HOME", home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    setUpApplication();
    MainWindow window;
    window.resize(1920, 1080);
    window.show();

    timeFirstPerson(window);
    playQuick(window, 20);
    timeMoves(window, "move, 20x20");
    playQuick(window, 20);
    timeLongRun(window);
    window.playFile(":/levels/classic/16.maze");
    timeMoves(window, "move, level 16");
    playQuick(window, 4000);
    timeMoves(window, "move, 4000x4000, following");

    BoardView *board = window.currentPage()->board();
    report("pan, 4000x4000", 300, [board](int) { board->panBy({-9, -5}); });
    report("zoom out to the whole, 4000x4000", 100, [board](int) { board->zoomBy(0.95); });
    report("zoom in again", 100, [board](int) { board->zoomBy(1.05); });
    for (size_t i = 0; const char *grid = mz_grid_name_at(i); i++)
        timeGrid(window, grid);
    timeStrokes(window);
    return 0;
}
