#include "render/scene_painter.h"
#include "screens/editor/check_panel.h"

extern "C" {
#include "scene/tints.h"
}

#include <QAction>
#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QSignalSpy>
#include <QTest>

namespace
{
// One open row, with the start and the exit at its ends.
Maze corridor(int length)
{
    Maze maze;
    mz_maze_create(&mz_square_grid, length, 1, true, into(maze), nullptr);
    maze->start = 0;
    mz_add_exit(maze.get(), maze->grid.cells - 1, nullptr);
    return maze;
}

struct Rig {
    QAction mend{"Make solvable"};
    QAction demonstrate;
    CheckPanel panel{&mend, &demonstrate};

    QString text(const char *name) const { return panel.findChild<QLabel *>(name)->text(); }

    // How many colours the overlays put in the middle of a cell of the first row.
    qsizetype coloursIn(int cell, int scale = 20) const
    {
        QImage image(scale, scale, QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        QPainter painter(&image);
        painter.scale(scale, scale);
        painter.translate(-cell, 0);
        const mz_check_overlays overlays = panel.overlays();
        mz_paint_check(ScenePainter(painter, QRectF(cell, 0, 1, 1)), corridor(2).get(), &overlays);
        QSet<QRgb> colours;
        for (int x = 1; x < scale - 1; ++x)
            colours << image.pixel(x, scale / 2);
        colours.remove(0);
        return colours.size();
    }
};
} // namespace

class TestCheckPanel : public QObject
{
    Q_OBJECT

private slots:
    void aSmallMazeIsCheckedAtOnce()
    {
        Rig rig;
        const Maze maze = corridor(9);
        rig.panel.check(*maze);
        QCOMPARE(rig.text("verdict"), "Solvable");
        QCOMPARE(rig.text("moves"), "8");
        QCOMPARE(rig.text("deadEnds"), "2");
        QVERIFY(!rig.mend.isEnabled());

        mz_bit_set(maze->solid, 4);
        rig.panel.check(*maze);
        QCOMPARE(rig.text("verdict"), "No way out");
        QCOMPARE(rig.text("sealedAreas"), "1");
        QVERIFY(rig.mend.isEnabled());
    }

    void warningsAreInWordsAndFit()
    {
        Rig rig;
        const Maze maze = corridor(41);
        maze->details.seconds = 19;
        rig.panel.check(*maze);
        QCOMPARE(rig.text("warning"), "The time limit of 0:19 is too short. The game will allow 0:20.");
        QVERIFY(rig.panel.heightForWidth(rig.panel.width()) <= 380);
        maze->details.seconds = 20;
        rig.panel.check(*maze);
        QCOMPARE(rig.text("warning"), "");
        maze->start = MZ_NO_CELL;
        rig.panel.check(*maze);
        QVERIFY(rig.text("warning").contains("no start"));
        QVERIFY(!rig.mend.isEnabled());
    }

    void keysAndBoxesSwitchTheOverlays()
    {
        Rig rig;
        const Maze maze = corridor(9);
        rig.panel.check(*maze);
        rig.panel.show();
        QVERIFY(QTest::qWaitForWindowActive(&rig.panel));
        const QSignalSpy changes(&rig.panel, &CheckPanel::overlaysChanged);
        QCOMPARE(rig.coloursIn(2), 1);
        QTest::keyClick(&rig.panel, Qt::Key_1);
        QCOMPARE(rig.coloursIn(2), 0);
        QTest::keyClick(rig.panel.findChild<QCheckBox *>("showDistance"), Qt::Key_Space);
        QCOMPARE(rig.coloursIn(2), 1);
        QTest::keyClick(&rig.panel, Qt::Key_2);
        QVERIFY(rig.panel.findChild<QCheckBox *>("showSealed")->isChecked());
        QCOMPARE(changes.size(), 3);

        mz_bit_set(maze->solid, 4);
        rig.panel.check(*maze);
        for (const int scale : {10, 20})
            QCOMPARE(rig.coloursIn(6, scale), 2); // hatched
    }

    void theLatestLargeMazeWins()
    {
        Rig rig;
        const Maze small = corridor(9), large = corridor(12000);
        rig.panel.check(*small);
        rig.panel.check(*large);
        QCOMPARE(rig.text("verdict"), "Checking…");
        QCOMPARE(rig.coloursIn(2), 0);
        QTRY_COMPARE(rig.text("verdict"), "Solvable");
        QCOMPARE(rig.coloursIn(2), 1);

        rig.panel.check(*large);
        mz_bit_set(large->solid, 4);
        rig.panel.check(*large);
        QTRY_COMPARE(rig.text("verdict"), "No way out");

        rig.panel.check(*large);
        rig.panel.check(*small);
        QTest::qWait(150);
        QCOMPARE(rig.text("moves"), "8");
    }
};

QTEST_MAIN(TestCheckPanel)
#include "test_check_panel.moc"
