// What keeps a run from being lost and a record from being forged, through the window and real files.
#include "support/player.h"
#include "support/sandbox.h"

#include "screens/editor/editor_page.h"
#include "widgets/game_button.h"

#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>

namespace
{
QString hall(const Sandbox &sandbox, int length, const QByteArray &fields = {})
{
    const QByteArray name = "Hall " + QByteArray::number(length);
    return sandbox.write(name + ".maze", "mousemaze 1\ntitle: " + name + "\ntime: 900\n" + fields +
                                             "map:\nS" + QByteArray(length - 1, '.') + "E\n");
}

void goRight(Player &player, int moves)
{
    for (int move = 0; move < moves; move++)
        player.press(Qt::Key_Right);
}

size_t movesOfContinuedRun(Player &player)
{
    player.window.continueRun();
    return player.status().moves;
}
} // namespace

class TestKeptRuns : public QObject
{
    Q_OBJECT

private slots:
    void retryIsTakenBackEvenWhilePaused()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(hall(sandbox, 60));
        goRight(player, 30);
        player.press(Qt::Key_P);
        player.press(Qt::Key_R);
        goRight(player, 3);
        QCOMPARE(player.status().moves, 3U);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.status().moves, 30U);
        QCOMPARE(player.status().at.x, 30);
    }

    void noWayOutAsksBeforeItEndsALongRun()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(hall(sandbox, 60));
        goRight(player, 30);
        QString question;
        catchMessage(question);
        player.press(Qt::Key_N);
        QVERIFY(question.contains("30 moves"));
        QVERIFY(!player.status().over);
        player.press(Qt::Key_P);
        acceptNextQuestion();
        player.press(Qt::Key_N);
        QVERIFY(player.status().over);
    }

    void eachMazeKeepsItsRunAndContinueOffersTheNewest()
    {
        const Sandbox sandbox;
        {
            Player player;
            for (const int length : {40, 50}) {
                player.window.playFile(hall(sandbox, length));
                goRight(player, length - 10);
                QTest::qWait(5); // runs are ordered by the time at which they were saved
            }
            player.window.playDaily(QDate(2026, 3, 2));
            player.window.close();
        }
        Player player;
        const auto runs = player.window.unfinishedRuns(10);
        QCOMPARE(runs.size(), 2);
        QCOMPARE(movesOfContinuedRun(player), 40U);
        player.window.continueRun(runs.last().first);
        QCOMPARE(player.status().moves, 30U);
    }

    void continueNamesItsRunAndAPuzzleNeedsNoResume()
    {
        const Sandbox sandbox;
        Player player;
        const QByteArray title = "R&D " + QByteArray(150, 'W');
        const QSize size = player.window.size();
        player.window.playFile(
            sandbox.write("a.maze", "mousemaze 2\ntitle: " + title + "\nice: 6,0\nmap:\nS.......E\n"));
        goRight(player, 3);
        player.press(Qt::Key_Escape);
        const auto *button = player.find<QAbstractButton>("continue");
        QCOMPARE(button->text(), "Continue: " + title + " (moves: 3)");
        QVERIFY(button->shortcut().isEmpty());
        player.click("continue");
        QTRY_VERIFY(qobject_cast<PlayPage *>(player.window.currentPage()));
        QVERIFY(!player.status().paused && player.status().moves == 3);
        QCOMPARE(player.window.size(), size);
    }

    void playTestingLeavesTheRealRun()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(hall(sandbox, 9));
        goRight(player, 4);
        acceptNextQuestion(); // for the editor shows the way
        player.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(qobject_cast<EditorPage *>(player.window.currentPage()));
        player.press(Qt::Key_F5);
        player.runToCheese();
        QVERIFY(player.status().won);
        Player later;
        QCOMPARE(movesOfContinuedRun(later), 4U);
    }

    void aWinInOneCopyLeavesTheOthersRun()
    {
        const Sandbox sandbox;
        const QString path = hall(sandbox, 9);
        {
            Player first;
            first.window.playFile(path);
            goRight(first, 4);
            first.wait(2000);
            first.window.unfinishedRuns(1); // which waits for what is being written
            Player second;
            second.window.playFile(path);
            second.runToCheese();
            QVERIFY(second.status().won);
        }
        Player player;
        QCOMPARE(movesOfContinuedRun(player), 4U);
    }

    void openingAMazeInPlayInTheEditorAsksAndCountsAsHelp()
    {
        const Sandbox sandbox;
        const QString path = hall(sandbox, 9);
        {
            Player player;
            player.window.playFile(path);
            goRight(player, 4);
        }
        Player player;
        QString question;
        catchMessage(question);
        player.window.editFile(path);
        QVERIFY(question.contains("counts as help"));
        QVERIFY(!qobject_cast<EditorPage *>(player.window.currentPage()));
        player.window.editFile(hall(sandbox, 5));
        acceptNextQuestion();
        player.window.editFile(path);
        player.activate();
        player.window.continueRun();
        player.press(Qt::Key_P);
        player.runToCheese();
        QCOMPARE(player.status().stars, 1);
    }

    void helpInAnotherCopyCounts()
    {
        const Sandbox sandbox;
        Player first;
        first.window.playFile(hall(sandbox, 9));
        {
            Player second;
            second.window.playFile(hall(sandbox, 9));
            second.press(Qt::Key_G);
        }
        first.activate();
        first.runToCheese();
        QCOMPARE(first.status().stars, 1);
    }

    void anExportHelpsOnlyOnceItsFileIsChosen()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(hall(sandbox, 9));
        for (const bool chosen : {false, true}) {
            onNextDialog([&](QWidget *form) {
                form->findChild<QCheckBox *>("solution")->setChecked(true);
                onNextDialog([&](QWidget *chooser) {
                    chooser->findChild<QLineEdit *>("fileNameEdit")->setText(sandbox.path("a.png"));
                    if (chosen)
                        acceptNextQuestion();
                    QMetaObject::invokeMethod(chooser, chosen ? "accept" : "reject");
                });
                QMetaObject::invokeMethod(form, "accept");
            });
            player.press(Qt::Key_X, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(player.status().helped, chosen);
            QCOMPARE(QFile::exists(sandbox.path("a.png")), chosen);
        }
    }

    void theButtonsFitTheSmallestWindow()
    {
        const Sandbox sandbox;
        Player player;
        player.window.resize(player.window.minimumSize());
        player.window.playQuick();
        while (player.status().moves <= MZ_LONG_RUN_MOVES)
            for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Left, Qt::Key_Down, Qt::Key_Up})
                player.press(key);
        player.press(Qt::Key_R);
        QVERIFY(player.status().can_take_back);
        QApplication::sendPostedEvents();
        const auto buttons = player.page().findChildren<GameButton *>();
        for (const GameButton *button : buttons)
            QVERIFY2(!button->isVisible() || button->width() >= button->sizeHint().width(),
                     qPrintable(button->text()));
    }

    void whatRevealsADarkMazeAsksAndCountsAsHelp_data()
    {
        QTest::addColumn<QKeyCombination>("keys");
        QTest::newRow("edit a copy") << (Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QTest::newRow("copy") << (Qt::CTRL | Qt::Key_C);
    }

    void whatRevealsADarkMazeAsksAndCountsAsHelp()
    {
        QFETCH(const QKeyCombination, keys);
        const Sandbox sandbox;
        const QString path = hall(sandbox, 9, "dark: yes\n");
        {
            Player player;
            player.window.playFile(path);
            QString question;
            catchMessage(question);
            player.press(keys.key(), keys.keyboardModifiers());
            QVERIFY(question.contains("counts as help"));
            QVERIFY(!player.status().helped);

            acceptNextQuestion();
            player.press(keys.key(), keys.keyboardModifiers());
        }
        Player player;
        player.window.playFile(path);
        player.runToCheese();
        QCOMPARE(player.status().stars, 1);
    }
};

QTEST_MAIN(TestKeptRuns)
#include "test_kept_runs.moc"
