#include "support/program.h"

#include "frontend/recipes.h"

#include <QTest>

namespace
{
constexpr char Bend[] = "mousemaze 1\nmap:\nS..\n##.\nE..\n";

Outcome replay(const QByteArray &maze, const QString &moves)
{
    return cliReading(maze, {"replay", "-", moves, "--json"});
}
} // namespace

class ReplayTest : public QObject
{
    Q_OBJECT

private slots:
    void theAnswerIsSpelledAsDocumented()
    {
        QCOMPARE(replay(Bend, "RRDDLL").out, "{\"result\": \"won\", \"moves\": 6, \"at\": [0, 2]}\n");
        QCOMPARE(replay(Bend, "east,east,south").out,
                 "{\"result\": \"playing\", \"moves\": 3, \"at\": [2, 1]}\n");
    }

    void aBumpIsNoMove() { QCOMPARE(replay(Bend, "ULDR").json()["moves"].toInt(), 1); }

    void anUnknownMoveIsNamed()
    {
        const Outcome outcome = replay(Bend, "east,sideways");
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains("sideways"), qPrintable(outcome.err));
    }

    void theSolversLettersWinOnEveryGrid()
    {
        for (size_t i = 0; const char *grid = mz_grid_name_at(i); i++) {
            const QByteArray maze =
                cli({"generate", "--grid", grid, "--size", "7", "--seed", "3", "--cheeses", "3"}).out;
            const QJsonObject solved = cliReading(maze, {"solve", "-", "--letters", "--json"}).json();
            const QJsonObject played = replay(maze, solved["letters"].toString()).json();
            QCOMPARE(played["result"].toString(), "won");
            QCOMPARE(played["moves"], solved["moves"]);
        }
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "test_replay.moc"
