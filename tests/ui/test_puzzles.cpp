// Puzzles in the real window: its keys, its words, its sounds and its animation.
#include "support/player.h"
#include "support/sandbox.h"

#include "audio/sounds.h"
#include "screens/play/countdown.h"
#include "widgets/board/play_board.h"

namespace
{
// A mouse that goes right four times is caught. Down twice wins.
constexpr char CatLane[] = "cat: 8,0 kitten\nmap:\nS........\n.########\nE########\n";

void open(Player &player, const Sandbox &sandbox, const QByteArray &fields)
{
    player.window.playFile(sandbox.write("puzzle.maze", "mousemaze 2\n" + fields));
}

void play(Player &player, const QByteArray &moves)
{
    for (const char move : moves)
        player.take(move == 'W' ? MZ_WAIT : int(QByteArray("URDL").indexOf(move)));
}

void finishAnimation(const Player &player)
{
    auto *board = player.page().findChild<PlayBoard *>();
    while (board->isMoving())
        board->advance(16);
}

bool showsBanner(const Player &player)
{
    finishAnimation(player);
    return player.page().findChild<Banner *>()->isVisible();
}
} // namespace

class TestPuzzles : public QObject
{
    Q_OBJECT

private slots:
    void parIsShownAndStepsBackAreRefunded()
    {
        const Sandbox sandbox;
        Player player;
        open(player, sandbox, CatLane);
        QVERIFY(!player.page().findChild<Countdown *>()->isVisible());
        QCOMPARE(PlayWords(player.page().match()).moves(), "Moves: 0 · Par: 2");
        play(player, "RWR");
        player.press(Qt::Key_Backspace);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.status().moves, 1U);
        player.press(Qt::Key_Backspace, Qt::ShiftModifier);
        player.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(player.status().moves, 3U);
        for (int i = 0; i < 3; i++)
            player.click("stepBack");
        play(player, "DD");
        QCOMPARE(player.title(), "Solved in 2 moves - puzzle - Mouse Maze");
        QCOMPARE(player.status().stars, 3);
    }

    void spaceWaitsOnlyWhereThereIsACat()
    {
        const Sandbox sandbox;
        Player player;
        open(player, sandbox, CatLane);
        player.press(Qt::Key_Space);
        auto *board = player.page().findChild<PlayBoard *>();
        QTest::mouseClick(board, Qt::LeftButton, {}, board->toView({0.5, 0.5}).toPoint());
        player.click("wait");
        QCOMPARE(player.game().world.actors[0], 5U);
        player.press(Qt::Key_P);
        player.press(Qt::Key_Space);
        QVERIFY(!player.status().paused && player.status().moves == 3);

        open(player, sandbox, "ice: 1,0\nmap:\nS..E\n");
        player.press(Qt::Key_Space);
        QVERIFY(player.status().paused);
    }

    void beingCaughtOffersAStepBack()
    {
        const Sandbox sandbox;
        Player player;
        open(player, sandbox, CatLane);
        play(player, "RRRRLW");
        QCOMPARE(player.title(), "Caught - puzzle - Mouse Maze");
        QVERIFY(showsBanner(player));
        player.press(Qt::Key_Return);
        QVERIFY(!showsBanner(player));
        play(player, "R");
        QVERIFY(showsBanner(player));
        player.click("remedy");
        play(player, "LLLDD");
        QCOMPARE(player.title(), "Solved in 8 moves - puzzle - Mouse Maze");
    }

    void waterfallSaysThatTheMouseIsStuck()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(":/levels/adventure/11.maze");
        play(player, "LLLLLLLLL");
        QVERIFY(!showsBanner(player));
        play(player, "LR");
        QVERIFY(showsBanner(player));
        QCOMPARE(player.page().findChild<Banner *>()->content().heading, "There is no way to win from here.");
        player.press(Qt::Key_Return);
        QVERIFY(!showsBanner(player));
        player.runToCheese();
        QVERIFY(player.status().won);
    }

    void eachThingSoundsInItsTurn_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QByteArray>("moves");
        QTest::addColumn<QList<Sound>>("expected");
        const auto row = [](const char *fields, const char *moves, const QList<Sound> &sounds) {
            QTest::newRow(QByteArray(fields).simplified())
                << fields + QByteArray("\nmap:\nS...#.\nE#####\n") << QByteArray(moves) << sounds;
        };
        row("ice: 1,0", "R", {Sound::Skid});
        row("crumbling: 0,0", "R", {Sound::Step, Sound::Crumble});
        row("crate: 1,0\nhole: 2,0", "R", {Sound::Scrape, Sound::Drop});
        row("switch: 1,0 red", "R", {Sound::Gate});
        row("cat: 3,0 hunter", "R", {Sound::Step, Sound::Pad, Sound::Caught});
        row("cat: 5,0 hunter", "RR", {Sound::Step, Sound::Sulk, Sound::Step});
    }

    void eachThingSoundsInItsTurn()
    {
        QFETCH(const QByteArray, fields);
        QFETCH(const QByteArray, moves);
        QFETCH(const QList<Sound>, expected);
        const Sandbox sandbox;
        Player player;
        open(player, sandbox, fields);
        QList<Sound> heard;
        const QObject listener;
        connect(player.window.findChild<Sounds *>(), &Sounds::played, &listener,
                [&](Sound sound) { heard << sound; });
        for (const char move : moves) {
            play(player, QByteArray(1, move));
            finishAnimation(player);
        }
        QCOMPARE(heard, expected);
    }

    void noKeyIsDroppedWhileTheBoardCatchesUp()
    {
        const Sandbox sandbox;
        Player player;
        player.window.playFile(SAMPLES_DIR "/v2-puzzle.maze");
        player.runToCheese();
        QVERIFY(player.status().won);
        QCOMPARE(player.status().moves, size_t(player.status().shortest));
    }

    void everyButtonFitsTheSmallestWindow()
    {
        const Sandbox sandbox;
        Player player;
        const auto tooWide = [&player] { return std::max(0, player.page().minimumSizeHint().width() - 720); };
        player.press(Qt::Key_R, Qt::ControlModifier);
        QuickOptions options;
        options.recipe.puzzle = {"cat", 6, 6, MAZE_EASY};
        player.page().play(MatchOpener::quick(&player.window, options));
        QVERIFY(player.status().may_wait);
        QTRY_COMPARE(tooWide(), 0);
        open(player, sandbox, "cat: 4,0 kitten\nmap:\nS.#E.\n");
        play(player, QByteArray(MZ_LONG_RUN_MOVES + 1, 'W'));
        player.press(Qt::Key_R);
        QVERIFY(player.status().can_take_back && player.status().may_have_no_way_out);
        QTRY_COMPARE(tooWide(), 0);
    }
};

QTEST_MAIN(TestPuzzles)
#include "test_puzzles.moc"
