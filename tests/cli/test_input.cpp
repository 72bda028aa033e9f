#include "support/program.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QJsonArray>
#include <QProcess>
#include <QTest>

namespace
{
constexpr char twoGaps[] = "# ###\n#   #\n### #\n";
constexpr char threeGaps[] = "# # ###\n#     #\n#####  \n#######\n";
constexpr char eitherWay[] = "@@@++\n++@@+\n+++@@\n";

QByteArray pictureOf(const QByteArray &rows, const char *format)
{
    const QByteArrayList lines = rows.trimmed().split('\n');
    QImage picture(int(lines.first().size()), int(lines.size()), QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); y++)
        for (int x = 0; x < picture.width(); x++)
            picture.setPixelColor(x, y, lines[y][x] == '#' ? Qt::black : Qt::white);
    QBuffer buffer;
    picture.save(&buffer, format);
    return buffer.data();
}
} // namespace

class InputTest : public QObject
{
    Q_OBJECT

private slots:
    void aDrawingIsKnownByItsContent()
    {
        const QByteArray svg = "<!-- Mine --><svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 38 38'>"
                               "<text x='0' y='37' font-size='0.1'>Text needs fonts.</text>"
                               "<path d='M14 4H34V34M24 34H4V4M4 14H24M34 24H14' fill='none' stroke='black' "
                               "stroke-linecap='square'/></svg>";
        const Outcome outcome = cliReading(svg, {"solve", "-", "--json"});
        if (QImageReader::supportedImageFormats().contains("svg"))
            QCOMPARE(outcome.json()["moves"].toInt(), 8);
        else
            QVERIFY(outcome.err.contains("libqt6svg6"));
        QCOMPARE(cliReading(pictureOf(twoGaps, "PGM"), {"info", "-", "--json"}).json()["format"].toString(),
                 "picture");
        QCOMPARE(cliReading("P1\n1 0 1 1\n1 0 0 1\n1 1 0 1\n", {"info", "-", "--json"})
                     .json()["format"]
                     .toString(),
                 "csv");
        QVERIFY(cliReading("P5 20000 20000 255\n", {"info", "-"}).err.contains("20000×20000"));
    }

    void aWallThatWouldSettleAFileIsNamed()
    {
        const QByteArray file = "1 0 1 1\n1 7 7 1\n1 1 0 1\n";
        QVERIFY(cliReading(file, {"solve", "-"}).err.contains("--wall \"1\""));
        QCOMPARE(cliReading(file, {"solve", "-", "--json", "--wall", "1"}).json()["moves"].toInt(), 3);
    }

    void whatWasAssumedIsTold()
    {
        const Outcome solved = cliReading(twoGaps, {"solve", "-", "--json"});
        QCOMPARE(solved.out, "{\"solvable\": true, \"moves\": 4}\n");
        QVERIFY2(solved.err.contains("note: No start is marked") && solved.err.contains("(3,2)"),
                 qPrintable(solved.err));
        QCOMPARE(cliReading(twoGaps, {"info", "-", "--json"}).json()["assumed"].toArray().size(), 2);
        QVERIFY(cliReading(twoGaps, {"info", "-"}).out.contains("Assumed       No start"));
        QVERIFY(cliReading(twoGaps, {"convert", "-", "-", "--format", "maze"}).err.contains("(1,0)"));
        QVERIFY(cli({"info", SAMPLES_DIR "/v1-blocks.maze", "--json"}).out.contains("\"assumed\": []"));
    }

    void aGivenEndIsNotAssumed()
    {
        const QJsonObject info = cliReading(twoGaps, {"info", "-", "--from", "2,1", "--json"}).json();
        QCOMPARE(info["moves"], 2);
        QCOMPARE(info["assumed"].toArray().size(), 1);
        QVERIFY(info["assumed"][0].toString().startsWith("No exit"));
    }

    void unsettledEndsAreAskedFor()
    {
        const Outcome asked = cliReading(threeGaps, {"solve", "-"});
        QCOMPARE(asked.status, 2);
        QVERIFY(asked.err.contains("--from X,Y and --to X,Y"));
        QVERIFY(cliReading(threeGaps, {"info", "-", "--json"}).json()["start"].isNull());
        const QByteArray saved =
            cliReading(threeGaps, {"convert", "-", "-", "--format", "maze", "--from", "1,0", "--to", "3,0"})
                .out;
        QCOMPARE(cliReading(saved, {"solve", "-", "--json"}).json()["moves"], 4);
    }

    void anAmbiguousFileNamesTheWayOut()
    {
        const Outcome asked = cliReading(eitherWay, {"solve", "-"});
        QCOMPARE(asked.status, 2);
        QVERIFY2(asked.err.contains("Say which with --wall"), qPrintable(asked.err));
        QCOMPARE(cliReading(eitherWay, {"solve", "-", "--wall", "+", "--json"}).json()["moves"], 5);
        QCOMPARE(cliReading(eitherWay, {"solve", "-", "--wall", "@"}).status, 1);
        QCOMPARE(cliReading("[[true, true, true], [false, false, true]]",
                            {"solve", "-", "--wall", "false", "--json"})
                     .json()["moves"],
                 3);
        QVERIFY(cliReading(eitherWay, {"solve", "-", "--wall", "++"}).err.contains("one character"));
        QVERIFY(cliReading("Dear mouse,\n", {"solve", "-"}).err.contains("--input-format"));
    }

