#include "support/program.h"

#include <QFile>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

class PackCommandTest : public QObject
{
    Q_OBJECT

    static constexpr char sample[] = SAMPLES_DIR "/v1.mazepack";
    static constexpr char hexagons[] = SAMPLES_DIR "/v1-hex.maze", puzzle[] = SAMPLES_DIR "/v2-puzzle.maze";

    static QJsonArray mazesOf(const QString &pack)
    {
        return cli({"info", pack, "--json"}).json()["mazes"].toArray();
    }

private slots:
    void infoGivesForEachLevelWhatItGivesForItsFile()
    {
        const QTemporaryDir folder;
        const QString pack = folder.filePath("礼物.mazepack"), title = "<b>\"%1\"\nlevel:";
        QCOMPARE(cli({"pack", "-o", pack, puzzle, hexagons, "--title", title, "--author", "Ann"}).status, 0);
        const QJsonObject first = cli({"info", puzzle, "--json"}).json(),
                          second = cli({"info", hexagons, "--json"}).json();
        QCOMPARE(cli({"info", pack, "--json"}).json(), (QJsonObject{{"title", title},
                                                                    {"author", "Ann"},
                                                                    {"format", "mazepack"},
                                                                    {"mazes", QJsonArray{first, second}}}));
        QCOMPARE(cli({"info", pack, "--level", "2", "--json"}).json(), second);
    }

    void levelPicksOneWhereverAMazeIsRead()
    {
        QCOMPARE(cli({"solve", sample, "--level", "4", "--json"}).json()["moves"].toInt(), 4);
        QCOMPARE(cli({"solve", sample, "--level", "4", "--to", "0,1", "--json"}).json()["moves"].toInt(), 1);
        QCOMPARE(cli({"replay", sample, "RRU", "--level", "3", "--json"}).json()["result"].toString(), "won");
        const QByteArray piped = cli({"pack", sample, "--level", "3"}).out;
        QVERIFY(cliReading(piped, {"convert", "-", "-", "--format", "maze", "--level", "1"})
                    .out.contains("title: 推箱子"));
    }

    void aWrongLevelIsExplained()
    {
        const std::pair<QStringList, const char *> cases[] = {
            {{"solve", sample}, "--level N"},
            {{"solve", sample, "--level", "0"}, "The first is 1"},
            {{"info", sample, "--level", "5"}, "no level 5"},
            {{"solve", hexagons, "--level", "2"}, "not a pack"},
            {{"solve", sample, "--level", "2"}, "level 2 (Torn), line 16, column 2"},
            {{"pack"}, "FILE"}};
        for (const auto &[words, cause] : cases) {
            const Outcome outcome = cli(words);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        }
    }

    void aBrokenLevelIsNamedAndOutlastsAddingToThePack()
    {
        const QTemporaryDir folder;
        const QString pack = folder.filePath("a.mazepack");
        QVERIFY(cli({"pack", "-o", pack, sample}).err.contains("level 2 (Torn)"));
        QCOMPARE(cli({"pack", "-o", pack, pack, hexagons}).status, 0);
        QCOMPARE(cli({"info", pack, "--json"}).json()["title"].toString(), "For Sam");
        const QJsonArray mazes = mazesOf(pack);
        QCOMPARE(mazes.size(), 5);
        QVERIFY(mazes[1][u"error"].toString().contains("\"?\""));
        QCOMPARE(mazes[2], mazesOf(sample).at(2));
    }

    void aFailureReplacesNothing()
    {
        const QTemporaryDir folder;
        const QString maze = folder.filePath("a.maze"), pack = folder.filePath("a.mazepack");
        QVERIFY(QFile::copy(hexagons, maze));
        QCOMPARE(cli({"pack", "-o", maze, puzzle}).status, 2);
        QCOMPARE(cli({"info", maze}).out, cli({"info", hexagons}).out);
        QCOMPARE(cli({"pack", "-o", pack, maze, folder.filePath("gone.maze")}).status, 2);
        QCOMPARE(cliReading("mousemaze 1\nmap:\nS..\n", {"pack", "-o", pack, "-"}).status, 2);
        QVERIFY(!QFile::exists(pack));
    }
};

QTEST_GUILESS_MAIN(PackCommandTest)
#include "test_pack.moc"
