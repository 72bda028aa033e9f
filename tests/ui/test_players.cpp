#include "support/player.h"
#include "support/sandbox.h"

#include "render/mouse_look.h"
#include "storage/players.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QLineEdit>
#include <QProcess>

namespace
{
constexpr char Hall[] = "mousemaze 1\ntitle: Hall\ntime: 900\nmap:\nS......E\n";
constexpr char Chooser[] = "Players - Mouse Maze";

QStringList names()
{
    QStringList names;
    const QList<PlayerProfile> players = Players::list();
    for (const PlayerProfile &player : players)
        names << player.shownName();
    return names;
}

QString added(const QString &name, int fur = 1)
{
    PlayerProfile player{{}, name, fur};
    if (!Players::save(player).isEmpty())
        qFatal("Cannot add a player");
    return player.id;
}

QByteArray bytesOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString nameOnHome(const Player &player)
{
    return player.window.findChild<QWidget *>("players")->accessibleDescription();
}

void showChooser(Player &player)
{
    player.window.showPlayers();
    QCOMPARE(player.title(), Chooser);
}

void playAs(Player &player, const char *card)
{
    showChooser(player);
    player.click(card);
    QTRY_COMPARE(player.title(), "Mouse Maze");
    QTRY_VERIFY(player.window.centralWidget()->isVisible()); // Qt shows new pages a moment later
}

// Clicks a button of the chooser, and waits until its dialog has been answered.
void inDialog(Player &player, const char *button, const std::function<void(QWidget *)> &answer)
{
    bool done = false;
    onNextDialog([&](QWidget *dialog) {
        answer(dialog);
        done = true;
    });
    player.click(button);
    QTRY_VERIFY(done);
    QCoreApplication::processEvents();
    player.activate();
}

void enter(QWidget *dialog, const QString &name)
{
    auto *field = dialog->findChild<QLineEdit *>("name");
    field->selectAll();
    QInputMethodEvent typing;
    typing.setCommitString(name);
    QApplication::sendEvent(field, &typing);
    QTest::keyClick(field, Qt::Key_Return);
}

void removeIn(QWidget *dialog)
{
    acceptNextQuestion();
    QTest::mouseClick(dialog->findChild<QWidget *>("remove"), Qt::LeftButton);
}
} // namespace