    void aFormatCanBeNamed()
    {
        const QStringList info{"info", "-", "--json", "--input-format", "mazedata"};
        QCOMPARE(cliReading("2\n23\n00\n", info).json()["exits"][0].toArray(), (QJsonArray{0, 1}));
        QVERIFY(
            cliReading(twoGaps, {"info", "-", "--input-format", "picture"}).err.contains("not a picture"));
    }

    void picturesAreToldByContent()
    {
        for (const char *format : {"png", "bmp"}) {
            const QJsonObject info = cliReading(pictureOf(twoGaps, format), {"info", "-", "--json"}).json();
            QCOMPARE(info["format"], "picture");
            QCOMPARE(info["moves"], 4);
        }
        QCOMPARE(cliReading(pictureOf(twoGaps, "png").left(50), {"info", "-"}).status, 2);
        QCOMPARE(cliReading(QByteArray("BM's maze\n") + twoGaps, {"solve", "-"}).status, 0);
    }

    void ourOwnPicturesOfOtherGridsAreTraced()
    {
        for (const char *grid : {"circle", "hex", "triangle"}) {
            const QByteArray maze = cli({"generate", "--grid", grid, "--size", "7", "--seed", "3"}).out;
            const QByteArray png = cliReading(maze, {"convert", "-", "-", "--format", "png"}).out;
            QVERIFY2(cliReading(png, {"solve", "-"}).err.contains("--trace"), grid);
            const QByteArray traced =
                cliReading(png, {"convert", "-", "-", "--trace", "--format", "json"}).out;
            const QJsonObject info = cliReading(traced, {"info", "-", "--json"}).json();
            QVERIFY2(info["traced"].toBool() && info["regions"] == 1, grid);
            // A way round the outside or through a wall would be short.
            QVERIFY2(info["moves"].toInt() >=
                         cliReading(maze, {"solve", "-", "--json"}).json()["moves"].toInt(),
                     grid);
        }
        QVERIFY(cliReading(twoGaps, {"solve", "-", "--trace"}).err.contains("Only a picture"));
        QVERIFY(
            cliReading(pictureOf("...\n...\n", "png"), {"solve", "-", "--trace"}).err.contains("No drawing"));
    }

    void noWayOutOfAPictureIsDoubted()
    {
        const QByteArray shut = pictureOf("# #####\n#     #\n#######\n#     #\n##### #\n", "png");
        const Outcome guessed = cliReading(shut, {"solve", "-", "--json"});
        QCOMPARE(guessed.status, 2);
        QCOMPARE(guessed.out, "{\"solvable\": null, \"doubtful\": true, \"moves\": null}\n");
        QVERIFY(guessed.err.contains("may have been misread"));
        QVERIFY(!cliReading(shut, {"info", "-"}).out.contains("no way out"));

        const Outcome given = cliReading(shut, {"solve", "-", "--from", "1,1", "--to", "1,3"});
        QCOMPARE(given.status, 1);
        QCOMPARE(given.out, "There is no way out.\n");
        QVERIFY(!cliReading(shut, {"solve", "-", "--from", "1,1", "--to", "3,1"}).err.contains("misread"));
    }

    void ourOwnPictureOfAShapeOpensAgain()
    {
        const QByteArray maze =
            cli({"generate", "--shape", "cat", "--size", "14", "--seed", "1", "--ends", "farthest"}).out;
        const QJsonObject drawn = cliReading(maze, {"info", "-", "--json"}).json();
        const QByteArray png =
            cliReading(maze, {"convert", "-", "-", "--format", "png", "--title", "Cat", "--solution"}).out;
        const QJsonObject read = cliReading(png, {"info", "-", "--json"}).json();
        for (const char *key : {"walls", "cells", "dead_ends", "regions", "moves"})
            QCOMPARE(read[key], drawn[key]);
    }

    void aLongStreamArrivesWhole()
    {
        const QByteArray maze = cli({"generate", "--size", "300", "--seed", "1"}).out;
        QCOMPARE(cliReading(maze, {"convert", "-", "-", "--format", "maze"}).out, maze);
    }

    void aBmpPastTheLimitIsRefusedByItsHeader()
    {
        QByteArray bmp =
            QByteArray::fromHex("424d 36000000 00000000 36000000 28000000 60ea0000 a015ffff 0100 1800");
        QProcess cli;
        cli.start(cliProgram(), {"solve", "-"});
        cli.write(bmp.leftJustified(200, '\0'));
        cli.closeWriteChannel();
        QVERIFY(cli.waitForFinished());
        QVERIFY(cli.readAllStandardError().contains("60000×60000"));
    }

    void pipesAreReadAndEndlessOnesRefused()
    {
#ifndef Q_OS_LINUX
        QSKIP("This needs bash.");
#endif
        const auto shell = [](const QString &script) {
            QProcess bash;
            bash.setProcessChannelMode(QProcess::MergedChannels);
            bash.start("bash", {"-c", script, cliProgram(), twoGaps});
            bash.waitForFinished();
            return bash.readAll();
        };
        QVERIFY(shell(R"("$0" solve <(printf %s "$1"))").contains("Solved in 4 moves."));
        QVERIFY(shell(R"(yes '# #' | "$0" solve -)").contains("Standard input: The file is too large"));
    }
};

QTEST_GUILESS_MAIN(InputTest)
#include "test_input.moc"
