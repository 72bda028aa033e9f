#include "support/player.h"
#include "support/sandbox.h"

#include "screens/watch/lane.h"
#include "screens/watch/transport.h"
#include "text/algorithm_notes.h"
#include "text/lesson_words.h"
#include "text/names.h"

extern "C" {
#include "watch/watch.h"
}

#include <QComboBox>
#include <QLabel>

namespace
{
class Watcher : public Player
{
public:
    Lane &lane(int index = 0) const { return *window.findChildren<Lane *>().at(index); }
    const mz_watch &run(int index = 0) const { return *lane(index).watch(); }
    QImage picture() const { return lane().board()->grab().toImage(); }
    bool isPlaying() const { return window.findChild<Transport *>()->isPlaying(); }
    QString text(const char *name) const { return find<QLabel>(name)->text(); }

    QString spoken(const char *name) const { return find<QWidget>(name)->accessibleDescription(); }

    void choose(const char *name, const QString &entry)
    {
        auto *box = find<QComboBox>(name);
        box->setFocus();
        for (int i = 0; i < box->count() && box->currentText() != entry; ++i)
            press(box->findText(entry) < box->currentIndex() ? Qt::Key_Up : Qt::Key_Down);
    }
};

// The names, at any step, that the shell has no words for, or too few numbers.
QStringList unwordedIn(mz_watch *watch)
{
    QStringList faults;
    for (uint64_t step = 0; step == 0 || !watch->done; ++step) {
        mz_watch_seek(watch, step, nullptr);
        const mz_lesson lesson = mz_lesson_of(watch);
        for (int i = 0; i < lesson.sentence_count; ++i)
            if (const QString text = LessonWords::sentence(lesson.sentences[i]);
                text.isEmpty() || text.contains(u'%'))
                faults << lesson.sentences[i].name;
        for (int i = 0; step == 0 && i < lesson.line_count; ++i)
            if (LessonWords::codeLine(lesson.code[i].name).isEmpty())
                faults << lesson.code[i].name;
        if (LessonWords::inDiagram(lesson.structure).isEmpty())
            faults << lesson.structure;
    }
    return faults;
}
} // namespace

class TestWatch : public QObject
{
    Q_OBJECT

private slots:
    void everyAlgorithmHasTwoSentences()
    {
        for (const auto nameAt : {maze_generator_name, maze_solver_name})
            for (size_t i = 0; const char *name = nameAt(i); i++)
                QVERIFY2(AlgorithmNotes::howItWorks(name).count(u'.') == 2, name);
    }

    void everyStepHasItsWords()
    {
        QStringList faults;
        for (size_t i = 0; maze_generator_name(i / 4); i++) {
            maze_recipe recipe = maze_default_recipe();
            recipe.algorithm = maze_generator_name(i / 4);
            recipe.width = recipe.height = 9;
            recipe.shape = i % 2 ? maze_shape_name(i % 4) : nullptr;
            recipe.braid = 50;
            recipe.cheeses = i % 4 == 2 ? 2 : 0; // which makes positions of the cells
            recipe.seed = i;
            Maze maze;
            Watch watch;
            QCOMPARE(maze_generate(&recipe, nullptr, into(maze), nullptr), MAZE_OK);
            QCOMPARE(mz_watch_generator(&recipe, into(watch), nullptr), MAZE_OK);
            faults << unwordedIn(watch.get());
            for (size_t k = 0; i < 8 && maze_solver_name(k); k++)
                if (const maze_status made =
                        mz_watch_solver(maze_solver_name(k), maze.get(), into(watch), nullptr);
                    made == MAZE_OK)
                    faults << unwordedIn(watch.get());
        }
        faults.removeDuplicates();
        QCOMPARE(faults, QStringList());
        QCOMPARE(LessonWords::sentence({"new-in-queue", {4, 10, 16}, 3}),
                 "Found from there, and put at the back: 4, 10, 16.");
    }

