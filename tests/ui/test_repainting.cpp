// The board repaints only what has changed, so whatever it misses would stay on the screen.
#include "support/player.h"
#include "support/sandbox.h"

#include "widgets/board/play_board.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QScreen>

namespace
{
// Qt rounds a blend differently at the edge of a clip, by a few levels.
int differingPixels(const QImage &a, const QImage &b)
{
    constexpr int rounding = 24;
    int count = 0;
    for (int y = 0; y < a.height(); y++) {
        const uchar *left = a.constScanLine(y), *right = b.constScanLine(y);
        if (std::equal(left, left + a.bytesPerLine(), right))
            continue;
        for (int x = 0; x < a.bytesPerLine(); x++)
            count += std::abs(left[x] - right[x]) > rounding;
    }
    return count;
}

// What the screen holds, against the board painted whole.
int stalePixels(const Player &player, PlayBoard &board)
{
    QApplication::sendPostedEvents();
    const QRect area(board.mapTo(&player.window, QPoint()), board.size());
    const QImage shown = player.window.screen()->grabWindow(player.window.winId()).copy(area).toImage();
    return differingPixels(shown.convertToFormat(QImage::Format_RGB32),
                           board.grab().toImage().convertToFormat(QImage::Format_RGB32));
}

QByteArray puzzleText(const QString &kind)
{
    const QByteArray name = kind.toUtf8();
    maze_recipe recipe = maze_default_recipe();
    recipe.puzzle = name.constData();
    recipe.width = recipe.height = 7;
    Maze maze;
    QByteArray text;
    if (maze_generate(&recipe, nullptr, into(maze), nullptr) == MAZE_OK)
        maze_write(maze.get(), "maze", sinkFor(text), nullptr);
    return text;
}
} // namespace

class TestRepainting : public QObject
{
    Q_OBJECT

private slots:
    void steppingBackThroughAPortalLeavesOneMouse()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(levelsOf("adventure").at(1));
        auto *board = player.page().findChild<PlayBoard *>();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Left,
                                  Qt::Key_Left, Qt::Key_Backspace}) {
            player.press(key);
            for (int frame = 0; frame < 8; frame++) {
                board->advance(100);
                QCOMPARE(stalePixels(player, *board), 0);
            }
        }
        QCOMPARE(player.status().moves, 6U);
    }

    void anyFrameOfRandomPlayEqualsAFullRepaint_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString &path : levelsOf("adventure") + levelsOf("classic").mid(14))
            QTest::newRow(qPrintable(path)) << path;
        QTest::newRow("every mechanic") << SAMPLES_DIR "/v2-puzzle.maze";
        for (const char *kind : {"cat", "ice", "crates", "crumbling", "switches"})
            QTest::newRow(kind) << kind;
    }

    void anyFrameOfRandomPlayEqualsAFullRepaint()
    {
        QFETCH(const QString, path);
        const Sandbox sandbox;
        Player player;
        player.window.resize(720, 560);
        player.window.playFile(path.endsWith(".maze") ? path
                                                      : sandbox.write("puzzle.maze", puzzleText(path)));
        player.runToCheese(); // so that there is a ghost
        player.press(Qt::Key_R);
        auto *board = player.page().findChild<PlayBoard *>();
        QRandomGenerator random(uint(qChecksum(path.toUtf8())));
        static constexpr Qt::Key others[] = {Qt::Key_Backspace, Qt::Key_Backspace, Qt::Key_M,
                                             Qt::Key_H,         Qt::Key_Up,        Qt::Key_Left,
                                             Qt::Key_Down,      Qt::Key_Right,     Qt::Key_G};
        for (int turn = 0; turn < 60; turn++) {
            Route route;
            mz_solve_from(player.game().rules.maze, "bfs", &player.game().world, nullptr, into(route),
                          nullptr);
            if (player.status().caught)
                player.press(Qt::Key_Backspace);
            else if (random.bounded(3) > 0 && maze_route_moves(route.get()) > 1)
                player.take(route->ways[0]);
            else
                player.press(others[random.bounded(int(std::size(others)))]);
            if (player.status().won) // confetti then falls over the board
                break;
            player.wait(random.bounded(100));
            board->advance(random.bounded(4) > 0 ? random.bounded(60) : 1000);
            QVERIFY2(stalePixels(player, *board) == 0, qPrintable(QString::number(turn)));
        }
    }
};

QTEST_MAIN(TestRepainting)
#include "test_repainting.moc"
