#include "support/player.h"
#include "support/sandbox.h"

#include "render/scene_painter.h"
#include "storage/levels.h"
#include "widgets/board/play_board.h"
#include "widgets/game_button.h"
#include "widgets/labels.h"

#include <QCheckBox>
#include <QDir>
#include <QProcess>
#include <QSpinBox>

namespace
{
constexpr char Hall[] = "mousemaze 1\ntitle: Hall\ntime: 900\nmap:\nS......E\n";

bool offersContinue(const Player &player)
{
    return player.window.findChild<GameButton *>("continue")->isVisible();
}

// What the test program does when it is started to be killed.
[[noreturn]] void runUntilKilled(const QString &path)
{
    Player player;
    player.window.playFile(path);
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_M, Qt::Key_Right, Qt::Key_Right})
        player.press(key);
    player.wait(7000);
    player.window.unfinishedRuns(1); // which waits for what is being written
    if (!QFile(path + ".ready").open(QIODevice::WriteOnly))
        qFatal("Cannot say that the run is ready");
    for (;;)
        QTest::qSleep(100);
}
} // namespace

class TestReturning : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet("RUN_UNTIL_KILLED"))
            runUntilKilled(qEnvironmentVariable("RUN_UNTIL_KILLED"));
    }

    void aKilledRunIsContinued()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("hall.maze", Hall);
        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("RUN_UNTIL_KILLED", path);
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path + ".ready"), 60'000);
        child.kill();
        child.waitForFinished();
        QFile::remove(path);

        Player player;
        QCOMPARE(player.focusName(), "continue");
        player.press(Qt::Key_Return);
        QTRY_COMPARE(player.title(), "Paused - Hall - Mouse Maze");
        QCOMPARE(player.game().moves, 3U);
        QCOMPARE(player.game().markers.count, 1U);
        QVERIFY(player.game().elapsed_ms >= 7000 && player.game().seconds == 900);
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Backspace);
        player.runToCheese();
        QCOMPARE(player.title(), "Solved in 8 moves - Hall - Mouse Maze");
        player.press(Qt::Key_Escape);
        QVERIFY(!offersContinue(player));
        QCOMPARE(player.focusName(), "levels");
    }

    void aQuickMazeIsContinuedAfterQuitting()
    {
        const Sandbox sandbox;
        QByteArray id;
        {
            Player player;
            QVERIFY(!offersContinue(player));
            player.window.playQuick();
            player.press(Qt::Key_Up);
            player.wait(500);
            id = maze_id(player.game().rules.maze);
            player.window.close();
        }
        Player player;
        player.window.continueRun();
        QCOMPARE(maze_id(player.game().rules.maze), id);
        QVERIFY(player.game().elapsed_ms >= 500);
    }

    void theVersionOneRunOpensAndADamagedOneIsSetAside()
    {
        const Sandbox sandbox;
        QDir().mkpath(sandbox.path("continue"));
        QVERIFY(QFile::copy(SAMPLES_DIR "/run-1.run", sandbox.path("continue/latest.run")));
        sandbox.write("continue/hall.maze", Hall);
        Player player;
        player.window.continueRun();
        QCOMPARE(mz_game_cell(&player.game()), 2U);
        QCOMPARE(player.game().elapsed_ms, 4200U);
        player.press(Qt::Key_Escape);

        QFile sample(SAMPLES_DIR "/run-1.run");
        QVERIFY(sample.open(QIODevice::ReadOnly));
        sandbox.write("continue/latest.run", sample.readAll().replace("\"file\"", "\"editor\""));
        sandbox.write("continue/hall.maze", Hall);
        player.window.continueRun();
        QCOMPARE(player.status().origin, MZ_FROM_FILE);
        player.press(Qt::Key_Escape);

        // Not the whole folder: the game still holds a lock there, which Windows will not delete.
        const auto kept = QDir(sandbox.path("continue")).entryInfoList({"*.run", "*.maze"}, QDir::Files);
        for (const QFileInfo &file : kept)
            QVERIFY(QFile::remove(file.filePath()));
        sandbox.write("continue/latest.run", "mousemaze-run 1\nma");
        QString message;
        catchMessage(message);
        player.window.continueRun();
        QVERIFY(message.contains("damaged") && QFile::exists(sandbox.path("continue/damaged.run")));
        QVERIFY(!offersContinue(player));
    }

    void theGhostReplaysTheBestRun()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write("hall.maze", Hall);
        {
            Player player;
            player.window.playFile(path);
            for (const int pause : {100'000, 10'000, 50'000}) {
                for (int move = 0; move < 7; move++) {
                    player.press(Qt::Key_Right);
                    player.wait(move < 2 ? pause : 0);
                }
                player.press(Qt::Key_R);
            }
        }
        Player player;
        player.window.playFile(path);
        player.press(Qt::Key_Up);
        player.wait(15'000);
        QCOMPARE(player.page().findChild<PlayBoard *>()->ghostPosition(), QPointF(2.5, 0.5));

        player.window.playFile(sandbox.write("hall.maze", QByteArray(Hall).replace("S..", "S...")));
        QVERIFY(!player.status().has_ghost && player.status().best_ms < 0);
    }

    void dailyMazesMakeAStreak()
    {
        const Sandbox sandbox;
        Player player;
        for (int daysAgo = 6; daysAgo >= 0; daysAgo--) {
            player.window.playDaily(QDate::currentDate().addDays(-daysAgo));
            player.runToCheese();
            QCOMPARE(player.game().phase, MZ_SOLVED);
        }
        QCOMPARE(player.status().streak, 7);
    }

    void quickMazeKeepsABestTimeForEachSetOfOptions()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playQuick();
        player.runToCheese();
        player.press(Qt::Key_Return);
        QVERIFY(player.status().best_ms >= 0);
        onQuickForm([](QWidget *dialog) {
            dialog->findChild<QSpinBox *>("cheeses")->setValue(4);
            dialog->findChild<QCheckBox *>("dark")->click();
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        player.press(Qt::Key_O);
        QCOMPARE(player.status().best_ms, -1);
        QVERIFY(player.game().rules.flag_count == 4 && player.game().rules.maze->details.dark);
        player.runToCheese();
        QCOMPARE(player.game().phase, MZ_SOLVED);
    }

    // Two dark mazes that differ only far from the mouse, and in size, must look just the same.
    void darknessKeepsTheSecret()
    {
        const Sandbox sandbox;
        QList<QImage> boards, thumbnails;
        Player player;
        for (const char *far :
             {"#####.#...E\n###########", "#####.#E#..\n###########\n#.........#\n###########"}) {
            player.window.playFile(sandbox.write(
                "dark.maze", QByteArray("mousemaze 1\ndark: yes\nmap:\nS.#........\n#.#########\n") + far));
            boards << player.page().board()->grab().toImage();
            player.page().board()->zoomBy(0.5);
            QVERIFY(player.page().board()->minimapRect().isEmpty());
            // Paints afresh: after a slow frame, a zoom would show the old picture stretched for a moment.
            player.page().board()->mazeChanged();
            boards << player.page().board()->grab().toImage();
            thumbnails << ScenePainter::thumbnail(*player.game().rules.maze, {90, 90}, 1).toImage();
        }
        QCOMPARE(boards[0], boards[2]);
        QCOMPARE(boards[1], boards[3]);
        QCOMPARE(thumbnails[0], thumbnails[1]);
    }
};

QTEST_MAIN(TestReturning)
#include "test_returning.moc"
