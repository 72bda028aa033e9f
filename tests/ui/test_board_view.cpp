#include "render/theme.h"
#include "support/colours.h"
#include "widgets/board/board_view.h"

extern "C" {
#include "model/model.h"
#include "render/scene_painter.h"
}

#include <QTest>

#include <cmath>

namespace
{
Maze mazeOf(int side, bool blocks = false)
{
    maze_recipe recipe = maze_default_recipe();
    recipe.width = recipe.height = side;
    recipe.blocks = blocks;
    Maze maze;
    maze_generate(&recipe, nullptr, into(maze), nullptr);
    return maze;
}

class Board : public BoardView
{
public:
    explicit Board(Maze shown) : owned(std::move(shown))
    {
        resize(480, 360);
        setMaze(owned.get());
        show();
    }

    QImage fresh()
    {
        mazeChanged();
        return grab().toImage();
    }

    void turnWheel(QPointF at, Qt::KeyboardModifiers keys)
    {
        QWheelEvent wheel(at, at, {}, {0, 120}, Qt::NoButton, keys, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(this, &wheel);
    }

    Maze owned;
    QPointF interest{0.5, 0.5};
    int presses = 0;

protected:
    QPointF pointOfInterest() const override { return interest; }
    void pointerPressed(QPointF, QMouseEvent *) override { ++presses; }
};

qreal distance(QPointF a, QPointF b)
{
    return QLineF(a, b).length();
}

// Qt rounds a blend differently at the edge of a clip, by a level or two.
bool looksTheSame(const QImage &a, const QImage &b, int levels = 2)
{
    return std::equal(a.bits(), a.bits() + a.sizeInBytes(), b.bits(), b.bits() + b.sizeInBytes(),
                      [levels](uchar x, uchar y) { return std::abs(x - y) <= levels; });
}
} // namespace

class TestBoardView : public QObject
{
    Q_OBJECT

private slots:
    void reusedCacheEqualsAFreshRender_data()
    {
        QTest::addColumn<bool>("blocks");
        QTest::addColumn<qreal>("scale");
        for (const bool blocks : {false, true})
            for (const qreal scale : {0.7, 1.5, 2.6, 9.0, 13.0, 25.0, 33.0, 64.0})
                QTest::addRow("%s at %g", blocks ? "blocks" : "thin", scale) << blocks << scale;
    }

    void reusedCacheEqualsAFreshRender()
    {
        QFETCH(const bool, blocks);
        QFETCH(const qreal, scale);
        Board board(mazeOf(blocks ? 300 : 600, blocks));
        board.fitOrShow({0, 0}, scale);
        const QImage first = board.grab().toImage();
        for (const QPointF step : {QPointF(-37.3, 0), QPointF(5, -61.5), QPointF(-1, -1), QPointF(70, 90)}) {
            board.panBy(step);
            board.grab();
        }
        const QImage scrolled = board.grab().toImage();
        QVERIFY(!looksTheSame(scrolled, first));
        QVERIFY(looksTheSame(scrolled, board.fresh()));

        for (const int x : {2, 3})
            for (const int y : {2, 3})
                mz_set_outside(board.owned.get(), mz_cell_of(&board.maze()->grid, x, y), true);
        board.mazeChanged(QRectF(2, 2, 2, 2));
        board.panBy({-9, 4});
        const QImage patched = board.grab().toImage();
        QVERIFY(looksTheSame(patched, board.fresh()));
    }

    void aViewPaintedInPiecesHasNoSeams_data()
    {
        QTest::addColumn<QByteArray>("grid");
        QTest::addColumn<qreal>("scale");
        for (size_t i = 0; const char *grid = mz_grid_name_at(i); i++)
            for (const qreal scale : {2.0, 5.0, 15.0, 20.0, 50.0})
                QTest::addRow("%s at %g", grid, scale) << QByteArray(grid) << scale;
    }

