#include "lifeline.h"
#include "support/program.h"

#include <QJsonArray>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

class MouseCommandTest : public QObject
{
    Q_OBJECT

    static constexpr char unruly[] = MOUSE_PROGRAMS_DIR "/unruly";
    static constexpr char floodFill[] = MOUSE_PROGRAMS_DIR "/flood_fill";
    QTemporaryDir m_folder;
    QString m_corridor;

    QString generated(const QString &name, const QStringList &options)
    {
        const QString path = m_folder.filePath(name + ".maze");
        return cli(QStringList{"generate", "--seed", "5", "-o", path} + options).status == 0 ? path
                                                                                             : QString();
    }

    // A busy computer may keep a program waiting for longer than the usual timeout. A later one overrides
    // this.
    static Outcome mouse(const QStringList &words)
    {
        return cli(QStringList{"mouse", "--timeout", "600"} + words);
    }

    Outcome mark(const QStringList &options, const QStringList &acts) const
    {
        return mouse(QStringList{m_corridor, "--json"} + options + QStringList{"--", unruly} + acts);
    }

private slots:
    void initTestCase()
    {
        m_corridor = generated("corridor", {"--size", "1x4", "--from", "0,3", "--to", "0,0"});
    }

    void givesTheMarks()
    {
        const Outcome won = mark({}, {"say", "turnLeft", "say", "moveForward", "say", "jump", "say",
                                      "turnRight", "say", "moveForward 3", "log", "--json; $HOME *"});
        QCOMPARE(won.status, 0);
        QCOMPARE(won.out,
                 R"({"reached": true, "first_goal_distance": 3, "crashes": 1, "total_distance": 3, )"
                 R"("total_turns": 2, "total_effective_distance": 2.5, "best_run_distance": 3, )"
                 R"("best_run_turns": 0, "best_run_effective_distance": 2.5, "current_run_distance": 3, )"
                 R"("current_run_turns": 0, "current_run_effective_distance": 2.5, "score": 2.95, )"
                 R"("commands": 5, "invalid_commands": 1, "ended": "exit", "exit_code": 0})"
                 "\n");
        QVERIFY(won.err.contains("Invalid command: jump") && won.err.contains("--json; $HOME *"));

        const Outcome lost = mouse({m_corridor, "--", unruly, "fail"});
        QCOMPARE(lost.status, 1);
        QVERIFY(lost.out.startsWith("Did not reach the cheese. The program failed, with status 3.\n"));

        // The program has exited by the time its last line, which has no end, reaches the limit.
        const Outcome cutOff = mark({"--max-commands", "1"}, {"begin", "moveForward 3"});
        QVERIFY(cutOff.out.endsWith(R"("ended": "max-commands", "exit_code": null})"
                                    "\n"));
        QCOMPARE(cutOff.status, 0);
    }

    void startersSolveMazesWithAnyStart_data()
    {
        QTest::addColumn<QString>("starter");
        QTest::newRow("wall follower") << "wall_follower";
        QTest::newRow("flood fill") << "flood_fill";
    }

    void startersSolveMazesWithAnyStart()
    {
        QFETCH(QString, starter);
        const QString maze = generated("own", {"--size", "9x7", "--from", "5,2", "--to", "0,6"});
        const Outcome inC = mouse({maze, "--json", "--", MOUSE_PROGRAMS_DIR "/" + starter});
        QCOMPARE(inC.status, 0);
        QCOMPARE(inC.json()["crashes"].toInt(-1) + inC.json()["invalid_commands"].toInt(-1), 0);
        QVERIFY(inC.err.contains("starts at 5,4") && inC.err.contains("Cheese!"));
        if (QStandardPaths::findExecutable("python3").isEmpty())
            QSKIP("There is no python3");
        QCOMPARE(mouse({maze, "--json", "--", "python3", STARTERS_DIR "/" + starter + ".py"}).out, inC.out);
    }

