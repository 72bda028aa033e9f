#include "support/program.h"

#include <QFile>
#include <QJsonArray>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace
{
QByteArray converted(const QByteArray &file, const char *format)
{
    const Outcome outcome = cliReading(file, {"convert", "-", "-", "--format", format});
    return outcome.status == 0 ? outcome.out : outcome.err.toUtf8();
}

QByteArray sample(const QString &name)
{
    QFile file(SAMPLES_DIR "/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QJsonObject infoOn(const QByteArray &file)
{
    return cliReading(file, {"info", "-", "--json"}).json();
}

QJsonValue parsed(const QByteArray &list)
{
    return QJsonDocument::fromJson(list).array();
}
} // namespace

class JsonTest : public QObject
{
    Q_OBJECT

private slots:
    void aMazeComesBackWhole_data()
    {
        QTest::addColumn<QByteArray>("maze");
        for (const char *name :
             {"v1-blocks", "v1-thin", "v1-hex", "v1-triangle", "v1-circle", "v1-mechanics", "v2-puzzle"})
            QTest::newRow(name) << sample(QString(name) + ".maze");
        QTest::newRow("shaped circle") << cli({"generate", "--grid", "circle", "--size", "6", "--shape",
                                               "star", "--cheeses", "3", "--dark", "--seed", "1"})
                                              .out;
        QTest::newRow("shaped blocks") << cli({"generate", "--blocks", "--shape", "cat", "--seed", "1"}).out;
        QTest::newRow("unfinished") << converted("mousemaze 1\nnote: \"a\"\\x0a\\\nmap:\n.#..\n#.#~\n",
                                                 "maze");
    }
    void aMazeComesBackWhole()
    {
        QFETCH(QByteArray, maze);
        QVERIFY(maze.startsWith("mousemaze"));
        const QByteArray json = converted(maze, "json");
        QCOMPARE(converted(converted(json, "maze"), "json"), json);

        QJsonObject object = QJsonDocument::fromJson(json).object();
        const QJsonObject info = infoOn(maze);
        if (info["bridges"].toArray().isEmpty())
            QCOMPARE(object["passages"].toArray().size(),
                     info["cells"].toInt() + info["loops"].toInt() - info["regions"].toInt());
        for (const char *key : {"version", "passages", "outside", "isolated"})
            object.remove(key);
        QCOMPARE(object, info);
    }

    void theSampleKeepsItsMeaningHoweverItIsSpelled()
    {
        const QByteArray json = sample("v1-puzzle.json"), maze = sample("v2-puzzle.maze");
        const QJsonDocument document = QJsonDocument::fromJson(json);
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom).encode(QString(json));
        for (const QByteArray &file :
             {json, document.toJson(QJsonDocument::Compact), utf16,
              QByteArray("\xef\xbb\xbf\n " + document.toJson().replace('\n', "\r\n"))})
            QCOMPARE(converted(file, "maze"), maze);
    }

    void infoGivesTheMechanicsAndTheRating()
    {
        const QJsonObject info = infoOn(sample("v2-puzzle.maze"));
        QCOMPARE(info["ice"], parsed("[[1, 0], [2, 0]]"));
        QCOMPARE(info["crumbling"], parsed("[[3, 0]]"));
        QCOMPARE(info["holes"], parsed("[[6, 2]]"));
        QCOMPARE(info["bridges"], parsed("[[3, 1]]"));
        QCOMPARE(info["crates"], parsed("[[5, 2]]"));
        QCOMPARE(info["switches"], parsed(R"([{"at": [3, 2], "colour": "red"}])"));
        QCOMPARE(
            info["gates"],
            parsed(
                R"([{"at": [4, 1], "colour": "blue", "open": true}, {"at": [4, 2], "colour": "red", "open": false}])"));
        QCOMPARE(info["cats"], parsed(R"([{"at": [0, 2], "kind": "stalker"}])"));
        QCOMPARE(info["regions"].toInt(), 2);
        QVERIFY(info["rating"].isDouble() && !info.contains("too_big"));
        QVERIFY(infoOn("mousemaze 1\nmap:\nS#E\n")["rating"].isNull());
    }

    void aMazeTooBigToCheckIsStillDescribed()
    {
        const QByteArray floor = QByteArray(12, '.') + '\n';
        const QByteArray maze =
            "mousemaze 2\nstart: 0,0\ncrate: 2,2 4,2 6,2 8,2 2,5 4,5 6,5 8,5 2,8 4,8\nmap:\n" +
            floor.repeated(11) + "############\nE...........\n";
        const QJsonObject json = QJsonDocument::fromJson(converted(maze, "json")).object();
        QVERIFY(json["too_big"].toBool() && json["moves"].isNull() && json["rating"].isNull());
    }

    void anotherProgramsFileNeedsOnlyPassages()
    {
        const QByteArray passages =
            R"("passages": [[[1, 0], [0, 0]], [[1.0, 0], [1, 1]], [[0, 0], [1, 0]]]})";
        const QJsonObject bare = infoOn("{\"by\": {\"name\": 1}, " + passages);
        QCOMPARE(bare["format"].toString(), "json");
        QCOMPARE(bare["cells"].toInt(), 4);
        QCOMPARE(bare["moves"].toInt(), 2);
        QCOMPARE(bare["assumed"].toArray().size(), 2);
        QCOMPARE(infoOn(R"({"grid": "circle", )" + passages.left(13) + "[[0, 0], [5, 1]]]}")["moves"].toInt(),
                 1);
        const QJsonObject marked =
            infoOn(R"({"moves": 9, "start": {"x": 1, "y": 1}, "end": [1, 0], )" + passages);
        QCOMPARE(marked["moves"].toInt(), 1);
        QVERIFY(marked["assumed"].toArray().isEmpty());
    }

    void aMatrixIsStillAMatrix()
    {
        const QByteArray rows = "[[1,0,1],\n[1,0,1],\n[1,0,1]]";
        for (const QByteArray &file : {rows, QByteArray("{\"passages\": 2,\n\"maze\":\n" + rows + "\n}")})
            QCOMPARE(infoOn(file)["format"].toString(), "csv");
    }

    void cellsWithWallsAreRead_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("said");
        // A hook of four cells: along the top, down, and back.
        const auto cell = [](const char *form, int x, int y) {
            const int walls = x == 0 ? 13 : y == 0 ? 3 : 6;
            QString text = QString(form).replace("%x", QString::number(x)).replace("%y", QString::number(y));
            for (int way = 0; way < 4; way++)
                text = text.arg(walls >> way & 1 ? "true" : "false");
            return text;
        };
        const auto row = [&](const char *name, const QString &frame, const char *form, const char *said) {
            QTest::newRow(name)
                << frame.arg(cell(form, 0, 0), cell(form, 1, 0), cell(form, 0, 1), cell(form, 1, 1)).toUtf8()
                << said;
        };
        const char *compass = R"({"north": %1, "east": %2, "south": %3, "west": %4})";
        const char *nested =
            R"({"x": %x, "y": %y, "walls": {"top": %1, "right": %2, "bottom": %3, "left": %4}})";
        const QString rows = "[[%1, %2],\r[%3, %4]]", goal = R"({"goal": {"row": 1, "col": 0}, "maze": )";
        row("rows", goal + rows + u'}', compass, R"("moves": 3)");
        row("bare, with a title", "My maze\n" + rows, compass, R"("moves": 2)");
        row("columns", goal + "[[%1, %3], [%2, %4]]}", compass, R"("moves": 3)");
        row("flat", goal + R"({"cells": [%4, %1, %3, %2]}})", nested, R"("moves": 3)");
        row("pair", R"({"rows": 2, "cols": 2, "end": [1, 0], "grid": [%1, %2, %3, %4]})",
            R"({"walls": [%1, %2, %3, %4]})", R"("moves": 3)");
        row("a longer goal", R"({"end_position": {"row": 1, "col": 0}, "maze": )" + rows + u'}', compass,
            R"("moves": 3)");
        row("a cell short of a wall", R"([[%1, %2], [%3, %4, {"north": true}]])", compass, "Cell number 5");
        row("a goal in words", R"({"goal": "B2", "maze": )" + rows + u'}', compass, "must be places");
        row("two mazes", R"({"a": )" + rows + R"(, "b": )" + rows + u'}', compass, "more than one list");
        row("mirrored", "[[%2, %1], [%4, %3]]", compass, "do not agree");
        row("cut short", rows.chopped(1), compass, "JSON is damaged");
    }
    void cellsWithWallsAreRead()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, said);
        const Outcome outcome = cliReading(file, {"solve", "-", "--json"});
        QVERIFY2((outcome.out + outcome.err).contains(said), qPrintable(outcome.out + outcome.err));
    }

    void nearJsonIsNotTakenForAMatrix()
    {
        const QByteArray list = "[[[0, 0], [1, 0]],\n[[1, 0], [1, 1]],\n[[1, 1], [0, 1]]]}";
        for (const QByteArray &file :
             {QByteArray("// mine\n{\"passages\": " + list), QByteArray("{'passages': " + list),
              sample("v1-puzzle.json").left(300)})
            QVERIFY(cliReading(file, {"info", "-"}).err.contains("JSON is damaged"));
        const QByteArray report = cliReading(sample("v1-thin.maze"), {"info", "-", "--json"}).out;
        QVERIFY(cliReading(report, {"info", "-"}).err.contains("passages"));
    }

    void theNameChoosesTheFormat()
    {
        const QTemporaryDir folder;
        const QString made = folder.filePath("a.JSON"), copy = folder.filePath("b.json");
        QVERIFY(cli({"generate", "--weave", "50%", "-o", made}).out.startsWith("ID: "));
        QCOMPARE(cli({"convert", made, copy}).err, "");
        QCOMPARE(cli({"info", copy, "--json"}).json()["format"].toString(), "json");
    }

    void aBadFileIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &members, const char *cause) {
            QTest::newRow(members.left(50).constData()) << members << cause;
        };
        row(R"("version": 2)", "version 2");
        row("\n\n,", "near line 3");
        row(R"("width": 100000, "height": 100000)", "too large");
        row(R"("width": 1.5)", "\"width\" must be a whole number");
        row(R"("width": 2)", "2,0 is outside");
        row(R"("grid": "cube")", "\"grid\"");
        row(R"("walls": true)", "\"walls\" must be text");
        row(R"("dark": "yes")", "true or false");
        row("\"title\": \"" + QByteArray(256, 'a') + "\"", "at most 255 bytes");
        row(R"("start": [0])", "\"start\" must be a place");
        row(R"("outside": [[1, 0]])", "1,0 is outside");
        row(R"("ice": [1, 0])", "\"ice\" must be a list");
        row(R"("cats": [{"at": [1, 0], "kind": "tiger"}])", "hunter");
        row(R"("gates": [{"at": [1, 0], "colour": "red", "open": 1}])", "\"open\": false");
        row(R"("portals": [{"at": [1, 0], "pair": "a"}])", "Exactly two");
        row(R"("bridges": [[1, 0]])", "four open sides");
        row(R"("walls": "blocks", "height": 2, "isolated": [[0, 1]])", "[[0, 0], [0, 1]] is missing");
        row(R"("passages": [[[0, 0], [1, 1]]])", "does not join two neighbours");
        row(R"("passages": [[[0, 0], [1, 0]], [[0, 0]]])", "Passage number 2");
    }
    void aBadFileIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, members);
        QFETCH(QString, cause);
        if (!members.contains("passages"))
            members += R"(, "passages": [[[0, 0], [1, 0]], [[1, 0], [2, 0]]])";
        const Outcome outcome = cliReading('{' + members + '}', {"info", "-"});
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
    }
};

QTEST_GUILESS_MAIN(JsonTest)
#include "test_json.moc"