class TestPlayers : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        // What the test program does when it is started as another copy of the game.
        if (const QString prefix = qEnvironmentVariable("ADD_PLAYERS"); !prefix.isEmpty()) {
            for (int i = 0; i < 8; i++)
                Players::choose(added(prefix + QString::number(i)));
            std::_Exit(0);
        }
    }

    void nobodyIsAskedUntilThereAreTwo()
    {
        const Sandbox sandbox;
        {
            Player player;
            player.window.askWhoIsPlaying();
            QCOMPARE(player.title(), "Mouse Maze");
            QVERIFY(QDir(sandbox.path(".")).isEmpty());
            QCOMPARE(nameOnHome(player), "");
            player.click("players");
            QTRY_COMPARE(player.title(), Chooser);
            inDialog(player, "addPlayer", [](QWidget *dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
            QCOMPARE(names(), QStringList({"Player 1", "Player 2"}));
            QCOMPARE(player.focusName(), "player1");
            player.press(Qt::Key_Return);
            QTRY_COMPARE(player.title(), "Mouse Maze");
            QCOMPARE(MouseLook::current().fur, 1);
            QTRY_COMPARE(nameOnHome(player), "Player 2");
        }
        Player player;
        QCOMPARE(Players::currentId(), Players::list().at(1).id);
        player.window.askWhoIsPlaying();
        QCOMPARE(player.title(), Chooser);
        QCOMPARE(player.focusName(), "player1");
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Return);
        QTRY_COMPARE(MouseLook::current().fur, 0);
    }

    void eachHasTheirOwnRecordsGhostsAndRuns()
    {
        const Sandbox sandbox;
        const QString hall = sandbox.write("mazes/hall.maze", Hall), bo = added("Bo");
        Player player;
        player.window.playFile(hall);
        player.runToCheese();
        player.window.playFile(hall);
        QVERIFY(player.status().has_ghost);
        for (int move = 0; move < 3; move++)
            player.press(Qt::Key_Right);
        const QByteArray records = bytesOf(sandbox.path("progress.txt"));
        QVERIFY(records.contains("\nmaze "));

        playAs(player, "player1");
        QVERIFY(player.window.runToContinue().isEmpty());
        player.window.playFile(hall);
        QVERIFY(!player.status().has_ghost && player.status().best_ms == MZ_NO_BEST);
        player.runToCheese();
        player.window.playFile(hall);
        player.press(Qt::Key_Right);

        playAs(player, "player0");
        QCOMPARE(bytesOf(sandbox.path("progress.txt")), records);
        QVERIFY(bytesOf(Players::folder(bo) + "/progress.txt").contains("\nmaze "));
        QCOMPARE(player.window.unfinishedRuns(9).size(), 1);
        player.window.continueRun();
        QVERIFY(player.status().paused && player.status().has_ghost);
        QCOMPARE(player.status().moves, 3U);

        playAs(player, "player1");
        player.window.continueRun();
        QCOMPARE(player.status().moves, 1U);
    }

    void aNameIsAnyTextAndNeverAPath()
    {
        const Sandbox sandbox;
        Player player;
        showChooser(player);
        const QStringList odd{"小明", "../../a/b\\c", "<b>R&D</b>", "@Invalid()", "a, \"b\"; c=%1 [*] 🐭"};
        for (const QString &name : odd)
            inDialog(player, "addPlayer", [&](QWidget *dialog) { enter(dialog, name); });
        QCOMPARE(names().mid(1), odd);
        QCOMPARE(player.find("player3")->accessibleName(), odd[2]);
        QVERIFY(player.find<QAbstractButton>("player3")->shortcut().isEmpty());
        QCOMPARE(QDir(sandbox.path(".")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"players"});
        QCOMPARE(QDir(sandbox.path("players")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 5);

        QString blank, taken;
        inDialog(player, "change0", [&](QWidget *dialog) {
            catchMessage(blank);
            enter(dialog, "  ");
            catchMessage(taken);
            enter(dialog, "小明");
            QTest::mouseClick(dialog->findChild<QWidget *>("fur3"), Qt::LeftButton);
            QTest::keyClick(dialog->findChild<QWidget *>("fur3"), Qt::Key_Right);
            enter(dialog, " Ada ");
        });
        QCOMPARE(blank, "Type a name for this player.");
        QCOMPARE(taken, "Another player is already called “小明”.");
        QCOMPARE(player.find("player0")->accessibleName(), "Ada");
        QTRY_COMPARE(MouseLook::current().fur, 4);
    }

    void removingAsksFirstAndCanBeUndone()
    {
        const Sandbox sandbox;
        const QByteArray records = bytesOf(SAMPLES_DIR "/progress-1.txt");
        sandbox.write("progress.txt", records);
        const QString bo = added("Bo");
        Player player;
        showChooser(player);
        player.press(Qt::Key_Delete);
        inDialog(player, "change0", [](QWidget *dialog) {
            onNextDialog([](QWidget *question) {
                for (const Qt::Key key : {Qt::Key_R, Qt::Key_Left, Qt::Key_Right, Qt::Key_Return})
                    QTest::keyClick(question->focusWidget(), key);
            });
            QTest::mouseClick(dialog->findChild<QWidget *>("remove"), Qt::LeftButton);
            dialog->close();
        });
        QCOMPARE(names().size(), 2);

        inDialog(player, "change0", removeIn);
        QCOMPARE(names(), QStringList{"Bo"});
        QTRY_COMPARE(Players::currentId(), bo);
        QCOMPARE(player.title(), Chooser);
        QCOMPARE(bytesOf(sandbox.path("progress.txt")), records);
        inDialog(player, "change0", [](QWidget *dialog) {
            const bool lastMayGo = dialog->findChild<QWidget *>("remove");
            dialog->close();
            QVERIFY(!lastMayGo);
        });

        player.click("bringBack");
        QWidget *menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_Down);
        QTest::keyClick(menu, Qt::Key_Return);
        QCOMPARE(names(), QStringList({"Player 1", "Bo"}));
        playAs(player, "player0");
        QCOMPARE(Progress().record("0123456789abcdef").best_ms, 12345);
    }

    void aRemovedPlayerKeepsTheirName()
    {
        const Sandbox sandbox;
        QCOMPARE(Players::setRemoved(added("Player 2"), true), "");
        Player player;
        showChooser(player);
        QString refusal;
        inDialog(player, "addPlayer", [&](QWidget *dialog) {
            catchMessage(refusal);
            enter(dialog, "Player 2");
            dialog->close();
        });
        QVERIFY(refusal.contains("A removed player"));
        QCOMPARE(names(), QStringList{"Player 1"});
        inDialog(player, "addPlayer", [](QWidget *dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
        QCOMPARE(names(), QStringList({"Player 1", "Player 3"}));
    }

    void theSecondHalfOfADoubleClickPressesNothing()
    {
        const Sandbox sandbox;
        added("Bo");
        const int interval = QApplication::doubleClickInterval();
        const auto restore = qScopeGuard([interval] { QApplication::setDoubleClickInterval(interval); });
        QApplication::setDoubleClickInterval(600'000);
        Player player;
        showChooser(player);
        QWindow *window = player.window.windowHandle();
        const QWidget *card = player.find("player1");
        QTest::mouseClick(window, Qt::LeftButton, {}, card->mapTo(&player.window, card->rect().center()));
        QTRY_COMPARE(player.title(), "Mouse Maze");
        QCoreApplication::processEvents(); // which lays the new Home out
        const auto *beneath = player.find<QAbstractButton>("quick");
        const QPoint point = beneath->mapTo(&player.window, beneath->rect().center());
        QMouseEvent second(QEvent::MouseButtonDblClick, point, window->mapToGlobal(point), Qt::LeftButton,
                           Qt::LeftButton, {});
        QApplication::sendEvent(window, &second);
        QVERIFY(!beneath->isDown());
        QMouseEvent fresh(QEvent::MouseButtonPress, point, window->mapToGlobal(point), Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(window, &fresh);
        QVERIFY(beneath->isDown());
        QTest::mouseRelease(window, Qt::LeftButton, {}, {1, 1});
    }

    void runningCopiesKeepEachOthersPlayers()
    {
        const Sandbox sandbox;
        Player player;
        showChooser(player);
        QProcess copies[2];
        for (int i = 0; i < 2; i++) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("ADD_PLAYERS", QString(QChar(u'a' + i)));
            copies[i].setProcessEnvironment(environment);
            copies[i].start(QCoreApplication::applicationFilePath(), {});
        }
        for (QProcess &copy : copies)
            QVERIFY(copy.waitForFinished(60'000) && copy.exitCode() == 0);
        inDialog(player, "addPlayer", [](QWidget *dialog) { enter(dialog, "Mine"); });
        QCOMPARE(names().size(), 18);
        QCOMPARE(Players::currentId(), Players::list().constFirst().id);
        // So many must scroll, and the one with the focus shows.
        QCOMPARE(player.focusName(), "player17");
        QVERIFY(!player.find("player17")->visibleRegion().isEmpty());
    }

    void theSampleIsReadAndDamageCostsOnlyAName()
    {
        const Sandbox sandbox;
        sandbox.write("players/0123456789abcdef/player.ini", bytesOf(SAMPLES_DIR "/player-1.ini"));
        sandbox.write("players/fedcba9876543210/player.ini", "\xff\xfe[[[\nfur=99\nadded=x");
        sandbox.write("settings.ini", "[players]\nlatest=0123456789abcdef\n");
        {
            const Player player;
            QCOMPARE(names(), QStringList({"Player 1", "Player", "小明/<b>&"}));
            QCOMPARE(MouseLook::current().fur, 2);
            QCOMPARE(MouseLook::current().worn, 1U);
            QCOMPARE(PlayerSettings().value("little/size").toInt(), 4);
        }
        sandbox.write("settings.ini", "[players]\nlatest=../elsewhere\n");
        const Player player;
        QCOMPARE(Players::folder(), Places::dataFolder());
    }

    void aPlayerWhoCannotBeSavedIsNotAdded()
    {
        const Sandbox sandbox;
        sandbox.write("players", "a file in the folder's place");
        Player player;
        showChooser(player);
        QString problem;
        inDialog(player, "addPlayer", [&](QWidget *dialog) {
            catchMessage(problem);
            enter(dialog, "Bo");
            dialog->close();
        });
        QVERIFY2(problem.contains("players"), qPrintable(problem));
        QCOMPARE(names().size(), 1);
    }

    void recordsThatCouldNotBeSavedStayWithTheirPlayer()
    {
        const Sandbox sandbox;
        const QString blocked = sandbox.write("blocked", "") + "/ada";
        {
            Progress progress;
            progress.moveTo(blocked);
            progress.add({"a", 2, false, 900});
            progress.moveTo(sandbox.path("bo"));
            QCOMPARE(progress.record("a").stars, 0);
            QVERIFY(QFile::remove(sandbox.path("blocked")));
        }
        QVERIFY(bytesOf(blocked + "/progress.txt").contains("maze a 2 900"));
        QVERIFY(!QFile::exists(sandbox.path("bo/progress.txt")));
    }
};

QTEST_MAIN(TestPlayers)
#include "test_players.moc"
