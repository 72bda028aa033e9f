#include "support/program.h"

#include <QImage>
#include <QJsonArray>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

class GenerateTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QJsonObject infoOf(const QStringList &options)
    {
        const QString path = m_folder.filePath("made.maze");
        return cli(QStringList{"generate", "-o", path} + options).status == 0
                   ? cli({"info", path, "--json"}).json()
                   : QJsonObject();
    }

private slots:
    void cheesesAndDarknessAreKeptOrTheirLossIsTold()
    {
        const QJsonObject info = infoOf({"--cheeses", "5", "--dark", "--grid", "hex"});
        QCOMPARE(info["exits"].toArray().size(), 5);
        QVERIFY(info["gather"].toBool() && info["dark"].toBool());
        QVERIFY(cli({"generate", "--dark", "--format", "text"}).err.contains("darkness"));
        QCOMPARE(cli({"generate", "--format", "text"}).err, "");
        QVERIFY(cli({"generate", "--cheeses", "9"}).err.contains("from 1 to 8"));

        QCOMPARE(cli({"generate", "--cheeses", "8", "--size", "256"}).status, 0);
        const Outcome large = cli({"generate", "--cheeses", "8", "--size", "128", "--blocks"});
        QCOMPARE(large.status, 2);
        QVERIFY(large.err.contains("66049 cells, and with them the limit is 65536"));
    }
    void theIdGivesAPuzzleAWeaveOrItsEndsAgain()
    {
        for (const QStringList &options :
             QList<QStringList>{{"--puzzle", "ice", "--difficulty", "easy", "--size", "7x6"},
                                {"--weave", "0.4", "--ends", "farthest", "--braid", "20"},
                                {"--blocks", "--from", "5,7", "--to", "1,1", "--cheeses", "3"}}) {
            const QStringList command = QStringList{"generate", "--seed", "4"} + options;
            const QString id = cli(command + QStringList{"-o", m_folder.filePath("a.maze")}).out.mid(4);
            const Outcome again = cli({"generate", "--id", id});
            QCOMPARE(again.status, 0);
            QCOMPARE(again.out, cli(command).out);
        }
        const QJsonObject puzzle = infoOf({"--puzzle", "cat", "--seed", "1"});
        QCOMPARE(puzzle["width"].toInt(), 8);
        QVERIFY(!puzzle["cats"].toArray().isEmpty());
        QCOMPARE(infoOf({"--from", "3,4"})["start"].toArray(), QJsonArray({3, 4}));
        QCOMPARE(cli({"generate", "--seed", "1", "--weave", "0"}).out, cli({"generate", "--seed", "1"}).out);
        QVERIFY(cli({"generate", "--weave", "1", "--format", "text"}).err.contains("crossroads"));
        QVERIFY(cli({"generate", "--weave", "1", "--size", "9x2"}).err.contains("no room for a bridge"));
    }
    void optionsThatCannotGoTogetherAreNamed()
    {
        for (const auto &[options, cause] : QList<std::pair<QStringList, QString>>{
                 {{"--puzzle", "dog"}, "Choose from: cat, ice"},
                 {{"--puzzle", "cat", "--braid", "10"}, "--braid cannot go with --puzzle"},
                 {{"--puzzle", "cat", "--grid", "hex"}, "--grid cannot go with --puzzle"},
                 {{"--weave", "10", "--grid", "hex"}, "needs a square grid"},
                 {{"--from", "1,1", "--to", "1,1"}, "different places"},
                 {{"--from", "1,1", "--to", "2,2", "--ends", "farthest"}, "settle both ends"},
                 {{"--to", "20,0"}, "20,0 is outside"},
                 {{"--blocks", "--from", "0,0"}, "both odd"}}) {
            const Outcome outcome = cli(QStringList{"generate"} + options);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        }
    }
    void everyGridGoesThroughAFileAndAnId()
    {
        const QList<std::pair<QString, int>> grids{
            {"square", 25}, {"hex", 25}, {"triangle", 25}, {"circle", 55}};
        for (const auto &[grid, cells] : grids) {
            const QJsonObject info = infoOf({"--grid", grid, "--size", "5"});
            QCOMPARE(info["grid"].toString(), grid);
            QCOMPARE(info["cells"].toInt(), cells);
            QCOMPARE(info["regions"].toInt(), 1);

            const QStringList options{"generate", "--grid", grid,           "--seed", "9",
                                      "--shape",  "star",   "--difficulty", "hard"};
            const QString id =
                QString::fromUtf8(cli(options + QStringList{"-o", m_folder.filePath("a.maze")}).out).mid(4);
            const Outcome again = cli({"generate", "--id", id});
            QCOMPARE(again.status, 0);
            QCOMPARE(again.out, cli(options).out);
        }
    }

    void aSurpriseGetsANoteAndKeepsItsStatus_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("note");
        const auto row = [](const QString &note, const QStringList &arguments) {
            QTest::newRow(qPrintable(arguments.join(u' '))) << arguments << note;
        };
        const QString document = m_folder.filePath("a.docx"), sheet = m_folder.filePath("a.pdf");
        row("\".docx\" is not a format", {"generate", "-o", document});
        row({}, {"generate", "-o", document, "--format", "maze"});
        row({}, {"generate", "-o", m_folder.filePath("a.MAZE")});
        row("always a PDF", {"worksheet", "-o", document});
        row("--text \"Ann Bob\"", {"generate", "--text", "Ann", "--text", "Bob"});
        row("--seed is given more than once", {"generate", "--seed", "1", "--seed", "2"});
        row({}, {"generate", "--seed", "1", "--seed", "1"});
        row("--size 20x15 is too small", {"generate", "--size", "20x15", "--text", "MOUSE MAZE"});
        row({}, {"generate", "--text", "MOUSE MAZE"});
        row({}, {"worksheet", "--text", "Muhammad", "--per-page", "1", "--paper", "40x20in", "-o", sheet});
        row("--algorithm kruskal", {"generate", "--algorithm", "wilson", "--size", "2000x2"});
        row("--algorithm kruskal", {"generate", "--id", "SA2000X2-16"});
        row({}, {"generate", "--algorithm", "kruskal", "--size", "2000x2"});
    }

    void aSurpriseGetsANoteAndKeepsItsStatus()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, note);
        const Outcome outcome = cli(arguments);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY2(note.isEmpty() ? outcome.err.isEmpty()
                                : outcome.err.contains("note: ") && outcome.err.contains(note),
                 qPrintable(outcome.err));
    }

    void theFormatFollowsTheFilesName()
    {
        const QList<std::pair<QString, QString>> names{
            {"a.mazedata", "mazedata"}, {"a.CSV", "csv"}, {"a.txt", "text"}, {"a.1", "maze"}, {"a", "maze"}};
        for (const auto &[name, format] : names) {
            const QString path = m_folder.filePath(name);
            QCOMPARE(cli({"generate", "-o", path}).status, 0);
            QCOMPARE(cli({"info", path, "--json"}).json()["format"].toString(), format);
        }
        QCOMPARE(infoOf({"--format", "csv"})["format"].toString(), "csv");
    }

    void anIdMayBeTypedLoosely()
    {
        const QByteArray maze = cli({"generate", "--size", "5", "--seed", "1"}).out;
        for (const char *id : {"ID SK5-18", "ＩＤ：ＳＫ５－１８", "sk5–l8"})
            QCOMPARE(cli({"generate", "--id", id}).out, maze);
    }

    void braidIsAShareOrAPercentage()
    {
        const int all = infoOf({"--seed", "1"})["dead_ends"].toInt();
        for (const char *half : {"0.5", "50%", "50"})
            QCOMPARE(infoOf({"--seed", "1", "--braid", half})["dead_ends"].toInt(), all / 2);
        QCOMPARE(infoOf({"--braid", "1"})["dead_ends"], 0);
    }

    void separatePartsAreBridged()
    {
        QImage picture(90, 30, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        for (const int left : {0, 60})
            QPainter(&picture).fillRect(left, 0, 30, 30, Qt::white);
        QVERIFY(picture.save(m_folder.filePath("两 块.png")));
        const QJsonObject squares = infoOf({"--mask", m_folder.filePath("两 块.png"), "--size", "10"});
        QCOMPARE(squares["cells"].toInt(), 100 + 10 + 100);
        QCOMPARE(squares["regions"].toInt(), 1);

        const QJsonObject word = infoOf({"--text", "Hi i", "--grid", "hex"});
        QCOMPARE(word["regions"].toInt(), 1);
        QVERIFY(word["cells"].toInt() < word["width"].toInt() * word["height"].toInt() * 3 / 4);
    }

    void mistakesAreNamed()
    {
        const QList<std::pair<QStringList, QString>> mistakes{
            {{"--grid", "hex", "--algorithm", "eller"}, "square"},
            {{"--grid", "hex", "--blocks"}, "square"},
            {{"--braid", "101"}, "--braid"},
            {{"--id", "SK20-123"}, "SK20-123"},
            {{"--id", "x", "--seed", "1"}, "--seed"},
            {{"--mask", "missing.png"}, "missing.png"},
            {{"--text", " "}, "empty"},
            {{"--grid", "circle", "--size", "3x4"}, "rings"}};
        for (const auto &[options, cause] : mistakes) {
            const Outcome outcome = cli(QStringList{"generate"} + options);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
        }
    }
};

QTEST_GUILESS_MAIN(GenerateTest)
#include "test_generate.moc"
