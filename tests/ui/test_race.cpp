#include "support/player.h"
#include "support/sandbox.h"

#include "render/theme.h"
#include "screens/race/race_page.h"
#include "storage/maze_source.h"
#include "storage/race_options.h"
#include "storage/settings.h"
#include "widgets/board/play_board.h"

#include <QAbstractButton>
#include <QLabel>

namespace
{
constexpr Qt::Key racersKeys[MZ_RACERS][4] = {{Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A},
                                              {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left}};

class Racers : public Player
{
public:
    RacePage &track() const { return *window.findChild<RacePage *>(); }
    const mz_match *matchOf(int player) const { return mz_race_match(track().race(), player); }

    void raceOn(const QString &path) { window.raceOn(MazeSource::file(path)); }

    void countDown() const
    {
        while (track().status().phase == MZ_COUNTING_DOWN && !track().status().paused)
            track().passTime(500);
    }

    void steerToCheese(int mouse, int keys)
    {
        const maze_route *route = matchOf(mouse)->shortest;
        for (size_t move = 0; move < maze_route_moves(route); move++)
            press(racersKeys[keys][route->ways[move]]);
    }
};

int pixelsOfColour(const QImage &picture, const QColor &colour)
{
    int count = 0;
    for (int y = 0; y < picture.height(); y++)
        for (int x = 0; x < picture.width(); x++)
            count += picture.pixel(x, y) == colour.rgb();
    return count;
}
} // namespace

class TestRace : public QObject
{
    Q_OBJECT

private slots:
    void eitherPlayerWinsOnAFile()
    {
        const Sandbox sandbox;
        Racers racers;
        racers.raceOn(sandbox.write("lane.txt", "#####\n#S.E#\n#####\n"));
        QCOMPARE(racers.title(), "Get ready - lane - Mouse Maze");
        for (int player = 0; player < MZ_RACERS; player++) {
            racers.countDown();
            racers.press(racersKeys[1 - player][MZ_RIGHT]);
            racers.steerToCheese(player, player);
            racers.press(racersKeys[1 - player][MZ_RIGHT]);
            QCOMPARE(racers.title(), QString("Player %1 wins - lane - Mouse Maze").arg(player + 1));
            racers.press(Qt::Key_Return);
        }
        QVERIFY(racers.window.runToContinue().isEmpty());
    }

    void bothBoardsZoom()
    {
        const Sandbox sandbox;
        Racers racers;
        racers.raceOn(levelsOf("barn").constLast());
        racers.countDown();
        const auto *first = racers.find<BoardView>("board1"), *second = racers.find<BoardView>("board2");
        const qreal scale = second->scale();
        racers.press(Qt::Key_Equal, Qt::ControlModifier);
        QVERIFY(first->scale() > scale && second->scale() > scale);
    }

    void theSetupLeadsToRoundsAndIsRemembered()
    {
        const Sandbox sandbox;
        {
            Racers racers;
            racers.window.showMoreGames();
            for (const char *button : {"twoPlayers", "sleepy", "small", "bestOf5", "bigFor1", "start"})
                racers.click(button);
            QVERIFY(racers.matchOf(0)->game->shortest < racers.matchOf(1)->game->shortest);
            for (int round = 1; round <= 3; round++) {
                racers.countDown();
                QCOMPARE(racers.title(), QString("Round %1 - Two players - Mouse Maze").arg(round));
                racers.steerToCheese(0, round % 2);
                if (round < 3)
                    racers.click("next");
            }
            QCOMPARE(racers.title(), "Player 1 wins - Two players - Mouse Maze");
        }
        Racers racers;
        racers.window.showRaceSetup();
        for (const char *button : {"sleepy", "small", "bestOf5", "bigFor1"})
            QVERIFY2(racers.find<QAbstractButton>(button)->isChecked(), button);
        Settings().setValue("race/size", 99);
        QCOMPARE(loadRaceOptions().size, MZ_RACE_SIZES - 1);
    }

    void losingTheFocusPausesEvenTheCount()
    {
        const Sandbox sandbox;
        Racers racers;
        racers.raceOn(sandbox.write("lane.txt", "#####\n#S.E#\n#####\n"));
        QEvent away(QEvent::WindowDeactivate);
        QCoreApplication::sendEvent(&racers.window, &away);
        QCOMPARE(racers.title(), "Paused - lane - Mouse Maze");
        racers.press(Qt::Key_Return);
        QCOMPARE(racers.title(), "Get ready - lane - Mouse Maze");
    }

    void aCaughtMouseIsToldHowToStepBack()
    {
        const Sandbox sandbox;
        Racers racers;
        racers.raceOn(sandbox.write(
            "cat.maze",
            "mousemaze 2\ngrid: square\nwalls: blocks\nsize: 4x1\ncat: 3,0 hunter\nmap:\nES..\n"));
        racers.countDown();
        QVERIFY(racers.find("board1")->width() < racers.window.width() / 2);
        racers.press(Qt::Key_Right);
        QCOMPARE(racers.find<QLabel>("tip2")->text(), "Caught! Backspace steps back.");
        racers.press(Qt::Key_Backspace);
        racers.press(Qt::Key_Left);
        QCOMPARE(racers.title(), "Player 2 wins - cat - Mouse Maze");
    }

    void bothNumbersShowOnOneCellInEveryTheme()
    {
        const Sandbox sandbox;
        Racers racers;
        racers.raceOn(sandbox.write("lane.txt", "#####\n#S.E#\n#####\n"));
        for (const ThemeChoice theme : {ThemeChoice::HighContrast, ThemeChoice::Night, ThemeChoice::Garden}) {
            Theme::choose(theme);
            const QImage picture = racers.find("board1")->grab().toImage();
            for (int player = 0; player < MZ_RACERS; player++)
                QVERIFY(pixelsOfColour(picture, QColor(mz_racer_colour(player)).darker(125)) > 100);
        }
    }
};

QTEST_MAIN(TestRace)
#include "test_race.moc"
