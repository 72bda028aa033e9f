#include "support/player.h"
#include "support/sandbox.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

class TestGrids : public QObject
{
    Q_OBJECT

    static void choose(QWidget *dialog, const char *id, const QByteArray &value)
    {
        auto *box = dialog->findChild<QComboBox *>(id);
        box->setCurrentIndex(box->findData(value));
    }

private slots:
    void everyGridIsWonAndReopenedByItsId()
    {
        const Sandbox sandbox;
        Player player;
        for (size_t i = 0; const char *grid = mz_grid_name_at(i); i++) {
            onNextDialog([grid](QWidget *dialog) {
                choose(dialog, "algorithm", "sidewinder");
                choose(dialog, "grid", grid);
                choose(dialog, "shape", "heart");
                dialog->findChild<QSpinBox *>("braid")->setValue(80);
                QTest::keyClick(dialog, Qt::Key_Return);
            });
            player.window.askForQuickOptions();
            player.activate();
            QCOMPARE(maze_grid_name(player.game().rules.maze), grid);
            QCOMPARE(PlayWords(player.page().match()).note().contains("Sidewinder"), i == 0);
            const quint64 hash = mz_maze_hash(player.game().rules.maze);
            player.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
            QVERIFY(PlayWords(player.page().match()).note().contains(QGuiApplication::clipboard()->text()));
            player.runToCheese();
            QCOMPARE(player.game().phase, MZ_SOLVED);

            player.press(Qt::Key_F2);
            onNextDialog([](QWidget *dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
            player.press(Qt::Key_I, Qt::ControlModifier);
            QCOMPARE(mz_maze_hash(player.game().rules.maze), hash);
        }
    }

    void aWordShapesTheMaze()
    {
        const Sandbox sandbox;
        Player player;
        onNextDialog([](QWidget *dialog) {
            choose(dialog, "shape", "word");
            dialog->findChild<QLineEdit *>("word")->setText("Lili");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        player.window.askForQuickOptions();
        player.activate();
        const maze_map *maze = player.game().rules.maze;
        QVERIFY(mz_is_shaped(maze) && maze->grid.width > maze->grid.height);
        player.runToCheese();
        QCOMPARE(player.game().phase, MZ_SOLVED);
    }
};

QTEST_MAIN(TestGrids)
#include "test_grids.moc"
