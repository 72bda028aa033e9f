#include "support/player.h"
#include "support/sandbox.h"

#include "screens/watch/lane.h"
#include "screens/watch/transport.h"
#include "text/algorithm_notes.h"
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

    void choose(const char *name, const QString &entry)
    {
        auto *box = find<QComboBox>(name);
        box->setFocus();
        for (int i = 0; i < box->count() && box->currentText() != entry; ++i)
            press(box->findText(entry) < box->currentIndex() ? Qt::Key_Up : Qt::Key_Down);
    }
};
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
        QTRY_VERIFY(watcher.run().done);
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
