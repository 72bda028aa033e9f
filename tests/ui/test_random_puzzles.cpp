#include "screens/editor/editor_page.h"
#include "screens/play/quick_options.h"
#include "screens/print/worksheet_dialog.h"
#include "storage/maze_files.h"
#include "storage/settings.h"
#include "support/player.h"
#include "support/sandbox.h"

#include <QComboBox>
#include <QSpinBox>

namespace
{
void choose(QWidget *dialog, const char *id, const char *name)
{
    auto *box = dialog->findChild<QComboBox *>(id);
    box->setCurrentIndex(box->findData(QByteArray(name)));
}

QSpinBox *spinBox(QWidget *dialog, const char *id)
{
    return dialog->findChild<QSpinBox *>(id);
}

void askForEasyIce(QWidget *dialog)
{
    choose(dialog, "puzzle", "ice");
    spinBox(dialog, "puzzleWidth")->setValue(7);
    dialog->findChild<QComboBox *>("puzzleDifficulty")->setCurrentIndex(0);
    QTest::keyClick(dialog, Qt::Key_Return);
}

bool isIcy(const maze_map *maze)
{
    return maze->grid.width == 7 && maze->grid.height == 8 && mz_items_of_kind(maze, MZ_ICE) > 0;
}
} // namespace

class TestRandomPuzzles : public QObject
{
    Q_OBJECT

private slots:
    void quickMazeRemembersAPuzzleAndTheMazeBeforeIt()
    {
        const Sandbox sandbox;
        Player player;
        onNextDialog([](QWidget *dialog) {
            spinBox(dialog, "width")->setValue(13);
            spinBox(dialog, "weave")->setValue(50);
            askForEasyIce(dialog);
        });
        player.window.askForQuickOptions();
        QVERIFY(isIcy(player.game().rules.maze));
        player.window.playQuick();
        player.activate();
        QVERIFY(isIcy(player.game().rules.maze));
        QVERIFY(PlayWords(player.page().match()).recipeNote().contains("Ice puzzle, 7×8, Easy"));

        const quint64 hash = mz_maze_hash(player.game().rules.maze);
        player.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        bool onlyPuzzleRows = false;
        onNextDialog([&](QWidget *dialog) {
            onlyPuzzleRows = spinBox(dialog, "puzzleWidth")->isVisible() &&
                             !spinBox(dialog, "width")->isVisible() &&
                             !spinBox(dialog, "seconds")->isVisible();
            choose(dialog, "puzzle", "");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        player.window.askForQuickOptions();
        player.activate();
        QVERIFY(onlyPuzzleRows);
        QCOMPARE(player.game().rules.maze->grid.width, 13);
        QVERIFY(mz_items_of_kind(player.game().rules.maze, MZ_BRIDGE) > 0);

        onNextDialog([](QWidget *dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
        player.press(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(mz_maze_hash(player.game().rules.maze), hash);
    }

    void settingsThatCannotBeUsedGiveAMaze()
    {
        const Sandbox sandbox;
        {
            Settings settings;
            settings.beginGroup("quick");
            settings.setValue("puzzle", "dragons");
            settings.setValue("puzzleWidth", 900);
            settings.setValue("grid", "hex");
            settings.setValue("weave", 50);
        }
        const Recipe recipe = QuickOptions::load().recipe;
        const maze_recipe choices = recipe.forCore();
        QCOMPARE(mz_check_recipe(&choices, nullptr), MAZE_OK);
        QVERIFY(!choices.puzzle);
        QCOMPARE(recipe.puzzle.width, 8);
    }

    void aWorksheetHasBridgesOnSquaresOnly()
    {
        const Sandbox sandbox;
        for (const bool reopened : {false, true}) {
            WorksheetDialog dialog(nullptr);
            QSpinBox *weave = spinBox(&dialog, "weave");
            if (reopened) {
                QCOMPARE(weave->value(), 40);
                choose(&dialog, "grid", "hex");
                QVERIFY(!weave->isEnabled() && weave->value() == 0);
            } else {
                weave->setValue(40);
            }
            dialog.reject();
        }
    }

    void theEditorStartsFromAPuzzleWhichJsonKeeps()
    {
        const Sandbox sandbox;
        Player player;
        player.window.showEditor();
        player.activate();
        onNextDialog(askForEasyIce);
        player.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        const maze_map &maze = player.window.findChild<EditorPage *>()->document().maze();
        QVERIFY(isIcy(&maze));

        const QString path = sandbox.path("ice.json");
        QCOMPARE(MazeFiles::save(maze, path, MazeFiles::saveFormatOf(path)), "");
        const LoadedMaze loaded = MazeFiles::load(path);
        QCOMPARE(mz_maze_hash(loaded.maze.get()), mz_maze_hash(&maze));
        QVERIFY(MazeFiles::isRewritable(loaded, nullptr));
    }
};

QTEST_MAIN(TestRandomPuzzles)
#include "test_random_puzzles.moc"