    void aStepIsExplainedAndItsLineIsLit()
    {
        const Sandbox sandbox;
        Watcher watcher;
        watcher.window.editFile(sandbox.write("fork.maze", "mousemaze 1\nmap:\nS.\n.#\n.E\n"));
        watcher.press(Qt::Key_F6);
        watcher.choose("solver", Names::solver("dfs"));
        watcher.press(Qt::Key_Right);
        QCOMPARE(
            watcher.spoken("sentence"),
            "From cell 0, the first way to an unvisited cell leads to 1, so 1 is pushed on to the stack.");
        const QImage pushed = watcher.find<QWidget>("structure")->grab().toImage();
        watcher.press(Qt::Key_Right);
        QVERIFY(watcher.spoken("sentence").endsWith("popped off the stack. Back to cell 0."));
        QCOMPARE(watcher.spoken("code"), "else: pop");
        QVERIFY(watcher.find<QWidget>("structure")->grab().toImage() != pushed);
        watcher.press(Qt::Key_Left);
        QCOMPARE(watcher.find<QWidget>("structure")->grab().toImage(), pushed);
    }

    void theCodeAndTheStructureHaveRoomInASmallWindow()
    {
        const Sandbox sandbox;
        Watcher watcher;
        watcher.window.showWatch();
        for (const QSize size : {QSize(720, 500), QSize(1024, 768)})
            for (const char *generator : {"union-find", "backtracker"}) {
                watcher.window.resize(size);
                watcher.choose("generator", Names::generator(generator));
                QTRY_VERIFY(watcher.lane().width() > size.width() - 300);
                const QWidget *code = watcher.find("code"), *structure = watcher.find("structure");
                QVERIFY(code->width() >= 16 * code->font().pixelSize() && code->font().pixelSize() >= 13);
                QVERIFY(structure->height() > size.height() / 2);
                QVERIFY(!code->geometry().intersects(structure->geometry()));
            }
    }

