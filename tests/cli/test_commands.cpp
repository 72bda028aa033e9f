#include "support/program.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

constexpr char blocks[] = SAMPLES_DIR "/v1-blocks.maze";
constexpr char columns[] = SAMPLES_DIR "/columns.mazedata";

class CommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileWith(const QString &name, const QByteArray &bytes)
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName()
                                                                                    : QString();
    }

private slots:
    void helpAndVersion()
    {
        const Outcome help = cli({"--help"});
        QCOMPARE(help.status, 0);
        for (const char *word : {"solve", "info", "generate", "union-find", "dfs"})
            QVERIFY(help.out.contains(word));
        QVERIFY(cli({"solve", "--help"}).out.contains("--from"));
        QVERIFY(cli({"--version"}).out.startsWith("mousemaze-cli 1."));
    }

    void solves()
    {
        QCOMPARE(cli({"solve", blocks, "--json"}).out, "{\"solvable\": true, \"moves\": 5}\n");
        QCOMPARE(cli({"solve", columns, "--solver", "dfs", "--path"}).out,
                 "Solved in 4 moves.\n0,1\n1,1\n1,2\n2,2\n2,3\n");
        QCOMPARE(cli({"solve", blocks, "--from", "3,1", "--to", "2,1", "--path", "--json"}).out,
                 "{\"solvable\": true, \"moves\": 1, \"path\": [[3, 1], [2, 1]]}\n");
        const Outcome sealed = cli({"solve", blocks, "--to", "5,2", "--json"});
        QCOMPARE(sealed.status, 1);
        QCOMPARE(sealed.out, "{\"solvable\": false, \"moves\": null}\n");
    }

    void aWallFollowerSaysThatItGaveUp()
    {
        const QString island = fileWith("island.txt", "#####\n#S  #\n# E #\n#   #\n#####\n");
        QCOMPARE(cli({"solve", island, "--solver", "astar"}).out, "Solved in 2 moves.\n");
        const Outcome plain = cli({"solve", island, "--solver", "left-hand"});
        QCOMPARE(plain.status, 1);
        QVERIFY(plain.out.contains("gave up"));
        QCOMPARE(cli({"solve", island, "--solver", "right-hand", "--json"}).out,
                 "{\"solvable\": null, \"gave_up\": true, \"moves\": null}\n");
    }

    void describes()
    {
        QCOMPARE(cli({"info", blocks, "--json"}).json(), QJsonDocument::fromJson(R"({"title": "Two Cheeses",
            "author": "Zo\u00eb \u5c0f\u9f20", "note": "One is out of reach.", "time": 45, "format": "maze", "assumed": [],
            "grid": "square", "walls": "blocks", "width": 7, "height": 5, "start": [1, 1], "exits": [[5, 2], [4, 3]],
            "keys": [], "doors": [], "portals": [], "one_ways": [], "gather": false, "dark": false, "look": "garden",
            "ice": [], "crumbling": [], "holes": [], "bridges": [], "crates": [], "switches": [], "gates": [], "cats": [],
            "cells": 10, "dead_ends": 1, "loops": 1, "regions": 2, "moves": 5, "rating": 0})")
                                                             .object());
        QVERIFY(cli({"info", blocks}).out.contains("Fewest moves  5\n"));
        const Outcome unfinished = cli({"info", fileWith("a.maze", "mousemaze 1\nmap:\n..."), "--json"});
        QCOMPARE(unfinished.status, 0);
        QVERIFY(unfinished.json()["start"].isNull());
    }

    void knowsMechanics()
    {
        const QByteArray head =
            "mousemaze 1\nkey: 1,0 red\ndoor: 2,0 red\none-way: 3,0 east\nportal: 4,0 c\n";
        const QString path = fileWith("a.maze", head + "portal: 6,0 c\nmap:\nS....#.E");
        const QByteArray facts = cli({"info", path, "--json"}).out;
        QVERIFY(facts.contains(R"("doors": [{"at": [2, 0], "colour": "red"}])"));
        QVERIFY(facts.contains(R"("one_ways": [{"at": [3, 0], "direction": "east"}])"));
        QVERIFY(cli({"info", path}).out.contains("Portals       4,0 c  6,0 c\n"));
        QCOMPARE(cli({"solve", path, "--json"}).json()["moves"].toInt(), 5);
        const Outcome refused = cli({"solve", path, "--solver", "tremaux"});
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains("knows only walls"));
        const QString lone = fileWith("b.maze", head + "map:\nS....#.E");
        QVERIFY(cli({"solve", lone}).err.contains("line 5: A portal needs"));
    }

    void generates()
    {
        const Outcome seeded = cli({"generate", "--seed", "7"});
        QCOMPARE(seeded.out, cli({"generate", "--seed=7", "--algorithm=kruskal", "--size=20x20"}).out);
        QVERIFY(cli({"generate"}).out != cli({"generate"}).out);
        QCOMPARE(cli({"generate", "--size", "2x1", "--format", "text"}).out, "#####\n#   #\n#####\n");
        const QString path = m_folder.filePath("我的 迷宫.maze");
        QCOMPARE(cli({"generate", "--size", "400x300", "--blocks", "-o", path}).status, 0);
        const QJsonObject facts = cli({"info", path, "--json"}).json();
        QCOMPARE(facts["width"].toInt(), 801);
        QCOMPARE(facts["cells"].toInt(), 2 * 400 * 300 - 1);
        QCOMPARE(facts["regions"].toInt(), 1);
    }

    void refuses_data()
    {
        QTest::addColumn<QStringList>("arguments");
        const auto row = [](const char *cause, const QStringList &arguments) {
            QTest::newRow(cause) << arguments;
        };
        const QString huge = fileWith("huge.maze", "mousemaze 1\n");
        QVERIFY(QFile::resize(huge, (512 << 20) + 1));
        row("No command", {});
        row("no command called \"dance\"", {"dance"});
        row("needs FILE", {"solve"});
        row("Unexpected argument", {"generate", "extra"});
        row("colour", {"info", blocks, "--colour"});
        row("bfs, dfs", {"solve", blocks, "--solver", "luck"});
        row("--from", {"solve", blocks, "--from", "3"});
        row("0,0 is in a wall", {"solve", blocks, "--from", "0,0"});
        row("--to X,Y", {"solve", fileWith("open.maze", "mousemaze 1\nmap:\nS..")});
        row("--seed", {"generate", "--seed", "-1"});
        row("--size", {"generate", "--size", "3x"});
        row("limit is 8192", {"generate", "--size", "8193"});
        row("two triangles to a row", {"generate", "--grid", "triangle", "--size", "1x5"});
        row("names a picture", {"generate", "-o", m_folder.filePath("a.PNG")});
        row("needs -o FILE.pdf", {"worksheet", "-o", m_folder.filePath("a.svg")});
        row("could not be saved", {"generate", "-o", m_folder.filePath("nowhere/a.maze")});
        row("no such file", {"info", m_folder.filePath("missing.maze")});
        row("folder", {"info", m_folder.path()});
        row("512 MiB", {"info", huge});
        row("version 3", {"info", fileWith("new.maze", "mousemaze 3\n")});
        row("bad.MapData, line 3, column 2: The character \"U+001B\"",
            {"info", fileWith("bad.MapData", "2\n21\n3\x1b\n")});
        if (QFile::exists("/dev/zero"))
            row("device", {"info", "/dev/zero"});
    }

    void refuses()
    {
        QFETCH(QStringList, arguments);
        const Outcome outcome = cli(arguments);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.err.contains(QTest::currentDataTag()), qPrintable(outcome.err));
    }

    void aFullDiskIsAnError()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no /dev/full.");
        QCOMPARE(cli({"solve", blocks}, "/dev/full").status, 2);
        QCOMPARE(cli({"generate", "--size", "300"}, "/dev/full").status, 2);
    }

    void aClosedPipeIsAnError()
    {
        QProcess writer, reader;
        writer.setStandardOutputProcess(&reader);
        // In this order, or on Windows the writer inherits the reading end and keeps it open.
        reader.start(cliProgram(), {"--version"});
        QVERIFY(reader.waitForFinished());
        writer.start(cliProgram(), {"generate", "--size", "1000"});
        QVERIFY(writer.waitForFinished());
        QCOMPARE(writer.exitStatus(), QProcess::NormalExit);
        QCOMPARE(writer.exitCode(), 2);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "test_commands.moc"