    void aViewPaintedInPiecesHasNoSeams()
    {
        QFETCH(const QByteArray, grid);
        QFETCH(const qreal, scale);
        maze_recipe recipe = maze_default_recipe();
        recipe.grid = grid.constData();
        recipe.algorithm = "kruskal";
        recipe.shape = "star";
        recipe.width = recipe.height = int(1000 / scale);
        Maze maze;
        QCOMPARE(maze_generate(&recipe, nullptr, into(maze), nullptr), MAZE_OK);
        mz_camera camera = mz_default_camera();
        mz_camera_resize(&camera, 900, 700, 1, factsOf(*maze).extent);
        mz_camera_frame(&camera, {camera.extent.x / 2, camera.extent.y / 2}, scale);

        QImage pieces(viewOf(camera).size(), QImage::Format_RGB32), whole = pieces;
        BoardCache cache;
        QPainter painter(&whole);
        cache.refresh(nullptr, camera);
        cache.paint(painter, camera);
        painter.setTransform(transformOf(camera));
        mz_scene_board(ScenePainter(painter, mazeAreaOf(camera, viewOf(camera))), maze.get());
        painter.end();
        painter.begin(&pieces);
        cache.invalidate();
        cache.refresh(maze.get(), camera);
        cache.paint(painter, camera);
        painter.end();
        // A slanting line's smoothing depends a little on where the line was cut.
        QVERIFY(looksTheSame(pieces, whole, 48));
    }

    void itIsTheSameAfterBeingHidden()
    {
        Board board(mazeOf(20));
        board.zoomBy(3);
        const QImage before = board.fresh();
        board.hide();
        board.show();
        QCOMPARE(board.grab().toImage(), before);
    }

    void zoomKeepsItsAnchor()
    {
        Board board(mazeOf(200));
        const QPointF anchor(300, 120), held = board.toMaze(anchor);
        for (int notch = 0; notch < 12; ++notch) {
            const qreal before = board.scale();
            board.turnWheel(anchor, Qt::ControlModifier);
            QVERIFY(board.scale() > before);
            QVERIFY(distance(board.toView(held), anchor) < 1 + board.scale() / 2);
        }
        board.zoomBy(0.0001);
        QVERIFY(board.minimapRect().isEmpty());
    }

    void aTinyMazeIsCentredAndModest()
    {
        Board board(mazeOf(2));
        board.resize(1200, 900);
        board.turnWheel({9, 9}, Qt::NoModifier);
        QCOMPARE(board.scale(), 900.0 / 6);
        QCOMPARE(board.toView({1, 1}), QPointF(600, 450));
    }

    void followsAPointThatTheMinimapAvoids()
    {
        Board board(mazeOf(60));
        board.fitOrShow(board.interest, 30);
        for (; board.interest.x() < 60; board.interest += {1, 1}) {
            board.keepInView(board.interest);
            board.updateArea({board.interest, QSizeF(1, 1)});
            const QPoint shown = board.toView(board.interest).toPoint();
            QVERIFY(board.rect().contains(shown));
            QVERIFY(!board.minimapRect().isEmpty() && !board.minimapRect().contains(shown));
        }
    }

    void pansByMinimapWheelAndButtons()
    {
        Board board(mazeOf(100));
        board.fitOrShow({0, 0}, 20);
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.minimapRect().center());
        QVERIFY(distance(board.toMaze(board.rect().center()), {50, 50}) < 2);

        const QPointF before = board.toView({});
        board.turnWheel({9, 9}, Qt::NoModifier);
        QCOMPARE(board.toView({}) - before, QPointF(0, 80));
        for (const auto button : {Qt::MiddleButton, Qt::LeftButton}) {
            board.setPanning(button == Qt::LeftButton);
            QTest::mousePress(&board, button, {}, {100, 100});
            QTest::mouseMove(&board, {130, 90});
            QTest::mouseRelease(&board, button, {}, {130, 90});
        }
        QCOMPARE(board.toView({}) - before, QPointF(60, 60));
        QCOMPARE(board.presses, 0);

        board.setPanning(false);
        QTest::mouseClick(&board, Qt::LeftButton, {}, {100, 100});
        QCOMPARE(board.presses, 1);
    }

    void textStandsOutFromItsBackground()
    {
        const Theme &theme = Theme::current();
        for (const QColor &ink : {theme.text, theme.quietText, theme.warning, theme.good})
            for (const QColor &paper : {theme.backdrop, theme.backdropDeep, theme.panel})
                QVERIFY2(contrast(ink, paper) >= 4.5, qPrintable(ink.name() + " on " + paper.name()));
        QVERIFY(contrast(theme.buttonText, theme.button) >= 4.5);
        QVERIFY(contrast(theme.primaryText, theme.primary) >= 4.5);
    }
};

QTEST_MAIN(TestBoardView)
#include "test_board_view.moc"