    void endsBadPrograms_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QStringList>("acts");
        QTest::addColumn<QString>("ended");
        const QStringList briefly{"--timeout", "0.2"};
        QTest::newRow("hangs") << briefly << QStringList{"stubborn", "hang"} << "timeout";
        QTest::newRow("an endless line") << briefly << QStringList{"endless"} << "timeout";
        QTest::newRow("floods its log") << briefly << QStringList{"flood-log", "squeak"} << "timeout";
        QTest::newRow("floods nonsense") << QStringList() << QStringList{"flood", "squeak"} << "max-commands";
        QTest::newRow("floods blank lines") << QStringList() << QStringList{"flood", ""} << "max-commands";
        QTest::newRow("never reads") << QStringList{"--max-commands", "999999999"}
                                     << QStringList{"flood", "wallFront"} << "not-reading";
#ifdef Q_OS_UNIX
        QTest::newRow("dies") << QStringList() << QStringList{"say", "moveForward", "die"} << "exit";
#endif
    }

    void endsBadPrograms()
    {
        QFETCH(QStringList, options);
        QFETCH(QStringList, acts);
        QFETCH(QString, ended);
        const Outcome outcome = mark(options, acts);
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.json()["ended"].toString(), ended);
        QVERIFY(outcome.json()["exit_code"].isNull() && outcome.json()["first_goal_distance"].isNull());
        QCOMPARE(outcome.json()["commands"] == 100000, ended == "max-commands");
        QVERIFY(outcome.err.count(u'\n') < 510);
    }

    void leavesNoProcessBehind()
    {
#ifdef Q_OS_UNIX
        const Lifeline lifeline;
        const QStringList family{"stubborn", "child", lifeline.path(), "say", "moveForward 3"};
        QCOMPARE(mark({}, family).status, 0);
        QTRY_VERIFY_WITH_TIMEOUT(!lifeline.isHeld(), 60000);
        QCOMPARE(mark({"--max-commands", "1"}, family + QStringList{"hang"}).status, 0);
        QTRY_VERIFY_WITH_TIMEOUT(!lifeline.isHeld(), 60000);

        for (const auto end : {&QProcess::terminate, &QProcess::kill}) {
            QProcess marker;
            marker.start(cliProgram(), QStringList{"mouse", m_corridor, "--timeout", "600", "--", unruly,
                                                   "say", "mazeWidth", "wait"} +
                                           family + QStringList{"hang"});
            QTRY_VERIFY_WITH_TIMEOUT(lifeline.isHeld(), 60000);
            (marker.*end)();
            QVERIFY(marker.waitForFinished());
            QTRY_VERIFY_WITH_TIMEOUT(!lifeline.isHeld(), 60000);
        }
#else
        QSKIP("It needs fork() and a FIFO");
#endif
    }

    void aPackGetsARowForEachMaze()
    {
        const QString pack = m_folder.filePath("class.mazepack");
        QCOMPARE(cli({"pack", "-o", pack, m_corridor, generated("wide", {"--size", "6x3"})}).status, 0);
        const Outcome solved = mouse({pack, "--", floodFill});
        QCOMPARE(solved.status, 0);
        const QByteArrayList rows = solved.out.trimmed().split('\n');
        QCOMPARE(rows.size(), 3);
        QVERIFY(rows[0].startsWith("level\ttitle\treached\tfirst_goal_distance\tcrashes\t"));
        QVERIFY(rows[1].startsWith("1\tcorridor\ttrue\t3\t0\t"));
        QCOMPARE(mouse({pack, "--", unruly, "say", "moveForward 3"}).status, 1);
        QVERIFY(mouse({pack, "--level", "2", "--json", "--", floodFill}).json()["reached"].toBool());

        const QString mixed = m_folder.filePath("mixed.mazepack");
        QCOMPARE(cli({"pack", "-o", mixed, generated("hex", {"--grid", "hex"}), m_corridor}).status, 0);
        const Outcome partly = mouse({mixed, "--json", "--", floodFill});
        const QJsonArray levels = QJsonDocument::fromJson(partly.out).array();
        QCOMPARE(partly.status, 2);
        QVERIFY(levels.at(0)["error"].toString().contains("squares") && levels.at(1)["reached"].toBool());
    }

    void aPacksTableSuitsASpreadsheetAndItsLogNamesTheLevel()
    {
        const QString pack = m_folder.filePath("odd.mazepack");
        const QString sum = generated("=1+1", {"--size", "2x2", "--from", "1,0", "--to", "0,1"});
        QCOMPARE(cli({"pack", "-o", pack, generated("hex", {"--grid", "hex"}), sum}).status, 0);
        const Outcome outcome = mouse({pack, "--", unruly, "log", "squeak"});
        const QByteArrayList rows = outcome.out.trimmed().split('\n');
        QCOMPARE(rows.size(), 3);
        for (const QByteArray &row : rows)
            QCOMPARE(row.count('\t'), rows[0].count('\t'));
        QVERIFY(rows[0].endsWith("\texit_code\terror"));
        QVERIFY(rows[1].startsWith("1\thex\tfalse\t-\t") && rows[1].endsWith("squares."));
        QVERIFY(rows[2].startsWith("2\t'=1+1\tfalse\t"));
        QVERIFY(outcome.err.contains("level 2 (=1+1): squeak"));
        QVERIFY(outcome.err.contains("level 2 (=1+1): Here the mouse starts at 1,1"));
    }

    void refusesWithTheCause()
    {
        const std::pair<QStringList, const char *> cases[] = {
            {{m_corridor}, "needs -- COMMAND"},
            {{m_corridor, "--", m_folder.filePath("absent")}, "could not be started"},
            {{m_corridor, "--", unruly + QString(" say hello")}, "could not be started"},
            {{m_corridor, "--", STARTERS_DIR "/flood_fill.c"}, "C must be built"},
            {{m_corridor, "--timeout", "0", "--", unruly}, "--timeout"},
            {{m_corridor, "--max-commands", "many", "--", unruly}, "--max-commands"},
            {{generated("keys", {"--puzzle", "keys", "--difficulty", "easy"}), "--", unruly}, "only walls"}};
        for (const auto &[words, cause] : cases) {
            const Outcome outcome = cli(QStringList{"mouse"} + words);
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.out.isEmpty() && outcome.err.contains(cause), qPrintable(outcome.err));
        }
    }
};

QTEST_GUILESS_MAIN(MouseCommandTest)
#include "test_mouse.moc"
