#include "support/player.h"
#include "support/sandbox.h"

#include "screens/daily/daily_page.h"
#include "screens/home/more_games_page.h"
#include "storage/endless_best.h"
#include "storage/players.h"
#include "text/names.h"
#include "widgets/board/play_board.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDir>

namespace
{
void eatEndlessCheese(Player &player)
{
    const int maze = player.status().endless.maze;
    player.runToCheese();
    if (player.status().endless.maze == maze)
        player.wait(MZ_ENDLESS_INTERLUDE_MS);
    // Or the next press could bear the last release's time, as the repeat of a key held over does.
    QTest::qSleep(2);
}
} // namespace

class TestEndlessAndDaily : public QObject
{
    Q_OBJECT

private slots:
    void aRunKeepsOnlyThePlayersBest()
    {
        const Sandbox sandbox;
        Player player;
        player.click("moreGames");
        QTRY_VERIFY(qobject_cast<MoreGamesPage *>(player.window.currentPage()));
        QCOMPARE(player.title(), "More games - Mouse Maze");
        player.click("endless");
        for (int maze = 0; maze < MZ_TRICKS; maze++) {
            eatEndlessCheese(player);
            QCOMPARE(player.page().board()->maze(), mz_match_maze(player.page().match()));
        }
        player.press(Qt::Key_R); // no Retry in mid-run
        player.press(Qt::Key_H);
        QCOMPARE(player.status().endless.score, 12);
        player.wait(1000LL * player.status().clock);
        QCOMPARE(player.title(), "Time's up - Endless - Mouse Maze");
        player.press(Qt::Key_Return);
        QVERIFY(player.status().phase == MZ_READY && player.status().endless.best == 12);
        player.press(Qt::Key_Escape);
        QVERIFY(qobject_cast<MoreGamesPage *>(player.window.currentPage()));
        QCOMPARE(EndlessBest::load(), 12);
        QCOMPARE(QDir(Players::folder()).entryList({"progress*", "ghosts", "continue"}), QStringList());

        PlayerProfile other;
        QCOMPARE(Players::save(other), QString());
        const QString first = Players::currentId();
        Players::choose(other.id);
        QCOMPARE(EndlessBest::load(), 0);
        Players::choose(first);
    }

    void aKeyHeldOverFromTheLastMazeDoesNothing()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playEndless();
        player.runToCheese();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down})
            QTest::keyPress(player.window.windowHandle(), key);
        player.wait(MZ_ENDLESS_INTERLUDE_MS);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down}) {
            QKeyEvent repeat(QEvent::KeyPress, key, {}, {}, true);
            QApplication::sendEvent(&player.page(), &repeat);
            player.wait(500);
        }
        QVERIFY(player.status().endless.maze == 2 && player.status().moves == 0);
    }

    void aMazeCannotBeTakenAwayInMidRun()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playEndless();
        eatEndlessCheese(player);
        QApplication::clipboard()->setText("as before");
        const std::pair<Qt::Key, Qt::KeyboardModifiers> ways[] = {
            {Qt::Key_C, Qt::ControlModifier},
            {Qt::Key_P, Qt::ControlModifier},
            {Qt::Key_X, Qt::ControlModifier | Qt::ShiftModifier}};
        for (const auto &[key, modifiers] : ways) {
            QString message;
            catchMessage(message);
            player.press(key, modifiers);
            QVERIFY2(message.contains("once the run is over"), qPrintable(message));
            player.activate();
        }
        QCOMPARE(QApplication::clipboard()->text(), "as before");
        if (player.status().paused)
            player.press(Qt::Key_P);
        player.wait(1000LL * player.status().clock);
        player.press(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().startsWith("mousemaze"));
    }

    void leavingARunAsksFirst()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playEndless();
        eatEndlessCheese(player);
        onNextDialog([](QWidget *dialog) { qobject_cast<QDialog *>(dialog)->reject(); });
        player.window.playQuick();
        player.activate();
        QVERIFY(player.status().origin == MZ_FROM_ENDLESS && player.status().paused);
        acceptNextQuestion();
        player.press(Qt::Key_Escape);
        QVERIFY(qobject_cast<MoreGamesPage *>(player.window.currentPage()));
        QVERIFY(EndlessBest::load() == 1 && player.window.runToContinue().isEmpty());
    }

    void aDaysResultsShowAndAreCopied()
    {
        const Sandbox sandbox;
        const QDate today = QDate::currentDate();
        sandbox.write("progress.txt", "mousemaze-progress 1\nmaze daily-" +
                                          QByteArray::number(today.toJulianDay() - 1) + " 2 9000\n");
        Player player;
        QCOMPARE(player.find("daily")->toolTip(), "Days in a row: 1");
        player.click("daily");
        QTRY_VERIFY(qobject_cast<DailyPage *>(player.window.currentPage()));
        QVERIFY(!player.find("copyResult")->isEnabled());
        player.click("dailyMaze");
        player.runToCheese();
        player.click("copyResult");
        const QString maze = "Mouse Maze, " + today.toString(Qt::ISODate) + "\nDaily maze ★★★ " +
                             Names::duration(player.status().best_ms);
        QCOMPARE(QGuiApplication::clipboard()->text(), maze + "\nDays in a row: 2");
        player.click("leave");

        player.click("dailyPuzzle");
        player.activate();
        player.press(Qt::Key_H);
        player.activate();
        player.runToCheese();
        player.click("leave");
        player.click("copyResult");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 maze + "\nDaily puzzle ★☆☆ with help\nDays in a row: 2");
        QVERIFY(player.find("calendar")
                    ->accessibleDescription()
                    .endsWith(QStringLiteral("%1. Puzzles won: %1.").arg(today.day())));
        player.press(Qt::Key_Escape);
        QCOMPARE(player.find("daily")->toolTip(), "Won today. Days in a row: 2");
    }
};

QTEST_MAIN(TestEndlessAndDaily)
#include "test_endless_and_daily.moc"
