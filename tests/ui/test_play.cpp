#include "support/player.h"
#include "support/sandbox.h"

#include "screens/play/banner.h"
#include "screens/play/countdown.h"
#include "widgets/board/board_view.h"
#include "widgets/labels.h"
#include "widgets/physical_keys.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QSignalSpy>
#include <QSpinBox>

class TestPlay : public QObject
{
    Q_OBJECT

    static QString room(const Sandbox &sandbox)
    {
        return sandbox.write("room.maze",
                             "mousemaze 1\ntime: 900\nmap:\n.....\n..S..\n.....\n#.###\n#...E\n");
    }
    static QPoint place(const Player &player)
    {
        const maze_xy at = mz_xy_of(&player.game().rules.maze->grid, mz_game_cell(&player.game()));
        return {at.x, at.y};
    }

private slots:
    void quickMazeIsLostResetAndWon()
    {
        const Sandbox sandbox;
        Player player;
        player.press(Qt::Key_R, Qt::ControlModifier);
        QSignalSpy sounds(player.window.findChild<Sounds *>(), &Sounds::played);
        const auto *clock = player.page().findChild<Countdown *>();
        const quint64 first = mz_maze_hash(player.game().rules.maze);
        QCOMPARE(player.game().rules.maze->grid.cells, 400U);
        QCOMPARE(player.page().match()->asked_seconds, 60);

        player.wait(100'000);
        QCOMPARE(player.game().phase, MZ_READY);
        player.press(Qt::Key_Up);
        QCOMPARE(player.game().moves, 0U);
        player.wait(player.game().seconds * 1000 - 9'900);
        QVERIFY(clock->isUrgent());
        player.wait(9'900);
        QCOMPARE(player.title(), "Time's up - Quick Maze - Mouse Maze");
        QCOMPARE(clock->text(), "0:00");
        QList<Sound> heard;
        for (const auto &arguments : std::as_const(sounds))
            heard.append(arguments.first().value<Sound>());
        heard.resize(std::unique(heard.begin(), heard.end()) - heard.begin());
        QCOMPARE(heard, (QList{Sound::Bump, Sound::Warning, Sound::Lose}));

        player.press(Qt::Key_F2);
        QCOMPARE(player.game().phase, MZ_READY);
        QVERIFY(mz_maze_hash(player.game().rules.maze) != first);
        player.runToCheese();
        QVERIFY(player.title().startsWith("Solved in "));
        QCOMPARE(sounds.constLast().first().value<Sound>(), Sound::Win);
    }

    void optionsAreKeptAndAnUnfairTimeIsRaised()
    {
        const Sandbox sandbox;
        {
            Player player;
            onNextDialog([](QWidget *dialog) {
                dialog->findChild<QSpinBox *>("width")->setValue(40);
                dialog->findChild<QSpinBox *>("seconds")->setValue(5);
                auto *algorithm = dialog->findChild<QComboBox *>("algorithm");
                algorithm->setCurrentIndex(algorithm->findText("Backtracker"));
                QTest::keyClick(dialog, Qt::Key_Return);
            });
            player.window.askForQuickOptions();
        }
        Player player;
        player.window.playQuick();
        QCOMPARE(player.game().rules.maze->grid.width, 40);
        QCOMPARE(player.game().seconds, (player.game().shortest + 1) / 2);
        QVERIFY(player.find<LineLabel>("tip")->text().contains("raised"));

        onQuickForm([](QWidget *dialog) {
            dialog->findChild<QCheckBox *>("untimed")->click();
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        player.press(Qt::Key_O);
        player.press(Qt::Key_Up);
        player.wait(10'000'000);
        QCOMPARE(player.game().phase, MZ_RUNNING);
    }

    void noKeyIsDropped()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(room(sandbox));
        for (int i = 0; i < 100; i++) {
            player.press(Qt::Key_D);
            player.press(Qt::Key_Left);
        }
        QCOMPARE(player.game().moves, 200U);
    }

    void aHeldKeyRuns()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(sandbox.write("hall.maze", "mousemaze 1\nmap:\nS.....E\n"));
        QTest::keyPress(player.window.windowHandle(), Qt::Key_Right);
        QTRY_COMPARE(player.game().phase, MZ_SOLVED);
        QTest::keyRelease(player.window.windowHandle(), Qt::Key_Right);
    }

    void wasdGoesByPosition_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<int>("scanCode");
        QTest::addColumn<QPoint>("end");
        QTest::newRow("French Z in W's place") << int(Qt::Key_Z) << 25 << QPoint(2, 0);
        QTest::newRow("French W in Z's place") << int(Qt::Key_W) << 52 << QPoint(2, 1);
        QTest::newRow("Russian in A's place") << 0x424 << 38 << QPoint(1, 1);
        QTest::newRow("Colemak R in S's place") << int(Qt::Key_R) << 39 << QPoint(2, 2);
    }

    void wasdGoesByPosition()
    {
        QFETCH(int, key);
        QFETCH(int, scanCode);
        QFETCH(QPoint, end);
        const Sandbox sandbox;
        Player player;
        player.window.playFile(room(sandbox));
        QVERIFY(!player.window.focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
        for (QEvent::Type type : {QEvent::ShortcutOverride, QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, key, {}, static_cast<quint32>(scanCode), 0, 0);
            QSpontaneKeyEvent::setSpontaneous(&event);
            qApp->notify(player.window.focusWidget(), &event);
            QVERIFY(event.isAccepted());
        }
        QCOMPARE(place(player), end);
    }

    void everySystemsCodesAreKnown()
    {
        using namespace PhysicalKeys;
        const struct {
            char letter;
            quint32 xkb, windows, mac;
        } keys[] = {{'W', 25, 17, 13}, {'A', 38, 30, 0},  {'S', 39, 31, 1},
                    {'D', 40, 32, 2},  {'M', 58, 50, 46}, {'P', 33, 25, 35}};
        for (const auto &key : keys) {
            QCOMPARE(letterAt(Codes::Xkb, key.xkb, 0), key.letter);
            QCOMPARE(letterAt(Codes::Windows, key.windows, 0), key.letter);
            QCOMPARE(letterAt(Codes::Mac, 0, key.mac), key.letter);
        }
    }

    void thePointerLeadsButDoesNotSolve()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(room(sandbox));
        BoardView *board = player.page().board();
        const auto at = [board](int x, int y) { return board->toView({x + 0.5, y + 0.5}).toPoint(); };
        QTest::mouseClick(board, Qt::LeftButton, {}, at(4, 4));
        QCOMPARE(player.game().phase, MZ_READY);
        QCOMPARE(place(player), QPoint(2, 1));
        QTest::mousePress(board, Qt::LeftButton, {}, at(1, 1));
        QTest::mouseMove(board, at(1, 3));
        QCOMPARE(place(player), QPoint(1, 3));
        QTest::mouseMove(board, at(4, 4));
        QTest::mouseRelease(board, Qt::LeftButton, {}, at(4, 4));
        QCOMPARE(player.game().phase, MZ_SOLVED);
    }

    void losingFocusPausesAndHidesTheMaze()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(room(sandbox));
        player.press(Qt::Key_Up);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(player.title(), "Paused - room - Mouse Maze");
        const QImage shown = player.page().grab(player.page().board()->geometry()).toImage();
        const QPoint wall = player.page().board()->toView({0.5, 4.5}).toPoint();
        QCOMPARE(shown.pixelColor(wall), shown.pixelColor(1, 1));

        player.activate();
        player.wait(10'000'000);
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Return);
        QCOMPARE(player.title(), "room - Mouse Maze");
        QCOMPARE(player.game().moves, 1U);
    }
};

QTEST_MAIN(TestPlay)
#include "test_play.moc"