    void theChoicesAreRemembered()
    {
        const Sandbox sandbox;
        uint32_t cells = 0;
        {
            Watcher first;
            first.window.showWatch();
            QVERIFY(first.find<QWidget>("sentence")->isVisible());
            first.press(Qt::Key_3);
            first.choose("rival", Names::solver("astar"));
            first.choose("grid", Names::grid("hex"));
            first.choose("size", "12 across");
            for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Plus, Qt::Key_L, Qt::Key_C})
                first.press(key);
            cells = first.run().maze->grid.cells;
        }
        Watcher next;
        next.window.showWatch();
        QCOMPARE(next.lane(1).title(), Names::solver("astar"));
        QCOMPARE(next.run(1).maze->grid.kind, &mz_hex_grid);
        QCOMPARE(next.run(1).maze->grid.cells, cells);
        QCOMPARE(next.window.findChild<Transport *>()->stepsPerSecond(), 5);
        QVERIFY(!next.lane().findChild<QWidget *>("sentence")->isVisible());
        QVERIFY(!next.window.findChild<QComboBox *>("rival")->isVisible());
    }

    void keysWindTheRun()
    {
        const Sandbox sandbox;
        Watcher watcher;
        watcher.click("watch");
        QTRY_COMPARE(watcher.title(), "Watch - Mouse Maze");
        for (int i = 0; i < 5; ++i)
            watcher.press(Qt::Key_Right);
        QCOMPARE(watcher.text("status"), "Step 5");
        const QImage fifth = watcher.picture();
        watcher.press(Qt::Key_Right);
        watcher.press(Qt::Key_Left);
        QCOMPARE(watcher.picture(), fifth);
        watcher.press(Qt::Key_End);
        QVERIFY(watcher.text("status").startsWith("Finished"));
        QVERIFY(watcher.picture() != fifth);
        const uint64_t made = mz_maze_hash(watcher.run().maze);
        watcher.press(Qt::Key_Home);
        watcher.press(Qt::Key_Left);
        QCOMPARE(watcher.text("status"), "Step 0");

        for (int i = 0; i < 10; ++i)
            watcher.press(Qt::Key_Plus);
        watcher.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(watcher.run().done, 60000);
        QVERIFY(!watcher.isPlaying());
        watcher.press(Qt::Key_2);
        QCOMPARE(mz_maze_hash(watcher.run().maze), made);
        watcher.press(Qt::Key_N);
        QVERIFY(mz_maze_hash(watcher.run().maze) != made);
    }

    void nothingRunsWhilePausedOrHidden()
    {
        const Sandbox sandbox;
        Watcher watcher;
        watcher.press(Qt::Key_T, Qt::ControlModifier);
        for (const Qt::Key stop : {Qt::Key_Space, Qt::Key_Right, Qt::Key_Escape}) {
            QVERIFY(!watcher.isPlaying());
            watcher.press(Qt::Key_Space);
            QVERIFY(watcher.isPlaying());
            watcher.press(stop);
        }
        QVERIFY(!watcher.isPlaying());
    }

    void generatorsForSquaresAreOffElsewhere()
    {
        const Sandbox sandbox;
        Watcher watcher;
        watcher.window.showWatch();
        watcher.press(Qt::Key_L);
        watcher.choose("generator", Names::generator("eller"));
        QCOMPARE(watcher.text("note"), AlgorithmNotes::howItWorks("eller"));
        const auto *generators = watcher.find<QComboBox>("generator");
        const QModelIndex eller = generators->model()->index(generators->currentIndex(), 0);
        watcher.choose("grid", Names::grid("hex"));
        QCOMPARE(watcher.run().maze->grid.kind, &mz_hex_grid);
        QVERIFY(!eller.flags().testFlag(Qt::ItemIsEnabled));
        QVERIFY(eller.data().toString().endsWith("(squares only)"));
    }

    void theEditorsMazeIsRaced()
    {
        const Sandbox sandbox;
        Watcher watcher;
        watcher.window.editFile(
            sandbox.write("room.maze", "mousemaze 1\nmap:\nS....\n.....\n..E..\n.....\n.....\n"));
        watcher.press(Qt::Key_F6);
        watcher.press(Qt::Key_3);
        watcher.choose("solver", Names::solver("left-hand"));
        watcher.choose("rival", Names::solver("bfs"));
        watcher.press(Qt::Key_Right);
        QCOMPARE(watcher.run(0).steps, 1U);
        QCOMPARE(watcher.run(1).steps, 1U);
        QCOMPARE(watcher.text("result"), "");
        watcher.press(Qt::Key_End);
        QVERIFY(watcher.text("status").contains("gave up"));
        QCOMPARE(watcher.text("result"), QString("%1 finished first, at step %2, with a route of length 4.")
                                             .arg(Names::solver("bfs"))
                                             .arg(watcher.run(1).steps));
        watcher.press(Qt::Key_Escape);
        QVERIFY(watcher.title().contains("Editor"));
    }

    void aSolverSaysWhatItCannotHandle()
    {
        const Sandbox sandbox;
        Watcher watcher;
        watcher.window.editFile(SAMPLES_DIR "/v1-mechanics.maze");
        watcher.press(Qt::Key_F6);
        QVERIFY(watcher.lane().watch());
        watcher.choose("solver", Names::solver("tremaux"));
        QVERIFY(watcher.lane().findChild<QLabel *>("note")->text().contains("knows only walls"));
    }

    void aLargeMazeIsRefused()
    {
        const Sandbox sandbox;
        Watcher watcher;
        const QByteArray row(300, '.');
        watcher.window.editFile(
            sandbox.write("large.maze", "mousemaze 1\nmap:\nSE" + row.mid(2) + ("\n" + row).repeated(199)));
        QString message;
        catchMessage(message);
        watcher.press(Qt::Key_F6);
        QVERIFY(message.contains("too large to watch"));
        QVERIFY(watcher.title().contains("Editor"));
    }
};

QTEST_MAIN(TestWatch)
#include "test_watch.moc"
